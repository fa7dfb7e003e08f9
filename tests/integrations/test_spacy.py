import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

import cqe
from cqe.errors import UnknownUnitError
from cqe.spacy_component import get_quantity

TEXT = "😀 The café's revenue rose 4% to €12.5 million. The crate weighs 5 to 7 kg."


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("cqe", config=config)
    return nlp


def quantities(doc, key="quantities"):
    return [span._.quantity for span in doc.spans[key]]


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def test_spans_carry_the_librarys_results(nlp, extractor):
    doc = nlp(TEXT)
    assert [span.text for span in doc.spans["quantities"]] == ["4%", "€12.5 million", "5 to 7 kg"]
    assert quantities(doc) == extractor.extract(TEXT)
    assert doc[:2]._.quantity is None


def test_nothing_else_is_changed(nlp):
    plain, doc = spacy.blank("en")(TEXT), nlp(TEXT)
    del doc.spans["quantities"]
    assert doc.to_json() == plain.to_json()


def test_text_without_quantities_has_an_empty_group(nlp):
    assert quantities(nlp("")) == quantities(nlp("Good morning.")) == []


def test_quantities_that_share_a_token_stay_apart(nlp):
    doc = nlp("Blood pressure was 120/80 mmHg.")
    assert [quantity.value.number for quantity in quantities(doc)] == [120, 80]


def test_quantities_survive_a_docbin(nlp, extractor):
    stored = DocBin(docs=[nlp(TEXT)]).to_bytes()
    [doc] = DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)
    assert list(map(get_quantity, doc.spans["quantities"])) == extractor.extract(TEXT)


def test_pipeline_can_be_pickled_for_another_process(nlp):
    assert quantities(pickle.loads(pickle.dumps(nlp))(TEXT)) == quantities(nlp(TEXT))


def test_config(tmp_path):
    (tmp_path / "own.toml").write_text(
        'version = 1\n[units.smoot]\ndimension = "length"\nwords = ["smoots"]\n'
    )
    nlp = pipeline(spans_key="sizes", dimensions=["length"], units=str(tmp_path / "own.toml"))
    [size] = quantities(nlp("It is 364 smoots long and costs $5."), "sizes")
    assert (size.unit.name, size.unit.kind) == ("smoot", cqe.UnitKind.MEASURE)


def test_unknown_unit_is_refused_when_the_component_is_added():
    with pytest.raises(UnknownUnitError, match="wibble"):
        pipeline(convert_to=["wibble"])


def test_saved_pipeline_loads_through_the_entry_point(tmp_path):
    pipeline(unit_preferences={"$": "canadian dollar"}).to_disk(tmp_path / "saved")
    script = """
import sys, spacy
spacy.blank("en")
assert "onnxruntime" not in sys.modules
for doc in spacy.load("saved").pipe(["It costs $5.", "It weighs 2 kg."], n_process=2, batch_size=1):
    print(doc.spans["quantities"][0]._.quantity.unit.name)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["canadian dollar", "kilogram"]

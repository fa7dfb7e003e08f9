import pytest
import spacy

import cqe.syntax  # noqa: F401  (registers the factory in a checkout that is not installed)
from cqe.errors import ModelError
from cqe.models import shipped_models


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    pipeline.add_pipe("cqe_parser")
    return pipeline


def test_it_fills_an_ordinary_doc(nlp):
    doc = nlp("The company hired 300 engineers.")
    assert [token.tag_ for token in doc] == ["DT", "NN", "VBD", "CD", "NNS", "."]
    assert [token.dep_ for token in doc] == ["det", "nsubj", "ROOT", "nummod", "dobj", "punct"]
    assert [token.text for token in doc[4].subtree] == ["300", "engineers"]


def test_each_sentence_gets_its_own_tree(nlp):
    doc = nlp("Sales rose 5 percent. Costs fell 2 percent.")
    assert [sentence.root.text for sentence in doc.sents] == ["rose", "fell"]


def test_an_unsplit_doc_is_one_tree_however_long(nlp):
    doc = nlp("Sales rose 5 percent. " * 70, disable=["sentencizer"])
    [root] = [token for token in doc if token.dep_ == "ROOT"]
    assert len(list(root.subtree)) == len(doc)


def test_an_empty_doc_passes_through(nlp):
    assert len(nlp("")) == len(nlp("", disable=["sentencizer"])) == 0


def test_a_saved_pipeline_loads_again(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)("Sales rose")[0].dep_ == "nsubj"


def test_a_missing_model_file_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"other\.onnx"):
        spacy.blank("en").add_pipe("cqe_parser", config={"model": str(tmp_path / "other.onnx")})


def test_the_model_is_at_most_10_mb():
    assert (shipped_models() / "parser.onnx").stat().st_size <= 10_000_000

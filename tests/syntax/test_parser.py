import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cqe.errors import ModelError
from cqe.syntax import load_parser, pipelines
from cqe.text.sentences import split_sentences


@pytest.fixture(scope="module", params=["builtin_parser", "foreign_parser"])
def any_parser(request):
    return request.getfixturevalue(request.param)


def parse(parser, text):
    [sentence] = split_sentences(text)
    parser.parse(sentence)
    return sentence.tokens


def arcs(tokens):
    return [(token.text, token.tag, token.dep, token.head.text) for token in tokens]


def assert_one_tree(tokens):
    [root] = [token for token in tokens if token.head is token]
    assert [token for token in tokens if token.dep == "ROOT"] == [root]
    reached = [root]
    for token in reached:
        assert token.tag and token.dep
        assert all(child.head is token for child in token.children)
        assert token.children == sorted(token.children, key=lambda child: child.start)
        reached += token.children
    assert sorted(reached, key=lambda token: token.start) == tokens


def test_tokens_get_tags_labels_and_heads(any_parser):
    assert arcs(parse(any_parser, "Sales rose 5 percent")) == [
        ("Sales", "NNS", "nsubj", "rose"),
        ("rose", "VBD", "ROOT", "rose"),
        ("5", "CD", "nummod", "percent"),
        ("percent", "NN", "npadvmod", "rose"),
    ]


@pytest.mark.parametrize("recase", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    ("text", "word", "dep", "head"),
    [
        ("The company hired 300 engineers in March.", "300", "nummod", "engineers"),
        ("The company hired 300 engineers in March.", "engineers", "dobj", "hired"),
        ("Oil fell to $41 a barrel on Monday.", "41", "pobj", "to"),
        ("Revenue rose 4% while costs fell 2%.", "costs", "nsubj", "fell"),
        ("About 40 homes were destroyed by the fire.", "by", "agent", "destroyed"),
        ("About 40 homes were destroyed by the fire.", "homes", "nsubjpass", "destroyed"),
        ("Last year the banks profit reached 3 billion euros", "profit", "nsubj", "reached"),
        ("5 kg of flour", "flour", "pobj", "of"),
    ],
)
def test_the_shipped_model_finds_what_rules_rely_on(builtin_parser, recase, text, word, dep, head):
    [token] = [token for token in parse(builtin_parser, recase(text)) if token.lower == word]
    assert (token.dep, token.head.lower) == (dep, head)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(st.characters(), max_size=80))
@example("\ud800")
@example("\0 5 \udfff kg")
@example("9" * 100_000 + " " + "é" * 100_000)
def test_any_text_gives_trees(any_parser, text):
    for sentence in split_sentences(text):
        any_parser.parse(sentence)
        assert_one_tree(sentence.tokens)


def test_later_windows_hang_under_the_first_root(builtin_parser):
    tokens = parse(builtin_parser, "sales rose 5 percent; " * 38)
    assert_one_tree(tokens)
    [root] = [token for token in tokens if token.dep == "ROOT"]
    assert root in tokens[:100]
    assert (root.children[-1].dep, root.children[-1] in tokens[-100:]) == ("dep", True)


def test_parsing_again_replaces_the_tree(any_parser):
    [sentence] = split_sentences("Sales rose 5 percent")
    any_parser.parse(sentence)
    any_parser.parse(sentence)
    assert_one_tree(sentence.tokens)


def test_threads_get_the_results_of_one_thread(any_parser, monkeypatch):
    monkeypatch.setattr(pipelines, "_LARGEST_VOCAB", 10)
    texts = [f"Shop {n} sold {n * 7} pears{' and figs' * (n % 5)}." for n in range(60)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: arcs(parse(any_parser, text)), texts))
    assert together == [arcs(parse(any_parser, text)) for text in texts]


def strings_held(pipeline, numbers):
    with pipeline.parsed([str(number) for number in numbers], [True] * len(numbers)) as doc:
        return len(doc.vocab.strings)


def test_new_numbers_do_not_pile_up_in_the_vocabulary(spacy_pipeline, monkeypatch):
    monkeypatch.setattr(pipelines, "_LARGEST_VOCAB", 100)
    for pipeline in (pipelines.BuiltinPipeline(), pipelines.SpacyPipeline(spacy_pipeline)):
        held = [strings_held(pipeline, range(n, n + 50)) for n in range(10_000, 11_000, 50)]
        assert max(held) - held[0] <= 150


def test_ids_name_the_model(builtin_parser, foreign_parser):
    assert re.fullmatch("parser-[0-9a-f]{12}", builtin_parser.id)
    assert foreign_parser.id == "en_tiny-1.2.3"


def test_a_missing_pipeline_is_named():
    with pytest.raises(ModelError, match="cannot load spaCy pipeline 'en_no_such_model'"):
        load_parser("en_no_such_model")


@pytest.mark.parametrize("missing", ["tagger", "parser"])
def test_an_incomplete_pipeline_is_refused(spacy_pipeline, tmp_path, missing):
    spacy.load(spacy_pipeline, exclude=[missing]).to_disk(tmp_path)
    with pytest.raises(ModelError, match=f"{tmp_path.name}' has no {missing}"):
        load_parser(str(tmp_path))


def test_a_pipeline_that_merges_tokens_is_refused(spacy_pipeline, tmp_path):
    nlp = spacy.load(spacy_pipeline)
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "CITY", "pattern": "New York"}])
    nlp.add_pipe("merge_entities")
    nlp.to_disk(tmp_path)
    with pytest.raises(ModelError, match="merges or splits tokens"):
        parse(load_parser(str(tmp_path)), "New York has 5 boroughs")

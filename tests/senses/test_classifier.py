import shutil
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest

from cqe.errors import ModelError
from cqe.models import shipped_models
from cqe.senses import load_classifier
from training.senses.evaluate import accuracy_table, answer_held_out, rank

MODEL = shipped_models() / "senses.onnx"


@pytest.fixture(scope="module")
def answers(classifier, sense_examples):
    return [a for a in answer_held_out(classifier, sense_examples) if a.example.sense]


def test_the_model_knows_the_listed_senses(classifier, sense_groups):
    listed = {name: group.senses for name, group in sense_groups.items()}
    assert classifier.senses == listed, "ambiguous.toml has changed: run `make senses`"


def test_a_ranking_covers_the_group_best_first(classifier, sense_groups):
    for name, group in sense_groups.items():
        text = "It was 12 " + (group.symbols + group.words)[0]
        senses, probabilities = zip(
            *classifier.classify(text, 7, 10, len(text), 0, len(text), name), strict=True
        )
        assert sorted(senses) == sorted(group.senses)
        assert list(probabilities) == sorted(probabilities, reverse=True)
        assert sum(probabilities) == pytest.approx(1)


def test_held_out_accuracy(answers):
    assert fmean(answer.is_right for answer in answers) >= 0.85


def test_confident_answers_are_right(answers):
    assert fmean(answer.is_right for answer in answers if answer.confidence > 0.9) >= 0.95


def test_the_card_describes_the_shipped_file(classifier, sense_groups, sense_examples, answers):
    card = MODEL.with_suffix(".md").read_text(encoding="utf-8")
    assert classifier.id in card
    # Another processor may round a close call the other way, so only the counts are compared.
    for row in accuracy_table(sense_groups, sense_examples, answers):
        assert row.rsplit("|", 2)[0] in card


def test_distant_words_are_not_read(classifier):
    def ranking(repeats):
        filler = "and so on " * repeats
        text = f"{filler}it weighs 3 pounds {filler}"
        start = text.index("pounds")
        return classifier.classify(text, start - 2, start, start + 6, 0, len(text), "pound")

    assert ranking(10_000) == ranking(30)


def test_threads_get_the_same_answers(classifier, sense_examples):
    examples = sense_examples[::40]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda example: rank(classifier, example), examples))
    assert together == [rank(classifier, example) for example in examples]


def test_the_model_is_small():
    assert MODEL.stat().st_size <= 25_000_000


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"senses\.onnx"):
        load_classifier(tmp_path / "senses.onnx")


def test_a_corrupt_file_is_named(tmp_path):
    shutil.copy(MODEL.with_suffix(".sha256"), tmp_path)
    (tmp_path / "senses.onnx").write_bytes(MODEL.read_bytes()[:-1])
    with pytest.raises(ModelError, match=r"senses\.onnx is corrupt"):
        load_classifier(tmp_path / "senses.onnx")


def test_another_kind_of_model_is_refused():
    with pytest.raises(ModelError, match=r"parser\.onnx is not a sense classifier"):
        load_classifier(shipped_models() / "parser.onnx")

import pytest
import spacy
from spacy.training import Example

from cqe.syntax import load_parser


@pytest.fixture(scope="session")
def builtin_parser():
    return load_parser()


@pytest.fixture(scope="session")
def spacy_pipeline(tmp_path_factory):
    """The folder of a pipeline with spaCy's own tagger and parser, taught one sentence."""
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.meta.update(name="tiny", version="1.2.3")
    encoder = {"width": 32, "depth": 1, "embed_size": 100}
    nlp.add_pipe("tagger", config={"model": {"tok2vec": encoder}})
    nlp.add_pipe("parser", config={"model": {"tok2vec": encoder}, "min_action_freq": 1})
    annotations = {
        "tags": ["NNS", "VBD", "CD", "NN"],
        "heads": [1, 1, 3, 1],
        "deps": ["nsubj", "ROOT", "nummod", "npadvmod"],
    }
    examples = [Example.from_dict(nlp.make_doc("Sales rose 5 percent"), annotations)]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    path = tmp_path_factory.mktemp("pipeline")
    nlp.to_disk(path)
    return str(path)


@pytest.fixture(scope="session")
def foreign_parser(spacy_pipeline):
    return load_parser(spacy_pipeline)

import pytest

from cqe.text.sentences import split_sentences
from cqe.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("from 0 to 80 km/h in 8 seconds.", "from 0 to 80 km/h in 8 seconds ."),
        ("2.33E-3 and 1,250.5", "2.33E-3 and 1,250.5"),
        ("5kWh, 3bn, EUR5, 14x9mm", "5 kWh , 3 bn , EUR 5 , 14 x 9 mm"),
        ("The U.S. firm's CAC40 didn't", "The U.S. firm 's CAC40 did n't"),
        ("3rd in the 1990s", "3rd in the 1990s"),
        ("see https://example.com/a/5kg.", "see https://example.com/a/5kg ."),
    ],
)
def test_tokens(text, tokens):
    assert [token.text for token in tokenize(text)] == tokens.split()


WRAPPED = "The committee agreed on Monday that the\r\nEuropean fund would get 5\r\nmillion euros."


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It rose 0.1. It fell.", ["It rose 0.1.", "It fell."]),
        ('He said "no." Then he left!', ['He said "no."', "Then he left!"]),
        ("Dr. John F. Lee paid Rs. 5 on Jan. 3.", None),
        ("It holds 5 cu. ft. and more.", None),
        ("He joined Acme Inc. The pay was poor.", ["He joined Acme Inc.", "The pay was poor."]),
        ("It was 90 F. Rain followed.", ["It was 90 F.", "Rain followed."]),
        ("Rice: 2 cups\nSalt: 1 tsp", ["Rice: 2 cups", "Salt: 1 tsp"]),
        ("A title\n\nthe body", ["A title", "the body"]),
        (WRAPPED, None),
    ],
)
def test_sentences(text, sentences):
    found = [text[sentence.start : sentence.end] for sentence in split_sentences(text)]
    assert found == (sentences or [text])

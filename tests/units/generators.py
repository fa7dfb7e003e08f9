"""Tests that need the `tables` extra. `make units-check` runs them, and `make test` does not."""

from cqe.units import load_catalogue
from training.units import currencies, ucum


def test_every_current_iso_4217_code_is_a_spelling(catalogue):
    codes = currencies.current_codes()
    assert len(codes) > 170
    for code in codes:
        assert catalogue.match(f"{code} 1,000", 0, 3).unit.currency_code == code


def test_wrong_ucum_codes_are_caught(tmp_path):
    path = tmp_path / "wrong.toml"
    path.write_text(
        """version = 1
        [units]
        garbled = { size = "1 metre", ucum = "metre" }
        heavy = { size = "1 metre", ucum = "kg" }
        short = { size = "1 metre", ucum = "cm" }
        """
    )
    problems = ucum.check(load_catalogue(path))
    assert [problem.partition(":")[0] for problem in problems] == ["garbled", "heavy", "short"]

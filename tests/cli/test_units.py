from pathlib import Path


def names(outcome):
    return [entry["unit"]["name"] for entry in outcome.responses]


def test_spelling(cqe):
    assert names(cqe("units", "--spelling", "km", "-f", "jsonl")) == ["kilometre"]


def test_dimension(cqe):
    found = names(cqe("units", "--dimension", "temperature", "-f", "jsonl"))
    assert {"celsius", "kelvin"} <= set(found) and "metre" not in found


def test_table_has_one_line_a_unit(cqe):
    [row] = [line for line in cqe("units", "--spelling", "€").out.splitlines() if "euro" in line]
    assert all(cell in row for cell in ("currency", "EUR", "€"))


def test_server_lists_the_same(cqe, address):
    command = ("units", "--dimension", "mass")
    assert vars(cqe(*command, "--server", address)) == vars(cqe(*command))


def test_own_units(cqe):
    Path("own.toml").write_text(
        'version = 1\n[units.smoot]\ndimension = "length"\nwords = ["smoots"]\n'
    )
    outcome = cqe("units", "--units", "own.toml", "--spelling", "smoots", "-f", "jsonl")
    assert names(outcome) == ["smoot"]


def test_mistake_in_own_units_names_the_entry(cqe):
    Path("own.toml").write_text('version = 1\n[units.smoot]\ndimensoin = "length"\n')
    outcome = cqe("units", "--units", "own.toml")
    assert outcome.status == 2
    assert all(part in outcome.err for part in ("own.toml", "smoot", "dimensoin"))


def test_no_match(cqe):
    outcome = cqe("units", "--spelling", "wibble")
    assert (outcome.status, outcome.out, outcome.err) == (1, "", "cqe: no unit matches\n")


def test_unknown_dimension_is_named(cqe, address):
    for where in ([], ["--server", address]):
        outcome = cqe("units", "--dimension", "wibble", *where)
        assert outcome.status == 2 and "wibble" in outcome.err

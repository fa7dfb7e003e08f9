"""A user's own unit file."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from cqe.errors import CatalogueError, UnknownUnitError
from cqe.results import UnitKind
from cqe.units import convert, is_exact, load_catalogue

SAMPLE = Path(__file__).with_name("version_1.toml")


@pytest.fixture(scope="module")
def own():
    return load_catalogue(SAMPLE)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_catalogue(path)

    return load


@pytest.mark.parametrize(
    ("written", "name", "dimension"),
    [
        ("Smoots", "smoot", "length"),
        ("ksm", "kilosmoot", "length"),
        ("smt/s", "smoot per second", "speed"),
        ("square cubiti", "square cubit", "area"),
        ("story pts", "story point", "effort"),
        ("sp/week", "story point per week", "velocity"),
        ("klicks", "kilometre", "length"),
        ("fpf", "furlong per fortnight", "speed"),
        ("L/m2", "litre per square metre", "rainfall"),
        ("$", "canadian dollar", "currency"),
        ("kg", "kilogram", "mass"),
    ],
)
def test_version_1_adds_units_and_spellings(own, written, name, dimension):
    unit = own.unit(written)
    assert (unit.name, unit.dimension) == (name, dimension)


def test_own_units_convert(own):
    metre = own.unit("metre")
    assert convert(Fraction(1), own.unit("smoot"), metre, is_delta=False) == Fraction("1.7018")
    assert not is_exact(own.unit("cubit"), metre)
    assert own.si_unit(own.unit("story point")) is None


def test_own_currencies_can_lead(own):
    for text in ("£B20", "BP20"):
        spelling = own.match(text, 0, 4)
        assert (spelling.can_lead, spelling.unit.kind) == (True, UnitKind.CURRENCY)


def test_a_disabled_spelling_is_off_only_in_that_catalogue(own, catalogue):
    with pytest.raises(UnknownUnitError):
        own.unit("Bucks")
    assert catalogue.unit("Bucks").name == "dollar"


def test_disabling_reaches_every_kind_of_spelling(load):
    own = load(
        'version = 1\ndisable = ["Mb", "kg", "Pounds", "PS", "links"]\n'
        '[units]\nlink = { size = "7.92 inch" }'
    )
    for text in ("Mb", "kg", "KG", "pounds", "PS", "PS50", "links"):
        assert own.match(text, 0, len(text)) is None, text
    assert [own.unit(text).name for text in ("mb", "link")] == ["megabyte", "link"]


def test_a_byte_order_mark_and_crlf_are_harmless(own, load):
    saved = b"\xef\xbb\xbf" + SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode()
    assert load(saved).entries() == own.entries()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "version: the file must begin with `version = 1`"),
        ("version = 2\nnovelty = 1", "version: 2 is newer than this release reads (1)"),
        ("version = 1\n[units", "not valid TOML"),
        ("version = 1".encode("utf-16"), "not UTF-8"),
        ("version = 1\n[unit]", "unknown key 'unit'; did you mean 'units'?"),
        ("version = 1\n[ambiguous]", "unknown key 'ambiguous'"),
        ("version = 1\ndisable = 'kg'", "'disable' must be a list of strings"),
        ("version = 1\ndisable = ['kgg']", "disable: 'kgg' is not a spelling of any unit"),
        ("version = 1\nany_case = ['kgg']", "any_case: 'kgg' is not a symbol of any unit"),
        ("version = 1\n[dimensions]\nmass = {}", "[dimensions] 'mass': this dimension exists"),
        ("version = 1\n[dimensions]\nx = {si = 'gram'}", "'gram' is a unit of mass"),
        ("version = 1\n[dimensions]\nx = {formulas = ['mass per y']}", "is not a formula"),
        ("version = 1\n[dimensions]\nx = {formulas = ['length per time']}", "has a name already"),
        ("version = 1\n[units]\nsmoot = {size = '1 inch'}\ndisable = ['kg']", "above the first ["),
    ],
)
def test_a_mistake_in_the_file(load, content, message):
    with pytest.raises(CatalogueError, match=f"mine.toml: .*{re.escape(message)}"):
        load(content)


@pytest.mark.parametrize(
    ("name", "entry", "cause"),
    [
        ("smoot", "5", "must be a table"),
        ("smoot", "{symbol = ['sm']}", "unknown key 'symbol'; did you mean 'symbols'?"),
        ("smoot", "{size = 1.7}", "'size' must be a string"),
        ("smoot", "{words = ['smoots']}", "a new unit needs a 'dimension' or a 'size'"),
        ("smoot", "{ucum = '[smoot]'}", "needs a 'dimension' or a 'size'"),
        ("smoot", "{dimension = 'lenght'}", "unknown dimension 'lenght'; did you mean 'length'?"),
        ("smoot", "{size = 'inch'}", "'size' must be like"),
        ("smoot", "{size = '1/0 inch'}", "'size' must be like"),
        ("smoot", "{size = '1e999999999 inch'}", "'size' must be like"),
        ("smoot", "{size = '67 inches'}", "'size' takes a unit's name: say 'inch'"),
        ("smoot", "{size = '67 insh'}", "unknown unit 'insh'"),
        ("smoot", "{size = '67 inch', dimension = 'mass'}", "its size, '67 inch', is no mass"),
        ("smoot", "{size = '67 inch', symbols = ['kg']}", "'kg' already means 'kilogram'"),
        ("smoot", "{size = '67 inch', words = ['pts']}", "'pts' already means 'point' or"),
        ("smoot", "{size = '67 inch', words = ['']}", "must be 1 to 64 printable characters"),
        ("smoot", "{size = '67 inch', words = ['2sm']}", "begins with a digit"),
        ("smoot", "{size = '67 inch', words = ['sm{,s']}", "unmatched brace"),
        ("smoot", "{size = '67 inch', words = ['" + "{a,b}" * 40 + "']}", "over 1000 spellings"),
        ("smoot", "{size = '67 inch', prefixes = ['kila']}", "unknown prefix 'kila'"),
        ("smoot", "{size = '67 inch', currency_code = 'SMT'}", "its dimension is 'length'"),
        ("smoot", "{currency_code = 'smoots'}", "three capital letters"),
        ("Smoot", "{size = '67 inch'}", "a name must be lower case"),
        ("metre", "{size = '39 inch'}", "this unit exists already"),
        ("quid", "{dimension = 'mass'}", "'quid' already means 'pound sterling'"),
        ("ton", "{prefixes = ['kilo']}", "'kiloton' exists already"),
    ],
)
def test_a_mistake_in_an_entry(load, name, entry, cause):
    place = re.escape(f"mine.toml: [units] {name!r}: ")
    with pytest.raises(CatalogueError, match=f"{place}.*{re.escape(cause)}"):
        load(f"version = 1\n[units]\n{name} = {entry}")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CatalogueError, match=r"absent\.toml: No such file"):
        load_catalogue(tmp_path / "absent.toml")

"""Regenerates the catalogue's tables, and checks its UCUM codes."""

import argparse
import sys

from cqe.units import load_catalogue
from cqe.units.loading import DATA
from training.units import currencies, sizes, ucum


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training.units", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="only check that the tables are current"
    )
    check_only = parser.parse_args().check
    problems = []
    for name, render in (("currencies.toml", currencies.render), ("sizes.toml", sizes.render)):
        path, text = DATA / name, render()
        if not check_only:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            problems.append(f"{name} is stale: run `make units`")
    problems += ucum.check(load_catalogue())
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

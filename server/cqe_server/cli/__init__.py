"""The `cqe` command. Nothing here imports spaCy until a command builds an extractor."""

from typing import Annotated

import typer

import cqe
from cqe_server.cli import evaluate, extract, serve, units

app = typer.Typer(
    name="cqe",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command()(extract.extract)
app.command()(serve.serve)
app.command()(units.units)
app.command()(evaluate.evaluate)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cqe {cqe.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find the quantities in English text: value, unit, change and concept."""


def main() -> None:
    app()

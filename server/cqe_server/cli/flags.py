"""The flags that more than one command takes."""

from pathlib import Path
from typing import Annotated

from typer import Option

_HERE = "Extracting on this machine"

Pipeline = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="Parse with this installed spaCy pipeline, not the built-in parser.",
        rich_help_panel=_HERE,
    ),
]
Units = Annotated[
    Path | None,
    Option(
        metavar="FILE",
        help="Add the units and spellings of this TOML file to the catalogue.",
        rich_help_panel=_HERE,
    ),
]
Workers = Annotated[
    int | None,
    Option(
        min=1,
        metavar="N",
        show_default="one a core",
        help="The processes that share a large input. A small one starts none.",
        rich_help_panel=_HERE,
    ),
]

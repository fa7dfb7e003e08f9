"""The flags that more than one command takes."""

from pathlib import Path
from typing import Annotated

from typer import Option

_HERE, _REMOTE = "On this machine", "On a server"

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

Server = Annotated[
    str | None,
    Option(
        metavar="HOST:PORT", help="Ask this server, and load no model.", rich_help_panel=_REMOTE
    ),
]
Tls = Annotated[bool, Option("--tls", help="Connect with TLS.", rich_help_panel=_REMOTE)]
TlsCa = Annotated[
    Path | None,
    Option(
        metavar="FILE",
        help="Trust the authorities in this PEM file, not the public ones. Implies --tls.",
        rich_help_panel=_REMOTE,
    ),
]
TlsCert = Annotated[
    Path | None,
    Option(metavar="FILE", help="Your certificate, for mutual TLS.", rich_help_panel=_REMOTE),
]
TlsKey = Annotated[
    Path | None,
    Option(metavar="FILE", help="The private key of --tls-cert.", rich_help_panel=_REMOTE),
]

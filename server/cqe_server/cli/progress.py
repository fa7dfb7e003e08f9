"""The progress bar of a run over files."""

import sys
from collections.abc import Sequence
from typing import BinaryIO, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from cqe_server.cli.readers.sources import Source
from cqe_server.cli.writers.base import Totals


class ProgressBar:
    """Measures the bytes read. It shows only on a terminal that nothing else is using."""

    def __init__(self, sources: Sequence[Source], *, results_on_terminal: bool) -> None:
        is_typed = any(source.text is not None or source.is_keyboard for source in sources)
        self.is_shown = sys.stderr.isatty() and not results_on_terminal and not is_typed
        self._progress = Progress(
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            "{task.description}",
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        sizes = [source.size for source in sources if self.is_shown]
        total = None if None in sizes else sum(filter(None, sizes))
        self._task = self._progress.add_task("", total=total)
        self._is_measured = self.is_shown and total is not None

    def __enter__(self) -> Self:
        if self.is_shown:
            self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_shown:
            self._progress.stop()

    def watch(self, stream: BinaryIO) -> BinaryIO:
        return self._progress.wrap_file(stream, task_id=self._task) if self._is_measured else stream

    def show(self, totals: Totals) -> None:
        if self.is_shown:
            self._progress.update(self._task, description=str(totals))

"""Progress for jobs that turn out to be long."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from printkit.cli.terminal import say, styled

T = TypeVar("T")

_PATIENCE = 0.5  # seconds before anything is shown
_LOG_EVERY = 2.0  # seconds between lines when stderr is not a terminal


def track(items: Sequence[T], label: str, at_once: bool = False) -> Iterator[T]:
    """`at_once` is for a job that is long by having many steps."""
    due = 0 if at_once else time.monotonic() + _PATIENCE
    for done, item in enumerate(items):
        if time.monotonic() > due:
            if sys.stderr.isatty():
                yield from _with_bar(items, done, label)
                return
            say(styled(f"{label}: {done + 1} of {len(items)}"), err=True)
            due = time.monotonic() + _LOG_EVERY
        yield item


def _with_bar(items: Sequence[T], done: int, label: str) -> Iterator[T]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(escape(label), total=len(items), completed=done)
        for item in items[done:]:
            yield item
            progress.advance(task)

"""A line on the terminal that shows that a long run is alive, and how far it is."""

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Item = TypeVar("Item")

_QUIET_SECONDS = 0.7  # a shorter run shows nothing
_TICK_SECONDS = 0.1


class _Step:
    def __init__(self, label: str, total: int) -> None:
        self.label, self.total, self.done = label, total, 0

    def __str__(self) -> str:
        if self.total < 2:
            return self.label + f": {self.done:,}" * (not self.total and self.done > 0)
        bar = "#" * (30 * self.done // self.total)
        return f"{self.label} [{bar:-<30}] {self.done:,} of {self.total:,}"


class ProgressLine:
    """A thread draws it, so that it also moves while one hard puzzle is being searched for."""

    def __init__(self) -> None:
        self.steps = [_Step("Working", 1)]
        self.shown = ""
        self.lock = threading.Lock()

    def progress(self, items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
        """Pass `items` through, counting them. A `total` of 0 is unknown."""
        self.steps.append(step := _Step(label, total))
        try:
            for item in items:
                step.done += 1
                yield item
        finally:
            self.steps.remove(step)

    @contextmanager
    def showing(self) -> Iterator[None]:
        if not (sys.stderr and sys.stderr.isatty()):
            yield
            return
        ended = threading.Event()
        threading.Thread(target=self._tick, args=(ended,), daemon=True).start()
        try:
            yield
        finally:
            with self.cleared():
                ended.set()

    @contextmanager
    def cleared(self) -> Iterator[None]:
        """Keep the line out of the way of other output."""
        with self.lock:
            if self.shown:
                self._write("\r" + " " * len(self.shown) + "\r")
                self.shown = ""
            yield

    def _tick(self, ended: threading.Event) -> None:
        began, pause = time.monotonic(), _QUIET_SECONDS
        while not ended.wait(pause):
            line, pause = f"{self.steps[-1]}, {time.monotonic() - began:.0f} s", _TICK_SECONDS
            with self.lock:
                if line != self.shown and not ended.is_set():
                    self._write("\r" + line.ljust(len(self.shown)))
                    self.shown = line

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the terminal has gone
            sys.stderr.write(text)
            sys.stderr.flush()

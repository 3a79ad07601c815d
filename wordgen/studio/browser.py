"""Running the handler under Pyodide, in the static site's worker.

Libraries and large data files are fetched when Python first imports or opens them, so no other
module needs to know where it runs. scripts/build_site.py writes the index that lists them.
"""

import importlib
import io
import json
import site
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import ZipFile


class _OnDemand:
    def __init__(self, index: dict[str, Any], fetch: Callable[[str], Any]) -> None:
        self.home, self.fetch = Path(site.getsitepackages()[0]), fetch
        self.modules: dict[str, str] = index["modules"]  # the archive of each top-level name
        self.files = {str(self.home / name): archive for name, archive in index["files"].items()}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        """As the first finder, it puts a library where the usual ones will then find it."""
        if name in self.modules:
            self._unpack(self.modules, name)
            importlib.invalidate_caches()

    def before_opening(self, event: str, arguments: tuple[Any, ...]) -> None:
        """An audit hook. Until now the file was empty, and there only to be listed."""
        if (
            event == "open"
            and "w" not in str(arguments[1])
            and (name := str(arguments[0])) in self.files
        ):
            self._unpack(self.files, name)

    def _unpack(self, waiting: dict[str, str], name: str) -> None:
        archive = waiting[name]
        try:
            data = self.fetch(archive).to_bytes()
        except Exception:  # whatever the browser raised
            raise NotFetched from None
        for other in [other for other in waiting if waiting[other] == archive]:
            del waiting[other]
        ZipFile(io.BytesIO(data)).extractall(self.home)


class NotFetched(BaseException):
    """The connection is lost. No `except Exception` should mistake this for a bad file."""


def start(index: str, fetch: Callable[[str], Any]) -> Callable[[str, Callable[[str], None]], None]:
    """The handler, as the worker calls it. `fetch` gives an archive's ArrayBuffer."""
    on_demand = _OnDemand(json.loads(index), fetch)
    sys.meta_path.insert(0, on_demand)
    sys.addaudithook(on_demand.before_opening)
    from wordgen.studio.handler import handle

    def answer(body: str, send: Callable[[str], None]) -> None:
        with suppress(NotFetched):  # with no answer, the page says to check the connection
            handle(body.encode(), lambda line: send(line.decode()))

    return answer

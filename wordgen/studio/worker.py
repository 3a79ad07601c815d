"""A process of the server's pool. It says READY before each request, or else it retires."""

import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from wordgen.studio.handler import handle

READY = b"ready\n"
# Retiring empties the caches, which would otherwise only grow.
_MOST_REQUESTS = 5_000
_RETIRE_AT_BYTES = 170 * 2**20
_MOST_BYTES = 2 * 2**30


def serve() -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr

    def send(line: bytes) -> None:
        replies.writelines([line, b"\n"])
        replies.flush()

    _limit_memory()
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    handle(b'{"action": "preview"}', lambda _: None)  # loads what nearly every request needs
    for _ in range(_MOST_REQUESTS):
        send(READY.strip())
        if not (request := sys.stdin.buffer.readline()):
            return
        handle(request, send)
        if _bytes_held() > _RETIRE_AT_BYTES:
            return
        del request


def _end_with(server: int) -> None:
    """A server that is killed outright cannot stop a busy worker."""
    while os.getppid() == server:
        time.sleep(1)
    os._exit(1)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))


def _bytes_held() -> int:
    if sys.platform == "win32":  # there, only the count of requests retires a worker
        return 0
    import resource

    if sys.platform == "linux":  # where the peak would be inherited from the server
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        serve()

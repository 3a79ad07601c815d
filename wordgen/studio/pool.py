"""The processes that answer the server's requests, so that any job can be stopped at once.

Every request starts in one of the quick places. If it is still running after a moment, it gives
that place up and takes a slow one; if those are all taken, it is stopped and queues for one. So
slow jobs wait for each other, and previews do not wait for them.
"""

import asyncio
import os
import sys
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from wordgen.studio.handler import error_line
from wordgen.studio.worker import READY
from wordgen.support.messages import Message

QUICK_PLACES, SLOW_PLACES = 2, 3
QUICK_SECONDS, SLOW_SECONDS = 2.0, 1800.0
_LONGEST_LINE = 256 * 2**20
_PROGRESS = b'{"progress"'
_QUEUEING = b'{"progress":{"label":"Waiting for other jobs","done":0,"total":0}}\n'


class _Worker:
    """One process, which takes a request on one line and answers in lines."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self.process, self.input, self.output = process, process.stdin, process.stdout

    @classmethod
    async def start(cls) -> "_Worker":
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "wordgen.studio.worker"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            limit=_LONGEST_LINE,
            start_new_session=True,  # Ctrl-C is for the server, which then stops its workers
        )
        return cls(process)

    async def line(self, deadline: float) -> bytes:
        async with asyncio.timeout_at(deadline):
            return await self.output.readuntil()

    def stop(self) -> None:
        self.input.close()
        with suppress(ProcessLookupError):
            self.process.kill()


class Pool:
    def __init__(self) -> None:
        self.quick = asyncio.Semaphore(QUICK_PLACES)
        self.slow = asyncio.Semaphore(SLOW_PLACES)
        self.idle: list[_Worker] = []

    async def warm_up(self) -> None:
        self.idle += [await _Worker.start() for _ in range(QUICK_PLACES)]

    async def close(self) -> None:
        for worker in self.idle:
            worker.stop()
            await worker.process.wait()

    async def answer(self, request: bytes) -> AsyncGenerator[bytes, None]:
        """The lines of the reply. To close this early is to stop the work."""
        try:
            async with aclosing(self._lines(request.replace(b"\n", b" ") + b"\n")) as lines:
                async for line in lines:
                    yield line
        except TimeoutError:
            text = "that took more than {minutes:minute}. Ask for less, or use the command."
            yield error_line(Message("too-slow", text, minutes=round(SLOW_SECONDS / 60))) + b"\n"
        except (EOFError, OSError, asyncio.LimitOverrunError):
            text = "the work stopped, perhaps for lack of memory. Ask for less, and try again."
            yield error_line(Message("worker-lost", text)) + b"\n"

    async def _lines(self, request: bytes) -> AsyncGenerator[bytes, None]:
        now = asyncio.get_running_loop().time
        await self.quick.acquire()
        place: asyncio.Semaphore | None = self.quick
        worker = None
        try:
            worker = await self._begin(request)
            deadline = now() + QUICK_SECONDS
            while True:
                try:
                    line = await worker.line(deadline)
                except TimeoutError:
                    if place is self.slow:
                        raise
                    self.quick.release()
                    place = None
                    if queueing := self.slow.locked():
                        worker.stop()
                        yield _QUEUEING
                    await self.slow.acquire()
                    place = self.slow
                    worker = await self._begin(request) if queueing else worker
                    deadline = now() + SLOW_SECONDS
                    continue
                if not line.startswith(_PROGRESS):
                    break
                yield line
            if len(self.idle) < QUICK_PLACES:
                self.idle.append(worker)
                worker = None
        finally:
            if worker:
                worker.stop()
            if place:
                place.release()
        yield line

    async def _begin(self, request: bytes) -> _Worker:
        """A worker that has been given the request. One that has retired is passed over."""
        while True:
            fresh = not self.idle
            worker = await _Worker.start() if fresh else self.idle.pop()
            try:
                if await worker.output.readline() == READY and worker.process.returncode is None:
                    worker.input.write(request)
                    return worker
                if fresh:
                    raise EOFError
            except BaseException:
                worker.stop()
                raise
            worker.stop()

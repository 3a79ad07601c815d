"""The processes that answer the server's requests, so that any job can be stopped at once.

Every request starts in one of the quick places. If it is still running after a moment, it gives
that place up and takes a slow one; if those are all taken, it is stopped and queues for one. So
slow jobs wait for each other, and previews do not wait for them.
"""

import asyncio
import os
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress

from wordgen.studio.handler import error_line
from wordgen.studio.worker import READY
from wordgen.support.messages import Message

QUICK_PLACES, SLOW_PLACES = 2, 2
QUICK_SECONDS, SLOW_SECONDS = 1.0, 1800.0
_GRACE_SECONDS = 0.5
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

    def dismiss(self) -> None:
        """One that has no work ends by itself when its input does."""
        self.input.close()

    def stop(self) -> None:
        self.input.close()
        with suppress(ProcessLookupError):
            self.process.kill()


class Pool:
    def __init__(self, quick: int = QUICK_PLACES, slow: int = SLOW_PLACES) -> None:
        self.quick, self.slow = asyncio.Semaphore(quick), asyncio.Semaphore(slow)
        self.most_idle = quick
        self.idle: list[_Worker] = []  # the warmest last

    async def warm_up(self) -> None:
        self.idle += [await _Worker.start() for _ in range(self.most_idle)]

    async def close(self) -> None:
        for worker in self.idle:
            worker.stop()
            await worker.process.wait()

    async def answer(self, request: bytes) -> AsyncGenerator[bytes, None]:
        """The lines of the reply. To close this early is to stop the work."""
        job = _Job(self, request.replace(b"\n", b" ") + b"\n")
        task = asyncio.create_task(job.run())
        try:
            while (line := await job.lines.get()).startswith(_PROGRESS):
                yield line
            yield line
        finally:
            # Each keystroke cancels a preview, and a new worker costs more than finishing one.
            grace = _GRACE_SECONDS if job.worker and not task.done() else 0
            asyncio.get_running_loop().call_later(grace, task.cancel)

    async def ready_worker(self) -> _Worker:
        """An idle worker, or a new one. One that has retired is passed over."""
        while True:
            fresh = not self.idle
            worker = await _Worker.start() if fresh else self.idle.pop()
            try:
                if await worker.output.readline() == READY and worker.process.returncode is None:
                    return worker
            except asyncio.CancelledError:
                self.take_back(worker)
                raise
            worker.dismiss()
            if fresh:
                raise EOFError

    def take_back(self, worker: _Worker) -> None:
        self.idle.append(worker)
        if len(self.idle) > self.most_idle:
            self.idle.pop(0).dismiss()


class _Job:
    """One request on its way through the pool. Its reply goes into `lines`."""

    def __init__(self, pool: Pool, request: bytes) -> None:
        self.pool, self.request = pool, request
        self.lines: asyncio.Queue[bytes] = asyncio.Queue()
        self.worker: _Worker | None = None

    async def run(self) -> None:
        try:
            if not await self._in_quick_place():
                await self._in_slow_place()
        except (EOFError, OSError, asyncio.LimitOverrunError):
            text = "the work stopped, perhaps for lack of memory. Ask for less, and try again."
            self._refuse(Message("worker-lost", text))
        finally:
            self._stop()

    async def _in_quick_place(self) -> bool:
        async with self.pool.quick:
            if await self._finished_within(QUICK_SECONDS):
                return True
            # Rather than lose its work, it may stay a little longer.
            return self.pool.slow.locked() and await self._finished_within(2 * QUICK_SECONDS)

    async def _in_slow_place(self) -> None:
        if self.pool.slow.locked():
            self._stop()
            self.lines.put_nowait(_QUEUEING)
        async with self.pool.slow:
            # So that the next preview need not wait. Any that are queueing start their own.
            if not self.pool.idle and not self.pool.quick.locked():
                self.pool.take_back(await _Worker.start())
            if not await self._finished_within(SLOW_SECONDS):
                text = "that took more than {minutes:minute}. Ask for less, or use the command."
                self._refuse(Message("too-slow", text, minutes=round(SLOW_SECONDS / 60)))

    async def _finished_within(self, seconds: float) -> bool:
        if not self.worker:
            self.worker = await self.pool.ready_worker()
            self.worker.input.write(self.request)
        try:
            async with asyncio.timeout(seconds):
                while (line := await self.worker.output.readuntil()).startswith(_PROGRESS):
                    self.lines.put_nowait(line)
        except TimeoutError:
            return False
        self.pool.take_back(self.worker)
        self.worker = None
        self.lines.put_nowait(line)
        return True

    def _stop(self) -> None:
        if self.worker:
            self.worker.stop()
        self.worker = None

    def _refuse(self, message: Message) -> None:
        self.lines.put_nowait(error_line(message) + b"\n")

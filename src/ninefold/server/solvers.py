"""Processes for solver work, so that it never delays a request and Numba stays out of workers."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import TypeVar

from starlette.exceptions import HTTPException

PROCESSES = 2
JOBS_A_PLAYER = 4
JOBS_IN_ALL = 200

Answer = TypeVar("Answer")
_SOON = {"Retry-After": "2"}


class Solvers:
    """A bounded pool. Its processes start when first needed."""

    def __init__(self) -> None:
        self._pool: _Pool | None = None
        self._jobs: Counter[str] = Counter()

    async def run(self, device: str, work: Callable[..., Answer], *args: object) -> Answer:
        if self._jobs[device] >= JOBS_A_PLAYER:
            raise HTTPException(429, "Your earlier puzzles are still being worked on.", _SOON)
        if self._jobs.total() >= JOBS_IN_ALL:
            raise HTTPException(503, "The solver is busy. Try again in a moment.", _SOON)
        pool = self._pool = self._pool or _Pool()
        self._jobs[device] += 1
        try:
            return await asyncio.wrap_future(pool.executor.submit(work, *args))
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise HTTPException(503, "The solver stopped. Try again.", _SOON) from None
        finally:
            self._jobs -= Counter([device])

    def close(self) -> None:
        if self._pool:
            self._pool.close()
            self._pool = None


class _Pool:
    """Processes that end at once when their lifeline closes, which it also does on `kill -9`."""

    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        their_end, self._lifeline = spawn.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(PROCESSES, spawn, _set_up_process, (their_end,))

    def close(self) -> None:
        self._lifeline.close()
        self.executor.shutdown(cancel_futures=True)


def _set_up_process(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with, args=(lifeline,), daemon=True).start()


def _exit_with(lifeline: Connection) -> None:
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)

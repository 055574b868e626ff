"""Processes for solver work, so that it never delays a request and Numba stays out of workers."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from starlette.exceptions import HTTPException

from ninefold.jobs import Workers

PROCESSES = 2
JOBS_A_PLAYER = 4
JOBS_IN_ALL = 200

Answer = TypeVar("Answer")
_SOON = {"Retry-After": "2"}


class Solvers:
    """A bounded pool. Its processes start when first needed."""

    def __init__(self) -> None:
        self._pool: Workers | None = None
        self._jobs: Counter[str] = Counter()

    async def run(self, device: str, work: Callable[..., Answer], *args: object) -> Answer:
        if self._jobs[device] >= JOBS_A_PLAYER:
            raise HTTPException(429, "Your earlier puzzles are still being worked on.", _SOON)
        if self._jobs.total() >= JOBS_IN_ALL:
            raise HTTPException(503, "The solver is busy. Try again in a moment.", _SOON)
        pool = self._pool = self._pool or Workers(PROCESSES, niceness=5)
        self._jobs[device] += 1
        try:
            return await asyncio.wrap_future(pool.submit(work, *args))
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

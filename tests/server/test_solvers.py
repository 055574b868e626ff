import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from starlette.exceptions import HTTPException

from ninefold.puzzle import Puzzle, PuzzleError
from ninefold.server import solvers as limits
from ninefold.server.batches import Batches
from ninefold.server.solvers import Solvers


def run(coroutine):
    """On a thread of its own, since Playwright keeps an event loop running on this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_work_runs_elsewhere_and_its_errors_come_back(solvers):
    assert run(solvers.run("player", os.getpid)) != os.getpid()
    with pytest.raises(PuzzleError, match="this one has 3"):
        run(solvers.run("player", Puzzle, "123"))


def test_neither_one_player_nor_all_can_queue_without_end(solvers, monkeypatch):
    monkeypatch.setattr(limits, "JOBS_IN_ALL", 6)

    async def crowd():
        jobs = [solvers.run(device, abs, -1) for device in "aaaaabcd"]
        return await asyncio.gather(*jobs, return_exceptions=True)

    for _ in range(2):
        answers = [getattr(answer, "status_code", answer) for answer in run(crowd())]
        assert answers == [1, 1, 1, 1, 429, 1, 1, 503]


def test_the_pool_recovers_when_a_process_dies():
    with closing(Solvers()) as solvers:
        with pytest.raises(HTTPException, match="503"):
            run(solvers.run("player", os._exit, 1))
        assert run(solvers.run("player", abs, -1)) == 1


def test_readers_who_come_together_share_one_read_and_later_ones_get_their_own():
    reads = []

    def read(questions):
        reads.append(questions)
        return {question: (question, len(reads)) for question in questions}

    async def readers():
        batches = Batches(read)
        return [*await asyncio.gather(*map(batches.ask, "aba")), await batches.ask("a")]

    assert run(readers()) == [("a", 1), ("b", 1), ("a", 1), ("a", 2)]

"""Pars for results that have none: those of imported puzzles, from before there were pars."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Request

from ninefold import logic
from ninefold.puzzle import Puzzle
from ninefold.server.fairness import ResultId
from ninefold.server.routes import INTERNAL
from ninefold.server.site import device_of, site_of
from ninefold.store import players, results

router = APIRouter(prefix="/api", tags=[INTERNAL])


@router.post("/pars", status_code=204)
async def fill_in_pars(
    ids: Annotated[list[ResultId], Body(embed=True, max_length=5)], request: Request
) -> None:
    """Work out and store the pars that these of the player's results lack."""
    site, device = site_of(request), device_of(request)

    def lacking() -> dict[int, Puzzle]:
        with site.database.reading() as db:
            player = players.find_or_blank(db, device)
            found = [results.find(db, player, result_id) for result_id in ids]
        return {
            stored.number: results.puzzle_of(stored).puzzle
            for stored in found
            if stored and stored.par_seconds is None
        }

    def keep(pars: dict[int, int]) -> None:
        with site.database.writing() as db:
            for number, seconds in pars.items():
                results.set_par(db, number, seconds)

    if puzzles := await asyncio.to_thread(lacking):
        await asyncio.to_thread(keep, await site.solvers.run("long", device, _pars_of, puzzles))


def _pars_of(puzzles: dict[int, Puzzle]) -> dict[int, int]:
    return {number: logic.par_seconds(puzzle) for number, puzzle in puzzles.items()}

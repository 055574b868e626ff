"""Explain, the path through a solved puzzle, and the guide's examples."""

import asyncio
from functools import cache
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field

from ninefold.coach import advice
from ninefold.coach.lessons.book import book
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import Notation
from ninefold.server.assets import TYPES, Asset, release
from ninefold.server.bodies import OnePuzzle, refusals_in
from ninefold.server.routes import INTERNAL
from ninefold.server.sending import FOREVER, send
from ninefold.server.site import solver_work
from ninefold.words import Language

router = APIRouter(tags=[INTERNAL])

Sets = Annotated[list[Annotated[int, Field(ge=0, lt=512)]], Field(min_length=81, max_length=81)]


class Solvable(OnePuzzle):
    solution: str = Field(pattern="^[1-9]{81}$")
    notation: Notation = "a1"

    def checked(self, digits: str) -> Puzzle:
        with refusals_in(self.lang):
            puzzle = self.puzzle.checked()
            advice.check_board(puzzle, self.solution, digits)
        return puzzle


class Stuck(Solvable):
    digits: str = Field(pattern="^[0-9]{81}$", description="Givens included; 0 for empty.")
    notes: Sets = Field([0] * 81, description="Each cell's notes. Bit 0 is the digit 1.")
    struck: Sets = Field([0] * 81, description="The candidates that the player ruled out.")


@router.post("/api/coach/step")
async def next_step(body: Stuck, request: Request) -> advice.Advice:
    """A slip on the player's board, or else the easiest step towards the next digit."""
    puzzle, board = body.checked(body.digits), advice.Board(body.digits, body.notes, body.struck)
    asked = puzzle, body.solution, board, body.lang, body.notation
    return await solver_work(request, advice.advise, *asked, lane="steps")


@router.post("/api/coach/path")
async def whole_path(body: Solvable, request: Request) -> advice.Path:
    """Every step from the givens, as far as logic gets in a few seconds."""
    puzzle = body.checked(body.solution)
    return await solver_work(request, advice.walk_through, puzzle, body.lang, body.notation)


@router.get("/static/{version}/lessons/{language}.json", include_in_schema=False)
async def lessons(version: str, language: Language, request: Request) -> Response:
    """Among the page's files, so that the browser keeps it for offline reading."""
    if version != release().version:
        raise HTTPException(404, "There are no lessons in this version.")
    asset = await asyncio.to_thread(_lessons, language)
    return send(asset, request, {"Cache-Control": FOREVER})


@cache
def _lessons(language: Language) -> Asset:
    return Asset(book(language), TYPES[".json"])

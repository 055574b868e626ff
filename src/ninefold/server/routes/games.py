"""Dealing. A new game needs no database, so play goes on without one."""

from datetime import date

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from ninefold import catalogue
from ninefold.engine.games import Game
from ninefold.puzzle import Level, Style, Variant
from ninefold.puzzle.kinds import kind_of
from ninefold.server.fairness import latest_day
from ninefold.server.games import game_for, new_game
from ninefold.server.problems import PROBLEMS
from ninefold.server.shortcuts import json_answer
from ninefold.server.site import site_of

router = APIRouter(prefix="/api", responses=PROBLEMS)


class Wish(BaseModel):
    variant: Variant
    level: Level | None = Field(None, description="Needed unless there is a day.")
    style: Style = Field(Style.STANDARD, description="A newspaper Killer has no givens.")
    recent: tuple[int, ...] = Field((), max_length=2000, description="Puzzle numbers to avoid.")
    day: date | None = Field(None, description="Asks for the daily puzzle of this date.")


@router.post("/games", response_model=Game)
async def deal_game(wish: Wish, request: Request) -> Response:
    """A puzzle with its solution, and the ticket to send back with the result."""
    if wish.day:
        last = latest_day(site_of(request).now_ms())
        if not catalogue.FIRST_DAY <= wish.day <= last:
            raise HTTPException(
                422, f"day: daily puzzles run from {catalogue.FIRST_DAY} to {last}."
            )
        graded = catalogue.daily(wish.variant, wish.day)
        par = catalogue.daily_par(wish.variant, wish.day)
        style = catalogue.daily_style(wish.variant, wish.day)
        return json_answer(game_for(request, graded, par_seconds=par, style=style, day=wish.day))
    if wish.level is None:
        raise HTTPException(422, "level: a game needs a level, or a day.")
    if wish.style == Style.NEWSPAPER and wish.variant != Variant.KILLER:
        raise HTTPException(422, "style: the newspaper style is only for Killers.")
    return json_answer(
        new_game(request, kind_of(wish.variant, wish.level, wish.style), wish.recent)
    )

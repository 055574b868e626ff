"""Spare games, which the page keeps so that it can deal with no connection."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ninefold.engine.games import Game
from ninefold.puzzle import Level, Style, Variant
from ninefold.puzzle.kinds import KINDS, kind_of
from ninefold.server.games import new_game
from ninefold.server.routes import INTERNAL
from ninefold.server.shortcuts import compressed_json_answer

router = APIRouter(prefix="/api", tags=[INTERNAL])

MOST_OF_A_KIND = 3


class Shortage(BaseModel):
    variant: Variant
    level: Level
    style: Style = Style.STANDARD
    count: int = Field(ge=1, le=MOST_OF_A_KIND)
    recent: list[int] = Field([], max_length=2000, description="Puzzle numbers to avoid.")


class Order(BaseModel):
    shortages: list[Shortage] = Field(max_length=len(KINDS))


@router.post("/stock", response_model=list[list[Game]])
def deal_stock(order: Order, request: Request) -> Response:
    """For each shortage, that many different games."""
    games = [_games_for(shortage, request) for shortage in order.shortages]
    return compressed_json_answer(games, request)


def _games_for(shortage: Shortage, request: Request) -> list[Game]:
    kind = kind_of(shortage.variant, shortage.level, shortage.style)
    games: list[Game] = []
    for _ in range(shortage.count):
        dealt = [game["number"] or 0 for game in games]
        games.append(new_game(request, kind, [*shortage.recent, *dealt]))
    return games

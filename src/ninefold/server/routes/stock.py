"""Spare games, which the page keeps so that it can deal with no connection."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ninefold import catalogue
from ninefold.engine.games import Game
from ninefold.puzzle import Level, Variant
from ninefold.server.games import game_for
from ninefold.server.routes import INTERNAL
from ninefold.server.shortcuts import compressed_json_answer

router = APIRouter(prefix="/api", tags=[INTERNAL])

MOST_OF_A_KIND = 3


class Shortage(BaseModel):
    variant: Variant
    level: Level
    count: int = Field(ge=1, le=MOST_OF_A_KIND)
    recent: list[int] = Field([], max_length=200, description="Puzzle numbers to avoid.")


class Order(BaseModel):
    shortages: list[Shortage] = Field(max_length=len(Variant) * len(Level))


@router.post("/stock", response_model=list[list[Game]])
def deal_stock(order: Order, request: Request) -> Response:
    """For each shortage, that many different games."""
    games = [_games_for(shortage, request) for shortage in order.shortages]
    return compressed_json_answer(games, request)


def _games_for(shortage: Shortage, request: Request) -> list[Game]:
    avoided, games = set(shortage.recent), []
    for _ in range(shortage.count):
        number, graded = catalogue.deal(shortage.variant, shortage.level, avoided)
        avoided.add(number)
        par = catalogue.par(shortage.variant, shortage.level, number)
        games.append(game_for(request, graded, par_seconds=par, number=number))
    return games

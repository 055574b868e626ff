"""The Ranking."""

from datetime import date
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ninefold.puzzle import Level, Style, Variant
from ninefold.puzzle.kinds import kind_of
from ninefold.server.fairness import moment
from ninefold.server.limits import MAX_OFFSET, MAX_PAGE
from ninefold.server.problems import PROBLEMS
from ninefold.server.shortcuts import documented, json_answer, parameters
from ninefold.server.site import device_of, site_of
from ninefold.store import places, rankings

router = APIRouter(prefix="/api", responses=PROBLEMS)


class Choice(BaseModel):
    variant: Variant
    level: Level | Literal["daily"]
    style: Style = Field(Style.STANDARD, description="Counts for a Killer, up to Hard.")
    period: rankings.Period = "all"
    day: date | None = Field(None, description="The player's date, or the daily's. Default: UTC's.")
    replays: bool = False
    limit: int = Field(20, ge=1, le=MAX_PAGE)
    offset: int = Field(0, ge=0, le=MAX_OFFSET)


@router.get(
    "/rankings/{variant}/{level}", response_model=places.Standings, openapi_extra=documented(Choice)
)
async def read_ranking(request: Request) -> Response:
    """Each player's best, fastest first, and the asker's own entry however far down."""
    site, choice = site_of(request), parameters(request, Choice)
    day = choice.day or moment(site.now_ms()).date()
    variant, level = choice.variant, choice.level
    style = Style.STANDARD if level == "daily" else kind_of(variant, level, choice.style).style
    ranking = rankings.key(variant, level, choice.period, day, replays=choice.replays, style=style)
    wish = places.Wish(ranking, choice.limit, choice.offset, device_of(request))
    return json_answer(await site.standings.ask(wish))

"""The Ranking."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from ninefold.puzzle import Level, Variant
from ninefold.server.fairness import moment
from ninefold.server.limits import MAX_OFFSET, MAX_PAGE
from ninefold.server.site import device_of, site_of
from ninefold.store import places, rankings

router = APIRouter(prefix="/api")


@router.get("/rankings/{variant}/{level}")
async def read_ranking(
    request: Request,
    variant: Variant,
    level: Level | Literal["daily"],
    period: rankings.Period = "all",
    day: Annotated[date | None, Query(description="The player's date; by default, UTC's.")] = None,
    replays: bool = False,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 20,
    offset: Annotated[int, Query(ge=0, le=MAX_OFFSET)] = 0,
) -> places.Standings:
    """Each player's best, fastest first, and the asker's own entry however far down."""
    site = site_of(request)
    day = day or moment(site.now_ms()).date()
    ranking = rankings.key(variant, level, period, day, replays=replays)
    return await site.standings.ask(places.Wish(ranking, limit, offset, device_of(request)))

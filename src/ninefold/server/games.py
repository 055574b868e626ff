"""The game object: everything that a browser needs to play a puzzle with no further request."""

from datetime import date

from starlette.requests import Request
from typing_extensions import TypedDict

from ninefold.formats.native import PuzzleObject, puzzle_object
from ninefold.puzzle import GradedPuzzle, Level, Variant
from ninefold.server.site import device_of, site_of
from ninefold.server.tickets import Ticket


class Game(TypedDict):
    ticket: str
    owner: str
    variant: Variant
    level: Level
    rating: float
    number: int | None
    day: date | None
    imported: bool
    replay: bool
    puzzle: PuzzleObject
    solution: str
    order: tuple[int, ...]


def game_for(
    request: Request,
    graded: GradedPuzzle,
    *,
    number: int | None = None,
    day: date | None = None,
    imported: bool = False,
    replay: bool = False,
) -> Game:
    """A game of `graded`, with a ticket for the player who asks."""
    site, device = site_of(request), device_of(request)
    return {
        "ticket": site.tickets.sign(Ticket(device, site.now_ms(), graded, day, imported)),
        "owner": site.tickets.owner_tag(device),
        "variant": graded.puzzle.variant,
        "level": graded.level,
        "rating": graded.rating,
        "number": number,
        "day": day,
        "imported": imported,
        "replay": replay,
        "puzzle": puzzle_object(graded.puzzle),
        "solution": graded.solution,
        "order": graded.order,
    }

"""A game's log, as the page sends it with a result.

The rules of play live in the page alone. It writes into each event the digits that changed, so
nothing here knows what a move does. Keys and kinds of event that are not named here are ignored.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

MOST_CHARACTERS = 500_000
"""Of a log as compact JSON: about 6,000 events, where a long game with notes has 600."""
LONGEST_GAME_MS = 366 * 24 * 3600 * 1000

_Cell = Annotated[int, Field(ge=0, le=80)]
_Digit = Annotated[int, Field(ge=0, le=9)]


class LoggedEvent(BaseModel):
    at: int = Field(ge=0, le=LONGEST_GAME_MS, description="Milliseconds on the game's clock.")
    what: str
    by: str | None = Field(None, description="The cause, unless it is the player.")
    move: list[Any] = []
    cell: _Cell | None = Field(None, description="The cell that a hint is about.")
    digits: list[tuple[_Cell, _Digit]] = Field([], description="What changed. 0 empties a cell.")


class Log(BaseModel):
    version: Literal[1]
    events: list[LoggedEvent] = Field(min_length=1)

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        times = [event.at for event in self.events]
        if times != sorted(times):
            raise ValueError("the times of a log's events never fall")
        return self

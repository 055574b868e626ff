"""A player's own puzzles: reading, checking, playing, sharing and printing them."""

from typing import Annotated, NotRequired

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, BaseModel, Field
from typing_extensions import TypedDict

from ninefold import printing
from ninefold.formats import Entry, Progress, share
from ninefold.formats.native import PuzzleObject, puzzle_object
from ninefold.puzzle import Level, PuzzleError, Variant
from ninefold.server import puzzle_work
from ninefold.server.bodies import Asked, OnePuzzle, PuzzleBody, refusals_in
from ninefold.server.games import Game, game_for
from ninefold.server.qr import qr_code
from ninefold.server.routes import INTERNAL
from ninefold.server.site import solver_work
from ninefold.words import Language

router = APIRouter(prefix="/api/puzzles", tags=[INTERNAL])

FILE_BYTES = 3_000_000
MOST_PRINTED = 120


class Text(Asked):
    text: str = Field(description="In any format that Ninefold reads.")


class TextOrFile(Asked):
    text: str = ""
    file: Base64Bytes | None = Field(None, description="A file's bytes, in place of text.")


class ProgressBody(BaseModel):
    digits: str = Field(pattern="^[0-9]{81}$", description="0 where the player has put none.")
    notes: list[Annotated[int, Field(ge=0, lt=512)]] = Field(
        min_length=81, max_length=81, description="Bit 0 is the digit 1."
    )


class ToShare(OnePuzzle):
    progress: ProgressBody | None = None
    origin: str = Field("", pattern=r"^(https?://[!-~]{1,200})?$", description="The link's start.")


class NewPuzzles(BaseModel):
    variant: Variant
    level: Level
    count: int = Field(ge=1, le=MOST_PRINTED)


class ToPrint(Asked):
    puzzles: list[PuzzleBody] = Field([], max_length=MOST_PRINTED)
    new: NewPuzzles | None = Field(None, description="Catalogue puzzles to add after those.")
    per_page: printing.PerPage = 1
    paper: printing.Paper = "a4"
    solutions: bool = False
    title: str = Field("", max_length=80)


class Extras(TypedDict):
    """What came with a puzzle. Remarks are sentences for the player, such as the setter's rules."""

    remarks: list[str]
    progress: NotRequired[ProgressBody]


class Opened(Extras):
    game: Game


class Listed(Extras):
    puzzle: PuzzleObject


class Listing(TypedDict):
    puzzles: list[Listed]
    faults: list[str]
    complete: bool


class Checked(TypedDict):
    solutions: int | None
    level: Level | None
    differ: tuple[int, ...]


class Shared(TypedDict):
    link: str
    qr: str


def _extras(entry: Entry, language: Language) -> Extras:
    extras: Extras = {"remarks": [remark.say(language) for remark in entry.remarks]}
    if entry.progress:
        digits, notes = entry.progress
        extras["progress"] = ProgressBody(digits=digits, notes=list(notes))
    return extras


@router.post("/open", max_body_size=FILE_BYTES)
async def open_puzzle(body: Text, request: Request) -> Opened:
    """A game of the first puzzle in the text, which must have exactly one solution."""
    with refusals_in(body.lang):
        entry, graded = await solver_work(request, puzzle_work.first_playable, body.text)
    return {"game": game_for(request, graded, imported=True), **_extras(entry, body.lang)}


@router.post("/read", max_body_size=FILE_BYTES)
async def read_puzzles(body: TextOrFile, request: Request) -> Listing:
    """The first 1,000 puzzles in a text or file, and the reason for each that was refused."""
    source = body.text if body.file is None else body.file
    outcomes, complete = await solver_work(request, puzzle_work.listed, source)
    return {
        "puzzles": [
            {"puzzle": puzzle_object(entry.puzzle), **_extras(entry, body.lang)}
            for entry in outcomes
            if isinstance(entry, Entry)
        ],
        "faults": [error.say(body.lang) for error in outcomes if isinstance(error, PuzzleError)],
        "complete": complete,
    }


@router.post("/check")
async def check_puzzle(body: OnePuzzle, request: Request) -> Checked:
    """How many solutions there are; the level of one, or the cells in which two differ."""
    with refusals_in(body.lang):
        puzzle = body.puzzle.checked()
    solutions, graded, differ = await solver_work(request, puzzle_work.check, puzzle)
    return {"solutions": solutions, "level": graded.level if graded else None, "differ": differ}


@router.post("/share")
def share_puzzle(body: ToShare) -> Shared:
    """A link that holds the whole puzzle, and its QR code as a `data:` URI. Nothing is stored."""
    with refusals_in(body.lang):
        puzzle = body.puzzle.checked()
    progress = Progress(body.progress.digits, tuple(body.progress.notes)) if body.progress else None
    link = f"{body.origin.rstrip('/')}/?puzzle={share.write(puzzle, progress)}"
    return {"link": link, "qr": qr_code(link)}


@router.post(
    "/print",
    max_body_size=FILE_BYTES,
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def print_puzzles(body: ToPrint, request: Request) -> Response:
    """A PDF booklet."""
    layout = printing.Layout(body.per_page, body.paper, body.solutions, body.lang, body.title)
    new = (body.new.variant, body.new.level, body.new.count) if body.new else None
    with refusals_in(body.lang):
        puzzles = [puzzle.checked() for puzzle in body.puzzles]
        if not puzzles and not new:
            raise PuzzleError("formats.nothing_found")
        pdf = await solver_work(request, puzzle_work.booklet, puzzles, new, layout)
    return Response(pdf, media_type="application/pdf")

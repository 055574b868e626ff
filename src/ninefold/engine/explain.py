"""Explain, and the path through a solved puzzle."""

from pydantic import Field

from ninefold.coach import advice
from ninefold.engine.calling import call
from ninefold.engine.questions import DigitSets, OnePuzzle
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import Notation


class Solvable(OnePuzzle):
    solution: str = Field(pattern="^[1-9]{81}$")
    notation: Notation = "a1"

    def checked(self, digits: str) -> Puzzle:
        puzzle = self.puzzle.checked()
        advice.check_board(puzzle, self.solution, digits)
        return puzzle


class Stuck(Solvable):
    digits: str = Field(pattern="^[0-9]{81}$", description="Givens included; 0 for empty.")
    notes: DigitSets = Field([0] * 81, description="Each cell's notes.")
    struck: DigitSets = Field([0] * 81, description="The candidates that the player ruled out.")


@call("short")
def next_step(question: Stuck) -> advice.Advice:
    """A slip on the player's board, or else the easiest step towards the next digit."""
    puzzle = question.checked(question.digits)
    board = advice.Board(question.digits, question.notes, question.struck)
    return advice.advise(puzzle, question.solution, board, question.lang, question.notation)


@call("long")
def whole_path(question: Solvable) -> advice.Path:
    """Every step from the givens, as far as logic gets in a few seconds."""
    puzzle = question.checked(question.solution)
    return advice.walk_through(puzzle, question.lang, question.notation)

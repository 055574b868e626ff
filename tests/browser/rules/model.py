"""The rules of play, written as simply as possible and differently from the game's."""

from ninefold.puzzle.geometry import CELLS, HOUSES_OF


class Model:
    """A board maps what is written to when. A note shows unless a peer's digit came later."""

    def __init__(self, puzzle, solution):
        self.puzzle, self.solution = puzzle, solution
        cage_of = {cell: cage for cage in puzzle.cages for cell in cage.cells}
        self.peers = [
            {other for other in CELLS if set(HOUSES_OF[cell]) & set(HOUSES_OF[other])}
            | set(cage_of[cell].cells if cage_of else ())
            for cell in CELLS
        ]
        givens = {cell: (int(digit), 0) for cell, digit in enumerate(puzzle.givens) if digit != "0"}
        self.past, self.future = [(givens, {})], []
        self.time = self.mistakes = 0

    def digit(self, cell):
        return self.past[-1][0].get(cell, (0,))[0]

    def notes(self, cell):
        digits, notes = self.past[-1]
        placed = [digits[peer] for peer in self.peers[cell] if peer in digits]
        return sorted(
            note
            for (where, note), written in notes.items()
            if where == cell
            and cell not in digits
            and not any(digit == note and time > written for digit, time in placed)
        )

    def rewrites_a_hidden_note(self, action, cell, digit):
        is_written = (cell, digit) in self.past[-1][1]
        is_beside = any(self.digit(peer) == digit for peer in self.peers[cell] - {cell})
        return action == "note" and is_written and is_beside and digit not in self.notes(cell)

    def do(self, action, cell, digit):
        if action == "undo" and len(self.past) > 1:
            self.future.append(self.past.pop())
        elif action == "redo" and self.future:
            self.past.append(self.future.pop())
        elif action in ("digit", "note", "erase") and self.puzzle.givens[cell] == "0":
            self._write(action, cell, digit)

    def _write(self, action, cell, digit):
        digits, notes = map(dict, self.past[-1])
        self.time += 1
        digits.pop(cell, None)
        if action == "erase":
            if not self.digit(cell) and not self.notes(cell):
                return
            notes = {key: time for key, time in notes.items() if key[0] != cell}
        elif action == "note" and digit in self.notes(cell):
            del notes[cell, digit]
        elif action == "note":
            notes[cell, digit] = self.time
        elif self.digit(cell) != digit:
            digits[cell] = digit, self.time
            self.mistakes += digit != int(self.solution[cell])
        self.past.append((digits, notes))
        self.future = []

    def board(self):
        return [[self.digit(cell), self.notes(cell)] for cell in CELLS]

"""Our own puzzles, written out as other programs would."""

import json
import re
import zlib
from base64 import b32hexencode
from random import Random

from ninefold.formats import Entry, entries, fpuzzles, write
from ninefold.formats.parts import lzstring
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import AROUND, BESIDE, BOXES, CELLS, HOUSES, HOUSES_OF
from tests.samples import BARE_KILLER, CLASSIC, CLASSIC_SOLUTION, KILLER, KILLER_SOLUTION

ZEROS = CLASSIC.givens
DOTS = ZEROS.replace("0", ".")
OTHER = Puzzle(KILLER_SOLUTION[:45] + "0" * 36)
THIRD = Puzzle("0" * 36 + KILLER_SOLUTION[36:])


def outcomes(source):
    """Each puzzle, or the English message in its place."""
    return [item.puzzle if isinstance(item, Entry) else str(item) for item in entries(source)]


def refusal(source):
    [message] = outcomes(source)
    assert isinstance(message, str), "it was read as a puzzle"
    return message


def rows(cells=DOTS, between=""):
    return [between.join(cells[start : start + 9]) for start in range(0, 81, 9)]


def grid(cells=DOTS, between=""):
    return "\n".join(rows(cells, between)) + "\n"


def sheet(separator, givens=ZEROS):
    return grid([digit.strip("0") for digit in givens], separator)


def pencil_marks(givens=ZEROS):
    """For each cell, its given or its candidates."""

    def candidates(cell):
        seen = {givens[other] for house in HOUSES_OF[cell] for other in HOUSES[house]}
        return "".join(digit for digit in "123456789" if digit not in seen)

    return [givens[cell].strip("0") or candidates(cell) for cell in CELLS]


def random_puzzle(seed, killer, givens=0.3, largest=6, corners=False, singles=True):
    """A valid puzzle, not always with one solution."""
    rng = Random(seed)
    solution = KILLER_SOLUTION.translate(
        str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    )
    shown = "".join(digit if rng.random() < givens else "0" for digit in solution)
    if not killer:
        return Puzzle(shown)
    cage_of = {cell: {cell} for cell in CELLS}
    for cell in rng.sample(CELLS, 81) * 2:
        for near in rng.sample(*((AROUND[cell], 3) if corners else (BESIDE[cell], 2))):
            both = cage_of[cell] | cage_of[near]
            is_wanted = len(both) <= largest or (not singles and len(cage_of[cell]) == 1)
            if is_wanted and len({solution[c] for c in both}) == len(both):
                cage_of.update(dict.fromkeys(both, both))
    cages = {tuple(sorted(cells)) for cells in cage_of.values()}
    if not singles and min(map(len, cages)) == 1:
        return random_puzzle(seed + 1, killer, givens, largest, corners, singles)
    return Puzzle(shown, [(sum(int(solution[c]) for c in cells), cells) for cells in cages])


def fpuzzles_data(puzzle=KILLER, **more):
    return json.loads(lzstring.unpack(fpuzzles.payload(puzzle))) | more


def sudokupad_data(puzzle=KILLER, **more):
    cells = [{"value": digit} if digit != "0" else {} for digit in puzzle.givens]
    return {
        "id": "test",
        "cellSize": 50,
        "cells": [cells[start : start + 9] for start in range(0, 81, 9)],
        "regions": [[divmod(cell, 9) for cell in HOUSES[box]] for box in reversed(BOXES)],
        "cages": [{"cells": [divmod(c, 9) for c in cs], "value": s} for s, cs in puzzle.cages],
    } | more


def sudokupad_link(data):
    return "https://sudokupad.app/scl" + lzstring.pack(json.dumps(data))


def compact_notation(puzzle=KILLER):
    cells = [f"{{v:{digit}}}" if digit != "0" else "" for digit in puzzle.givens]
    cages = [
        f"{{ce:{[list(divmod(cell, 9)) for cell in cells]},v:{total},unique:t,fontC:000000}}"
        for total, cells in puzzle.cages
    ]
    caption = r"{v:'title: Bob\'s, [first]'},{v:0}"
    return (
        f"{{id:'x',cs:50,ce:[[{'],['.join(rows(cells, ','))}]],ca:[{caption},{','.join(cages)}]}}"
    )


def opensudoku_export(extra_fields=""):
    """The app's export, in which the player has filled every empty cell."""
    records = "".join(
        f"{solved}|-|{extra_fields}{int(given == '0')}|"
        for given, solved in zip(ZEROS, CLASSIC_SOLUTION, strict=True)
    )
    game = f"<game time='9' data='version: 1&#10;{records}'/>"
    return f'<?xml version="1.0"?><opensudoku version="2"><folder>{game}</folder></opensudoku>'


def iss_text(puzzle=KILLER):
    return write(puzzle, "iss").partition("?q=")[2]


def packed_sudokuwiki(puzzle=BARE_KILLER):
    colours, sums = write(puzzle, "sudokuwiki").strip().partition("=")[2].split(",")
    numbers = [8 * int(sums[2 * cell : 2 * cell + 2]) + int(colours[cell]) - 1 for cell in CELLS]
    letters = "0123456789abcdefghijklmnopqrstuv"
    board = "".join(letters[number // 32] + letters[number % 32] for number in numbers)
    return f"https://www.sudokuwiki.org/killersudoku.aspx?bd={board},{'vu' * 81}"


def digit_runs(givens=ZEROS):
    letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
    runs = ""
    while givens:
        zeros = min(5, len(givens[1:]) - len(givens[1:].lstrip("0")))
        runs += letters[int(givens[0]) + 10 * zeros]
        givens = givens[1 + zeros :]
    return runs


def gnome_save():
    """The player has filled the first empty cell."""
    cells = [
        {"position": divmod(cell, 9), "value": int(solved), "fixed": given != "0", "earmarks": []}
        for cell, (given, solved) in enumerate(zip(ZEROS, CLASSIC_SOLUTION, strict=True))
        if given != "0" or cell == 0
    ]
    return json.dumps({"difficulty_category": "Easy", "time_elapsed": 1.5, "cells": cells})


def gnome_code():
    counts = [*(ZEROS.count(digit) for digit in "123456789"), 0]
    cells = sorted((cell for cell in CELLS if ZEROS[cell] != "0"), key=ZEROS.__getitem__)
    pairs = [*zip(counts[::2], counts[1::2], strict=True), *(divmod(cell, 9) for cell in cells)]
    return "#" + "".join(chr(33 + first + 9 * second) for first, second in pairs)


def libresudoku_backup(*puzzles, **more):
    def board(puzzle):
        cages = [
            {"sum": total, "cells": [{"row": cell // 9, "col": cell % 9} for cell in cells]}
            for total, cells in puzzle.cages
        ]
        kind = {"type": "Killer9x9", "killerCages": json.dumps(cages)} if cages else {}
        return {"uid": 1, "initialBoard": puzzle.givens, "type": "Default9x9"} | kind | more

    games = [{"uid": 1, "currentBoard": THIRD.givens}]
    boards = list(map(board, puzzles))
    return json.dumps({"appVersionCode": 22, "boards": boards, "savedGames": games})


def coach_code(puzzle=KILLER, **more):
    segments = [{"cells": cells, "parameters": {"sum": total}} for total, cells in puzzle.cages]
    data = {"gridSize": 9, "givenDigits": puzzle.givens, "userDigits": THIRD.givens}
    data |= {"givenConstraints": [{"type": "cage", "segments": segments, "settings": {}}]} | more
    packed = b32hexencode(zlib.compress(json.dumps(data).encode()))
    return "SCv7_32_" + packed.decode().rstrip("=").lower()


def puzzlink(start="sudoku/9/9"):
    body = re.sub("0{1,20}", lambda run: chr(ord("f") + len(run[0])), ZEROS)
    return f"https://puzz.link/p?{start}/{body}"


def solo_save(puzzle=CLASSIC, game="Solo"):
    kind, _, description = write(puzzle, "solo").strip().partition(":")
    fields = {"SAVEFILE": "A game", "GAME": game, "PARAMS": "2x2", "CPARAMS": kind}
    fields |= {"DESC": description, "MOVE": "R0,0,4"}
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields.items())


S9B = "".join(f"0{digit}" if digit != "0" else "5y" for digit in ZEROS).replace("5y", "0e", 1)

ONE_OF_EACH = {
    "line": (DOTS, CLASSIC),
    "rated line": (f"00c0ffee1234 {ZEROS}  1.2 #Easy", CLASSIC),
    "csv": (f"id,Puzzle,Solution\n7,{ZEROS},{CLASSIC_SOLUTION}\n", CLASSIC),
    "grid": (write(CLASSIC, "grid"), CLASSIC),
    "sheet": (sheet("\t"), CLASSIC),
    "sdk": (f"#AOur own\n#B2024-01-05\n{grid()}", CLASSIC),
    "ss": (write(CLASSIC, "ss"), CLASSIC),
    "pencil marks": (grid(pencil_marks(), " "), CLASSIC),
    "opensudoku": (write(CLASSIC, "opensudoku"), CLASSIC),
    "opensudoku export": (opensudoku_export(), CLASSIC),
    "opensudoku later export": (opensudoku_export("0|3|"), CLASSIC),
    "sudoku exchange": (write(CLASSIC, "sudokuexchange"), CLASSIC),
    "digit runs": (f"https://sudokuexchange.com/play/?s={digit_runs()}&d=2", CLASSIC),
    "sudokuwiki": (write(CLASSIC, "sudokuwiki"), CLASSIC),
    "sudokuwiki s9b": (f"https://www.sudokuwiki.org/sudoku.htm?bd=S9B{S9B}", CLASSIC),
    "sudokuwiki killer": (write(BARE_KILLER, "sudokuwiki"), BARE_KILLER),
    "sudokuwiki packed": (packed_sudokuwiki(), BARE_KILLER),
    "jsudoku": (write(BARE_KILLER, "jsudoku"), BARE_KILLER),
    "arrows": (write(BARE_KILLER, "arrows"), BARE_KILLER),
    "iss": (iss_text(), KILLER),
    "iss link": (write(KILLER, "iss"), KILLER),
    "solo": (write(CLASSIC, "solo"), CLASSIC),
    "solo killer": (write(SOLO := random_puzzle(1, True, singles=False), "solo"), SOLO),
    "fpuzzles": (json.dumps(fpuzzles_data(), indent=1), KILLER),
    "fpuzzles link": (write(KILLER, "fpuzzles"), KILLER),
    "sudokupad": (json.dumps(sudokupad_data()), KILLER),
    "sudokupad fpuzzles": (write(KILLER, "sudokupad"), KILLER),
    "sudokupad scl": (sudokupad_link(sudokupad_data()), KILLER),
    "sudokupad compact": ("ctc" + lzstring.pack(compact_notation()), KILLER),
    "sudokupad scf": (f"https://sudokupad.app/scf{digit_runs()}", CLASSIC),
    "ksudoku": (write(CLASSIC, "ksudoku"), CLASSIC),
    "ksudoku killer": (write(BARE_KILLER, "ksudoku"), BARE_KILLER),
    "json": (write(KILLER, "json"), KILLER),
    "share": (f"http://127.0.0.1:8000/?puzzle={write(KILLER, 'share')}", KILLER),
    "gnome save": (gnome_save(), CLASSIC),
    "libresudoku": (libresudoku_backup(KILLER), KILLER),
    "sudoku.coach": (coach_code(), KILLER),
    "puzz.link": (puzzlink(), CLASSIC),
    "solo save": (solo_save(SOLO), SOLO),
    "sudocle": (f"https://sudocle.example/sudocle/fpuzzles{fpuzzles.payload(KILLER)}", KILLER),
    "drawing": (str(CLASSIC), CLASSIC),
    "killer drawing": (str(KILLER), KILLER),
}

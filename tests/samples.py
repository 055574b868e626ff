"""Fixed puzzles of our own, each with one solution."""

from ninefold.puzzle import Puzzle


def killer(layout, solution, givens="0" * 81):
    """The Killer whose cages are the letters of `layout`, with sums taken from `solution`."""
    letters = "".join(layout.split())
    groups = [[cell for cell in range(81) if letters[cell] == letter] for letter in set(letters)]
    return Puzzle(givens, [(sum(int(solution[c]) for c in cells), cells) for cells in groups])


CLASSIC_SOLUTION = (
    "462159837389274615175638492953486721718925346246713589524361978837592164691847253"
)
CLASSIC = Puzzle(
    "000059000309000610000008092000000701708020306206000000520300000037000104000840000"
)

KILLER_SOLUTION = (
    "159362847384795621672418953741923568536841279298657314865179432413286795927534186"
)
KILLER = killer(
    "aaabbcccd aefbgchhd iefjgkhld iifjjjmln ioojpqlll iooppqrrs ttuupqqss vvwwxxysz vvwwxxyzz",
    KILLER_SOLUTION,
    "100000000000005000000000003000000008000800070000600300000000000400000700020030000",
)

BARE_KILLER_SOLUTION = (
    "925176348483952671176843529317564892852397164649218753234685917598721436761439285"
)
BARE_KILLER = killer(
    "aabbbccdd effgghddi efjgghkdi eljmgnkoo pljjnnkqr psjtuuuqr vswttuuxr vywtzzzxx vyyAzBBBC",
    BARE_KILLER_SOLUTION,
)
"""A Killer with no givens."""

"""What must hold for any step that is shown, wherever it came from."""

from ninefold.logic.bits import BIT


def check_shown(step, position, solution, consequences=()):
    """The step is true, and its drawing shows nothing but what is on the board.

    `consequences` are the removals by cage arithmetic that its words go on to.
    """
    drawing, right = step["drawing"], list(map(int, solution))
    assert step["place"] or step["remove"]
    assert all(right[cell] == digit for cell, digit in step["place"])
    assert all(right[cell] != digit for cell, digit in step["remove"])
    assert all(position.candidates[cell] & BIT[digit] for cell, digit in step["remove"])

    candidates = {int(cell): digits for cell, digits in drawing["candidates"].items()}
    assert all(digits == position.candidates[cell] for cell, digits in candidates.items())
    marked = {(mark["cell"], mark["digit"]): mark["tone"] for mark in drawing["marks"]}
    assert all(position.candidates[cell] & BIT[digit] for cell, digit in marked)
    assert all(cell in candidates for (cell, _), tone in marked.items() if tone != "bad")
    struck = {candidate for candidate, tone in marked.items() if tone == "bad"}
    assert struck == {*map(tuple, step["remove"]), *consequences}
    assert all(position.digits[cell] for cell in drawing.get("rings", ()))
    assert all(position.sees[start] >> end & 1 for start, end in drawing.get("sights", ()))
    for tie in drawing.get("ties", ()):
        true = sum(right[cell] == digit for cell, digit in tie["ends"])
        assert true >= 1 if tie["strong"] else true <= 1
    assert len(drawing.get("chain", ())) == len(step["sentences"]["links"])

    where = step["where"]
    assert "place" not in where
    assert {part["tone"] for part in where.get("shades") or where["marks"]} == {"area"}
    if arithmetic := step["arithmetic"]:
        _check_arithmetic(arithmetic, drawing, right)


def _check_arithmetic(arithmetic, drawing, right):
    terms = {term["kind"]: term for term in arithmetic["terms"]}
    innies, outies = (sum(right[c] for c in arithmetic[side]) for side in ("innies", "outies"))
    assert sum(term["sign"] * sum(term["parts"]) for term in terms.values()) == arithmetic["total"]
    assert arithmetic["total"] == (innies - outies if innies else outies)
    region = drawing["shades"][0]["cells"]
    assert len(region) == 9 * len(terms["houses"]["parts"])
    assert set(arithmetic["innies"]) <= set(region)
    assert not set(arithmetic["outies"]) & set(region)
    assert len(drawing["sums"]) == len(terms["cages"]["parts"] if "cages" in terms else ())

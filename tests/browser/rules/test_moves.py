import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.browser.driver import CELL, CLASSIC, KILLER, game_object
from tests.browser.rules.model import Model

PLAY = """([dealt, steps]) => {
  let game = newGame("id", dealt, false);
  for (const [action, cell, digit] of steps) {
    if (action === "undo") game = undo(game);
    else if (action === "redo") game = redo(game);
    else if (action === "rewind") game = rewind(game);
    else if (action === "move") game = play(game, cell);
    else if (action === "reload") {
      const save = JSON.parse(JSON.stringify({ version: VERSION, game }));
      game = isSave(save) ? save.game : null;
    } else {
      const pen = { note: "corner", erase: "digit" }[action] ?? action;
      game = play(game, entry(game, [cell].flat(), action === "erase" ? 0 : digit, pen));
    }
  }
  const { cells } = boardOf(game);
  return {
    board: CELLS.map((cell) => [cells[cell].digit, digitsOf(allNotes(game, cell))]),
    struck: cells.map(({ struck }) => digitsOf(struck)),
    colours: cells.map(({ colour }) => colour),
    mistakes: game.mistakes,
    position: game.position,
  };
}"""

# A few cells that see each other by row, column, box or only their cage, and a few digits.
NEAR = [CELL[name] for name in ["A1", "A2", "A3", "A4", "B1", "B3", "C3", "D3", "B5"]]
ACTIONS = ["digit", "digit", "note", "note", "note", "erase", "undo", "redo", "reload"]
steps = st.tuples(st.sampled_from(ACTIONS), st.sampled_from(NEAR), st.sampled_from([3, 5, 9]))


@pytest.fixture
def after(rules):
    return lambda *steps: rules(PLAY, [game_object(KILLER), steps])


@pytest.mark.parametrize("sample", [CLASSIC, KILLER], ids=["classic", "killer"])
@settings(max_examples=80)
@given(script=st.lists(steps, min_size=15, max_size=60))
def test_any_play_matches_the_model(rules, sample, script):
    model = Model(*sample)
    for step in script:
        model.do(*step)
    played = rules(PLAY, [game_object(sample), script])
    assert played["board"] == model.board()
    assert played["mistakes"] == model.mistakes


def test_a_note_is_struck_out_only_once_it_was_written_and_removed(after):
    assert after(("note", 1, 4))["struck"][1] == []
    assert after(("note", 1, 4), ("note", 1, 4))["struck"][1] == [4]
    assert after(("note", 1, 4), ("note", 1, 4), ("note", 1, 4))["struck"][1] == []
    assert after(("note", 1, 4), ("digit", 2, 4))["struck"][1] == []
    assert after(("note", 1, 4), ("centre", 1, 4), ("note", 1, 4))["struck"][1] == []


def test_a_struck_note_does_not_come_back_with_the_others(after):
    struck = [("note", 1, 4), ("note", 1, 7), ("note", 1, 4)]
    assert after(*struck, ("digit", 2, 4), ("digit", 2, 7), ("erase", 2, 0))["board"][1] == [0, [7]]


def test_several_cells_get_a_mark_unless_all_have_it(after):
    some = [("note", 1, 4), ("note", [0, 1, 2], 4)]
    assert after(*some)["board"][:3] == [[1, []], [0, [4]], [0, [4]]]
    assert after(*some, ("note", [1, 2], 4))["board"][1:3] == [[0, []], [0, []]]
    assert after(("digit", [1, 2, 3], 5))["mistakes"] == 2


def test_erase_takes_the_colour_last(after):
    marked = [("colour", 1, 3), ("digit", 1, 5), ("erase", 1, 0)]
    assert after(*marked)["colours"][1] == 3
    assert after(*marked, ("erase", 1, 0))["colours"][1] == 0


def test_returning_twice_reaches_the_earlier_checkpoint(after):
    mark, back = ("move", ["checkpoint"], 0), ("move", ["return"], 0)
    line = [("digit", 1, 5), mark, ("digit", 2, 9), mark, ("digit", 3, 3)]
    assert [digit for digit, _ in after(*line, back)["board"][1:4]] == [5, 9, 0]
    assert [digit for digit, _ in after(*line, back, back, back)["board"][1:4]] == [5, 0, 0]


def test_rewind_passes_over_a_mistake_that_was_put_right(after):
    fixed = [("digit", 1, 7), ("digit", 1, 5)]
    standing = [("digit", 2, 2), ("digit", 3, 3)]
    assert after(*fixed, *standing, ("rewind", 0, 0))["position"] == 2
    assert after(*fixed, ("rewind", 0, 0))["position"] == 2

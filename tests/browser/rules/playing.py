"""Plays a script of actions through the game's pure rules."""

from types import SimpleNamespace

from ninefold.puzzle.geometry import CELLS
from tests.browser.driver import CELL

PLAY = """([dealt, steps, options]) => {
  let state = stateOf(gameFrom({ id: "id", dealt, replay: false }), options);
  const inGame = (change) => (state, given) => ({ ...state, game: change(state.game, given) });
  const writing = (pen) => (state, cells, digit = 0) =>
    typeDigit(selectCells(state, [cells].flat()), digit, pen);
  const actions = {
    ...{ undo, redo, rewind, fillNotes, setCheckpoint, toCheckpoint, togglePause, takePen },
    ...{ digit: writing("digit"), erase: (state, cell) => writing("digit")(state, cell, 0) },
    ...{ note: writing("corner"), centre: writing("centre"), colour: writing("colour") },
    hint: (state, cell) => hint(selectCells(state, [cell])),
    options: (state, changes) => withOptions(state, { ...state.options, ...changes }),
    move: inGame(play),
    record: inGame(record),
    charge: inGame(chargeExplain),
    apply: inGame(applyExplained),
    wait: inGame((game, time) => withClockAt(game, game.elapsed + time)),
    reload: inGame((game) => {
      const log = JSON.parse(JSON.stringify(game.log));
      return log.every(isEvent) ? gameFrom(game, log) : null;
    }),
  };
  for (const [action, ...given] of steps) state = actions[action](state, ...given);
  const { game } = state;
  const { board } = game;
  const again = play(gameFrom(game), together(...standingMoves(game.log)));
  return {
    digits: board.digits,
    notes: notesSeen(dealt.puzzle, board, state.options.autoNotes).map(digitsOf),
    colours: board.marks.map(({ colour }) => colour),
    own_cages: board.ownCages,
    mistakes: game.mistakes,
    hints: game.hints,
    can_undo: Boolean(game.past),
    can_redo: Boolean(game.future),
    paid: stillPaid(game),
    remark: state.remark?.key,
    sent: logToSend(game),
    standing_moves_give_it: lookAlike(again.board, board),
  };
}"""


def played(rules, dealt, steps, **options):
    """Cells in a step may be named, as "D1". So they are in `notes_in` and `digit_in`."""

    def numbered(value):
        if isinstance(value, list | tuple):
            return [numbered(each) for each in value]
        return CELL.get(value, value) if isinstance(value, str) else value

    options = {"expert": True, "showMistakes": True, "autoNotes": False, **options}
    game = SimpleNamespace(**rules(PLAY, [dealt, numbered(steps), options]))
    game.board = [[game.digits[cell], game.notes[cell]] for cell in CELLS]
    game.notes_in = lambda name: game.notes[CELL[name]]
    game.digit_in = lambda name: game.digits[CELL[name]]
    return game

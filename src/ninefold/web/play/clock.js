// Measures play by summing monotonic intervals, never by counting ticks.

/** A visible page that was not heard from for this long was asleep. */
const ASLEEP = 30_000;

export class Clock {
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #game;

  /** `add` takes time played and gives the total. `tick` comes as that passes each second.
   * @param {{add: (milliseconds: number) => number, tick: () => void}} game */
  constructor(game) {
    this.#game = game;
  }

  /** Starts or stops it, and tells whether it was running.
   * @param {boolean} running */
  run(running) {
    const was = this.#since !== null;
    if (running === was) return was;
    this.read();
    clearTimeout(this.#timer);
    this.#since = running ? performance.now() : null;
    if (running) this.#awaitSecond();
    return was;
  }

  /** Hands over the time since the last reading, and gives the total. */
  read() {
    if (this.#since === null) return 0;
    const passed = Math.floor(performance.now() - this.#since);
    this.#since += passed;
    return this.#game.add(passed < ASLEEP ? passed : 0);
  }

  #awaitSecond() {
    const total = this.read();
    this.#timer = setTimeout(
      () => {
        this.#awaitSecond();
        this.#game.tick();
      },
      1000 - (total % 1000),
    );
  }
}

// Measures play by summing monotonic intervals, never by counting ticks.

/** A visible page that was not heard from for this long was asleep. */
const ASLEEP = 30_000;

export class Clock {
  /** When it was last read, while it runs. @type {number | null} */
  #since = null;
  #timer = 0;
  #game;

  /** `elapsed` gives the game's time, and `tick` is called as that passes each second.
   * @param {{elapsed: () => number, tick: () => void}} game */
  constructor(game) {
    this.#game = game;
  }

  /** Starts or stops it. Time that was not taken before a stop is dropped.
   * @param {boolean} running */
  run(running) {
    if (running === (this.#since !== null)) return;
    clearTimeout(this.#timer);
    this.#since = running ? performance.now() : null;
    if (running) this.#awaitSecond();
  }

  /** The whole milliseconds played since it was last asked. */
  take() {
    if (this.#since === null) return 0;
    const passed = Math.floor(performance.now() - this.#since);
    this.#since += passed;
    return passed < ASLEEP ? passed : 0;
  }

  #awaitSecond() {
    const onSecond = () => {
      this.#game.tick();
      if (this.#since !== null) this.#awaitSecond();
    };
    this.#timer = setTimeout(onSecond, 1000 - (this.#game.elapsed() % 1000));
  }
}

// Measures play by summing monotonic intervals, never by counting ticks.

/** A visible page that was not heard from for this long was asleep. */
const ASLEEP = 30_000;

export class Clock {
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #add;

  /** @param {(milliseconds: number) => number} add Takes time played, and gives the total. */
  constructor(add) {
    this.#add = add;
  }

  /** Starts or stops it, and tells whether it was running.
   * @param {boolean} running */
  run(running) {
    const was = this.#since !== null;
    if (running === was) return was;
    this.#since ??= performance.now();
    this.read();
    if (!running) {
      this.#since = null;
      clearTimeout(this.#timer);
    }
    return was;
  }

  /** Hands over the time since the last reading. */
  read() {
    if (this.#since === null) return;
    const passed = Math.floor(performance.now() - this.#since);
    this.#since += passed;
    const total = this.#add(passed < ASLEEP ? passed : 0);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), 1000 - (total % 1000));
  }
}

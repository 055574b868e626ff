// Holds a state while it is played, and tells those who watch of each change.
/** @import { Change, State } from "../game/state.js" */

/** @typedef {(now: State, before: State) => void} Watcher */

export class Session {
  /** @type {Set<Watcher>} */
  #watchers = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Change} change */
  act(change) {
    const before = this.state;
    this.state = change(before);
    // A watcher may act in its turn, so each is given the state as it then is.
    if (this.state !== before) for (const watcher of this.#watchers) watcher(this.state, before);
  }

  /** Watchers are called in the order in which they began to watch.
   * @param {Watcher} watcher @param {AbortSignal} [signal] Ends the watching. */
  addWatcher(watcher, signal) {
    if (signal?.aborted) return;
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
  }
}

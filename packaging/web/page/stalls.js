// A download that has stalled never fails, so only a clock can tell.

const patience = 15_000;

export class StallWatch {
  #stalled;
  #timer;

  /** Calls `stalled` whenever there has been no progress for a while. */
  constructor(stalled) {
    this.#stalled = stalled;
    this.noteProgress();
  }

  noteProgress() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#stalled, patience);
  }

  end() {
    clearTimeout(this.#timer);
  }
}

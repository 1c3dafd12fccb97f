// Calls the game once for each of the display's frames, and not at all while it rests.

const usualFrame = 1000 / 60;

export class Loop {
  #frame;
  #request = null;
  #lastTime = null;
  #isStopped = false;

  /** `frame(elapsed)` takes milliseconds, and returns whether it wants another. */
  constructor(frame) {
    this.#frame = frame;
  }

  get isStopped() {
    return this.#isStopped;
  }

  wake() {
    if (!this.#isStopped) this.#request ??= requestAnimationFrame((time) => this.#run(time));
  }

  /** For good. */
  stop() {
    this.#isStopped = true;
    cancelAnimationFrame(this.#request);
  }

  #run(time) {
    this.#request = null;
    const wantsAnother = this.#frame(this.#lastTime === null ? usualFrame : time - this.#lastTime);
    this.#lastTime = wantsAnother ? time : null;
    if (wantsAnother) this.wake();
  }
}

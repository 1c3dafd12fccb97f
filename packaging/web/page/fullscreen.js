// The full-screen setting. A player who leaves by the browser's own means is not taken back until they set it again.

export class Fullscreen {
  #isWanted = false;
  #isDue = false;

  setWanted(isWanted) {
    if (this.#isWanted === isWanted) return;
    this.#isWanted = this.#isDue = isWanted;
    if (!isWanted && document.fullscreenElement) document.exitFullscreen();
  }

  /** Only during a gesture. */
  enterIfDue() {
    if (!this.#isDue) return;
    this.#isDue = false;
    document.documentElement.requestFullscreen?.().catch(() => (this.#isDue = this.#isWanted));
  }
}

// Keeps the full-screen setting and the browser in step.

export class Fullscreen {
  #isWanted = false;
  #left;

  /** `left()` says that the player has left by the browser's own means, or that the browser has no full screen. */
  constructor(left) {
    this.#left = left;
    document.addEventListener('fullscreenchange', () => this.#isWanted && !document.fullscreenElement && this.#follow());
  }

  setWanted(isWanted) {
    if (this.#isWanted && !isWanted && document.fullscreenElement) document.exitFullscreen();
    this.#isWanted = isWanted;
  }

  /** Only during a gesture. The end of a drag does not count as one, but a later tap will. */
  enterIfWanted() {
    if (!this.#isWanted || document.fullscreenElement) return;
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    else this.#follow();
  }

  #follow() {
    this.#isWanted = false;
    this.#left();
  }
}

// Tilt, and the screen's staying awake: a game that is played by tilting is not touched for long.

// Apple's browsers report the opposite of the standard's acceleration.
const sign = navigator.vendor.startsWith('Apple') ? -1 : 1;

/** The sideways part of a reading, whose axes do not turn with the display. */
function acrossDisplay({ x, y }) {
  // An iPad counts screen.orientation from landscape, but its sensors and window.orientation from portrait.
  const degrees = sign < 0 ? window.orientation ?? 0 : screen.orientation.angle;
  const angle = (degrees * Math.PI) / 180;
  return sign * (x * Math.cos(angle) - y * Math.sin(angle));
}

export class Tilt {
  #isWanted = false;
  #isAnswered = false;
  #isRefused = !('DeviceMotionEvent' in window);
  #listener;
  #missed;

  /** `missed(true)` says that tilt is wanted and cannot be had. */
  constructor({ report, missed }) {
    this.#missed = () => missed(this.#isWanted && this.#isRefused);
    this.#listener = ({ accelerationIncludingGravity: reading }) => {
      if (Number.isFinite(reading?.x)) report(acrossDisplay(reading));
    };
  }

  setWanted(isWanted) {
    if (this.#isWanted === isWanted) return;
    this.#isWanted = isWanted;
    (isWanted ? addEventListener : removeEventListener)('devicemotion', this.#listener);
    this.#missed();
  }

  /** Only during a gesture. iOS sends nothing until the player has agreed. */
  async askIfWanted() {
    if (!this.#isWanted || this.#isAnswered || !window.DeviceMotionEvent?.requestPermission) return;
    this.#isAnswered = true;
    try {
      this.#isRefused = (await DeviceMotionEvent.requestPermission()) === 'denied';
      this.#missed();
    } catch {
      this.#isAnswered = false; // The end of a drag does not count as a gesture; a later tap will.
    }
  }
}

let wakeLock = null;

export function keepAwake(isWanted) {
  if (isWanted === (wakeLock !== null)) return;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isWanted ? Promise.resolve(navigator.wakeLock?.request('screen')).catch(() => null) : null;
}

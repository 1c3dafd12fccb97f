// Joins the compiled game to the page's devices, storage and clock.
import { followLanguage, showGame, showPlaying, showStop, showWarning, warnBriefly } from './curtain.js';
import { Files } from './files.js';
import { Fullscreen } from './fullscreen.js';
import { Keyboard } from './keyboard.js';
import { challengeLink, launch, noteWhetherInRun } from './launch.js';
import { Loop } from './loop.js';
import { Records } from './records.js';
import { keepAwake, Tilt } from './sensors.js';

// SDL listens to these itself. A resting game need only be woken to read them.
const wakingEvents = ['touchstart', 'touchmove', 'touchcancel', 'mousedown', 'mousemove', 'wheel', 'keyup', 'resize',
  'focus', 'gamepadconnected'];
const gestures = ['touchend', 'mouseup', 'keydown'];

const isShortcut = ({ key, ctrlKey, metaKey }) => ['F5', 'F12'].includes(key) || ((ctrlKey || metaKey) && /^\w$/.test(key));
// Safari has ended the composition by the time it reports the Return that confirms it, but keeps this code.
const isForInputMethod = ({ isComposing, keyCode }) => isComposing || keyCode === 229;

export class Session {
  #game;
  #loop = new Loop((elapsed) => this.#frame(elapsed));
  #tilt = new Tilt({
    report: (x) => this.#send('game_tilt', x),
    missed: (isMissed) => showWarning('cannotTilt', isMissed),
  });
  #fullscreen = new Fullscreen(() => this.#send('game_follow_out_of_fullscreen'));
  #keyboard = new Keyboard({
    type: (text, isDraft) => this.#send('game_type', text, isDraft),
    erase: () => this.#send('game_erase'),
  });
  #files;
  #records;
  #title;

  constructor(game) {
    this.#game = game;
    this.#files = new Files(game.FS, (paths) => this.#send('game_drop', paths.join('\n')));
    this.#records = new Records(game.FS, {
      displaced: () => {
        noteWhetherInRun(this.state());
        this.stop('elsewhere', 'playHere');
      },
      saving: (error) => showWarning('cannotSave', error, error),
    });
    game.page = {
      openFilePicker: (mediaTypes) => this.#files.openPicker(mediaTypes),
      download: (path) => this.#files.download(path),
      copyChallenge: (code) => this.#copy(challengeLink(code)),
      setTextField: (field) => this.#keyboard.setField(field),
      wish: (keepsAwake, sensesTilt, fullscreen) => {
        keepAwake(keepsAwake);
        showPlaying(keepsAwake);
        this.#tilt.setWanted(sensesTilt);
        this.#fullscreen.setWanted(fullscreen);
      },
    };
  }

  /** Whether the game started and has drawn its first frame. */
  async start() {
    await this.#restoreRecords();
    const refused = launch((flags) => this.#game.callMain(flags));
    if (!refused) return false;
    if (refused.length > 0) warnBriefly('badLink', refused.join(', '));
    noteWhetherInRun(this.state());
    // SDL has just enlarged the window to the game's smallest, which a phone's screen may be below.
    this.#fitCanvas();
    this.#frame(0);
    if (!this.#loop.isStopped) showGame();
    this.#listen();
    this.wake();
    return true;
  }

  wake() {
    this.#loop.wake();
  }

  stop(reason, action, detail) {
    if (this.#loop.isStopped) return;
    this.#loop.stop();
    this.#sound.close();
    keepAwake(false);
    showStop(reason, action, detail);
  }

  state() {
    return JSON.parse(this.#game.ccall('game_state', 'string'));
  }

  get #sound() {
    return this.#game.SDL2.audioContext;
  }

  /** Waits until they can be read, unless the player would rather do without them. */
  #restoreRecords() {
    return new Promise((resolve, reject) => {
      const doWithout = () => {
        this.#records.letGo();
        showWarning('unsaved', true);
        resolve();
      };
      this.#records.restore((error) => showStop('cannotOpen', 'playUnsaved', error, doWithout)).then(resolve, reject);
    });
  }

  #frame(elapsed) {
    const wantsAnother = this.#game._game_frame(elapsed);
    this.#records.saveChanges();
    if (!wantsAnother) this.#files.forgetDropped();
    // The game's title is in its language, and is cheaper to look at than its state.
    if (this.#title !== document.title) followLanguage(this.state().language);
    this.#title = document.title;
    return wantsAnother;
  }

  /** SDL measures the canvas only on this event, which an iPad may send before the layout has followed a turn. */
  #fitCanvas() {
    dispatchEvent(new UIEvent('resize'));
  }

  /** Browsers offer the clipboard only over HTTPS, and only during a gesture. */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      warnBriefly('notCopied', text);
    }
  }

  #send(name, ...values) {
    if (this.#loop.isStopped) return;
    this.#game.ccall(name, null, values.map((value) => typeof value), values);
    this.wake();
  }

  #listen() {
    const { canvas } = this.#game;
    for (const name of wakingEvents) addEventListener(name, () => this.wake(), { passive: true });
    for (const name of gestures) addEventListener(name, () => this.#answerGesture());
    document.addEventListener('visibilitychange', () => this.#setVisible(!document.hidden));
    addEventListener('pagehide', () => this.#setVisible(false));
    addEventListener('blur', () => this.#settle(false));
    // SDL would swallow the browser's own shortcuts, and act on keys that are meant for an input method.
    const keepFromGame = (event) => (isShortcut(event) || isForInputMethod(event)) && event.stopImmediatePropagation();
    addEventListener('keydown', keepFromGame, { capture: true });
    new ResizeObserver(() => this.#fitCanvas()).observe(canvas);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // A tablet that is short of memory takes the context from a hidden page, and SDL cannot make another.
    canvas.addEventListener('webglcontextlost', () => {
      this.#settle(false);
      this.stop('failed', 'retry');
    });
  }

  #answerGesture() {
    if (this.#loop.isStopped) return;
    if (this.#sound.state !== 'running') this.#sound.resume();
    this.#send('game_take_events');
    this.#tilt.askIfWanted();
    this.#fullscreen.enterIfWanted(); // After the asking, since this uses the gesture up.
  }

  #setVisible(isVisible) {
    if (this.#loop.isStopped) return;
    this.#settle(isVisible);
    if (isVisible) this.#records.checkClaim();
    this.#sound[isVisible ? 'resume' : 'suspend']();
  }

  #settle(hasFocus) {
    if (this.#loop.isStopped) return;
    this.#send('game_set_visible', hasFocus);
    this.#records.saveChanges();
    if (hasFocus) return;
    this.#records.prepareToGo();
    noteWhetherInRun(this.state());
  }
}

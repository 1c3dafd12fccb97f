// One tab of the game, worked by fingers. It reads the game's state only to find buttons and see results.
import { setTimeout as sleep } from 'node:timers/promises';
import { calling } from './browser.mjs';

export const screens = { landscape: { width: 1080, height: 810 }, portrait: { width: 810, height: 1080 } };

export const dataFile = '/libsdl/arcade5/arcade5.db';

/** What `read` gives once that is true. */
export async function eventually(read, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(60)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`waited in vain for ${read}`);
}

export const buttonIn = ({ buttons }, id) => buttons.find((button) => button.id === id);

/** Runs in the page. Null if it cannot be seen. */
function visibleText(id) {
  const element = document.getElementById(id);
  return element?.checkVisibility({ visibilityProperty: true }) ? element.textContent : null;
}

export class Tablet {
  /** `label` begins the names of its screenshots. */
  constructor(tab, label) {
    Object.assign(this, { tab, label });
  }

  look = (expression) => this.tab.look(expression);
  touch = (id, point) => this.tab.touch(id, point);
  lift = (id) => this.tab.lift(id);

  /** Waits until the expression is true, in this page or one that is on its way. */
  sees(expression) {
    return eventually(() => this.look(`Boolean(${expression})`).catch(() => false))
      .catch(() => this.#fail(expression));
  }

  textOf(id) {
    return this.look(calling(visibleText, id));
  }

  reads(id, words) {
    return this.sees(`${calling(visibleText, id)}?.includes(${JSON.stringify(words)})`);
  }

  async started() {
    await this.sees('window.arcade || !document.getElementById("reload").hidden');
    if (!(await this.look('"arcade" in window'))) throw new Error(await this.textOf('message'));
  }

  /** Waits until the whole game has come, and is kept for playing offline. */
  downloaded() {
    return this.sees('performance.getEntriesByName("loaded").length && navigator.serviceWorker.controller && note.hidden');
  }

  async reload() {
    await this.tab.reload();
    await this.started();
  }

  /** Taps one of the page's own elements. */
  async tapOn(id) {
    await eventually(async () => (await this.textOf(id)) !== null);
    const { x, y, width, height } = await this.look(`document.getElementById('${id}').getBoundingClientRect().toJSON()`);
    await this.tap({ x: x + width / 2, y: y + height / 2 });
  }

  async reloadBy(id) {
    const before = await this.look('performance.timeOrigin');
    await this.tapOn(id);
    await this.sees(`performance.timeOrigin !== ${before}`);
  }

  /** Takes the records back from another tab. */
  async playHere() {
    await this.reads('reload', 'Play here');
    await this.reloadBy('reload');
    await this.started();
  }

  state() {
    return this.look('arcade.state()');
  }

  /** The first state that passes `test`. `meanwhile` is done before each look. */
  async until(test, meanwhile = () => {}) {
    let state;
    await eventually(async () => test((await meanwhile(), (state = await this.state()))))
      .catch((error) => this.#fail(`${test} in ${JSON.stringify(state)}`, error));
    return state;
  }

  shows(screen) {
    return this.until((state) => state.screen === screen);
  }

  async tap(point, finger = 0) {
    await this.touch(finger, point);
    await this.lift(finger);
  }

  async press(id, finger = 0) {
    const find = (state) => buttonIn(state, id);
    await this.until(find);
    await sleep(400); // Dialogs ease in.
    const [x, y, width, height] = find(await this.state()).rect;
    await this.tap({ x: x + width / 2, y: y + height / 2 }, finger);
  }

  /** A point of the field, by shares of its size. */
  async inField(across, down) {
    const [x, y, width, height] = (await this.state()).field;
    return { x: x + width * across, y: y + height * down };
  }

  /** Leaves finger 0 down. */
  async drag(from, to) {
    const [start, end] = [await this.inField(...from), await this.inField(...to)];
    for (const share of [0, 0.3, 0.6, 1])
      await this.touch(0, { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
  }

  /** From the menu, pressing `choices` on the ready screen. */
  async start(game, ...choices) {
    for (const id of [game, ...choices, 'play']) await this.press(id);
    return this.shows('playing');
  }

  async leave() {
    await this.press('pause');
    await this.press('menu');
    await this.shows('menu');
  }

  /** Playwright keeps every page visible, so this says what a browser would. */
  hide() {
    return this.look(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  }

  /** Turns the screen, and with it the sensors' axes. */
  turn(side) {
    const screenOrientation = { type: `${side}Primary`, angle: side === 'landscape' ? 90 : 0 };
    const metrics = { ...screens[side], deviceScaleFactor: 2, mobile: true, screenOrientation };
    return this.tab.devtools.send('Emulation.setDeviceMetricsOverride', metrics);
  }

  screenshot(name) {
    return this.tab.screenshot(`${process.env.SCREENSHOTS}/${this.label}-${name}.png`, this.scale);
  }

  scale = 'css';

  async #fail(awaited, cause) {
    await this.screenshot('failure');
    throw new Error(`waited in vain for ${awaited}`, { cause });
  }
}

// One tab of the game, worked by fingers. It reads the game's state only to find buttons and see results.
import { setTimeout as sleep } from 'node:timers/promises';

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

export class Tablet {
  #fingers = new Map();

  /** `label` begins the names of its screenshots. */
  static async open(context, address, label) {
    const page = await context.newPage();
    const tablet = Object.assign(new Tablet(), { page, label, device: await context.newCDPSession(page) });
    await page.goto(address);
    await tablet.started();
    return tablet;
  }

  async started() {
    await eventually(() => this.look('"arcade" in window || document.getElementById("reload")?.hidden === false'));
    if (!(await this.look('"arcade" in window'))) throw new Error(await this.page.textContent('#message'));
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Takes the records back from another tab. */
  async playHere() {
    await Promise.all([this.page.waitForEvent('load'), this.page.getByText('Play here').tap()]);
    await this.started();
  }

  /** Unlike Playwright's own `evaluate`, this does not count as the player's gesture. */
  async look(expression) {
    const answer = await this.device.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    return answer.result.value;
  }

  state() {
    return this.look('arcade.state()');
  }

  /** The first state that passes `test`. `meanwhile` is done before each look. */
  async until(test, meanwhile = () => {}) {
    let state;
    await eventually(async () => test((await meanwhile(), (state = await this.state())))).catch(async (error) => {
      await this.screenshot('failure');
      throw new Error(`waited in vain for ${test} in ${JSON.stringify(state)}`, { cause: error });
    });
    return state;
  }

  shows(screen) {
    return this.until((state) => state.screen === screen);
  }

  /** Puts a finger down, or moves it. */
  touch(id, point) {
    const type = this.#fingers.has(id) ? 'touchMove' : 'touchStart';
    this.#fingers.set(id, { id, ...point });
    return this.device.send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#fingers.values()] });
  }

  lift(id) {
    const touchPoints = [this.#fingers.get(id)];
    this.#fingers.delete(id);
    return this.device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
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

  /** Playwright keeps every page visible, so this says what the browser would. */
  hide() {
    return this.look(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  }

  /** Turns the screen, and with it the sensors' axes. */
  turn(side) {
    const screenOrientation = { type: `${side}Primary`, angle: side === 'landscape' ? 90 : 0 };
    const metrics = { ...screens[side], deviceScaleFactor: 2, mobile: true, screenOrientation };
    return this.device.send('Emulation.setDeviceMetricsOverride', metrics);
  }

  screenshot(name) {
    return this.page.screenshot({ path: `${process.env.SCREENSHOTS}/web-${this.label}-${name}.png`, scale: this.scale });
  }

  scale = 'css';
}

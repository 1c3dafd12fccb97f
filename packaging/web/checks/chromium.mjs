// Chromium, through Playwright. firefox.mjs has the same `launch`, and tabs with the same methods.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const { chromium } = createRequire(import.meta.url)('playwright-core');

class Tab {
  #fingers = new Map();

  /** `page` and `devtools` serve the checks that only Chromium can run. */
  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
  }

  visit = (address) => this.page.goto(address);
  reload = () => this.page.reload();
  back = () => this.page.goBack();
  close = () => this.page.close();
  resize = (size) => this.page.setViewportSize(size);
  screenshot = (path, scale) => this.page.screenshot({ path, scale });
  pressWithControl = (key) => this.page.keyboard.press(`Control+${key}`);
  type = (text) => this.devtools.send('Input.insertText', { text });

  /** Unlike Playwright's own `evaluate`, this does not count as the player's gesture. */
  async look(expression) {
    const answer = await this.devtools.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    return answer.result.value;
  }

  /** Puts a finger down, or moves it. */
  touch(id, point) {
    const type = this.#fingers.has(id) ? 'touchMove' : 'touchStart';
    this.#fingers.set(id, { id, ...point });
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#fingers.values()] });
  }

  lift(id) {
    const touchPoints = [this.#fingers.get(id)];
    this.#fingers.delete(id);
    return this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** Answers the picker that `act` opens. */
  async pick(act, paths) {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await picker.setFiles(paths);
  }

  /** The file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}

/** `device` has Playwright's options. `listener` hears of what pages throw, log and request. */
export async function launch(device, listener) {
  // A profile on disk, as a player has: the other kind is private browsing, which installs nothing.
  const context = await chromium.launchPersistentContext('', {
    ...device,
    executablePath: process.env.CHROMIUM,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
      '--no-first-run', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
  });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (fault) => listener.threw(fault.error().stack));
  context.on('console', (message) => listener.logged(message.text()));
  context.on('request', (request) => listener.requested(request.url()));
  return {
    context,
    newTab: () => context.newPage().then(async (page) => new Tab(page, await context.newCDPSession(page))),
    beforeEachPage: (script) => context.addInitScript(script),
    [Symbol.asyncDispose]: () => context.close(),
  };
}

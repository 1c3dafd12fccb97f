// Firefox, through WebDriver BiDi. chromium.mjs says what the methods do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { BidiSession, plainValue } from './bidi.mjs';

const controlKey = '\uE009';
const stroke = (value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }];

class Tab {
  static #front;
  #session;
  #context;
  #fingers = new Set();

  constructor(session, context) {
    this.#session = session;
    this.#context = context;
    Tab.#front = this;
  }

  visit = (url) => this.#send('browsingContext.navigate', { url, wait: 'complete' });
  reload = () => this.#sendInFront('browsingContext.reload', { wait: 'complete' });
  back = () => this.#send('browsingContext.traverseHistory', { delta: -1 });
  close = () => this.#send('browsingContext.close');
  resize = (viewport) => this.#send('browsingContext.setViewport', { viewport });
  type = (text) => this.#pressKeys([...text].flatMap(stroke));
  pressWithControl = (key) => this.#pressKeys(stroke(controlKey).toSpliced(1, 0, ...stroke(key)));

  async screenshot(path) {
    await writeFile(path, (await this.#send('browsingContext.captureScreenshot')).data, 'base64');
  }

  async look(expression) {
    const answer = await this.#session.send('script.evaluate', { expression, target: { context: this.#context }, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
    return plainValue(answer.result);
  }

  touch(id, point) {
    const landing = this.#fingers.has(id) ? [] : [{ type: 'pointerDown', button: 0 }];
    this.#fingers.add(id);
    return this.#moveFinger(id, [{ type: 'pointerMove', ...point }, ...landing]);
  }

  lift(id) {
    this.#fingers.delete(id);
    return this.#moveFinger(id, [{ type: 'pointerUp', button: 0 }]);
  }

  async pick(act, files) {
    const { element } = await this.#session.eventAfter(act, 'input.fileDialogOpened');
    await this.#send('input.setFiles', { element, files });
  }

  async download(act) {
    const { filepath } = await this.#session.eventAfter(act, 'browsingContext.downloadEnd');
    return { name: filepath.split('/').pop(), bytes: await readFile(filepath) };
  }

  #send(method, params) {
    return this.#session.send(method, { context: this.#context, ...params });
  }

  /** A tab behind another is truly hidden, and gets no frames. */
  async #sendInFront(method, params) {
    if (Tab.#front !== this) await this.#send('browsingContext.activate');
    Tab.#front = this;
    return this.#send(method, params);
  }

  #moveFinger(id, actions) {
    const finger = { type: 'pointer', id: `finger ${id}`, parameters: { pointerType: 'touch' }, actions };
    return this.#sendInFront('input.performActions', { actions: [finger] });
  }

  #pressKeys(actions) {
    return this.#sendInFront('input.performActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}

/** Runs in the page. Firefox's own log does not tell these from the failures that a page has handled. */
function logUncaught() {
  addEventListener('error', ({ message }) => console.error(`Uncaught ${message}`));
  addEventListener('unhandledrejection', ({ reason }) => console.error(`Uncaught ${reason}`));
}

async function start(profile, locale) {
  const preferences = {
    'intl.accept_languages': locale,
    'dom.w3c_touch_events.enabled': 1,
    'remote.bidi.dismiss_file_pickers.enabled': true, // One that stayed open would keep the next from opening.
    'network.dns.disabled': true, // The site has a number, and Firefox's own services have names.
    'network.manage-offline-status': false,
    'browser.download.folderList': 2,
    'browser.download.dir': profile,
    'browser.download.alwaysOpenPanel': false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await writeFile(`${profile}/user.js`, lines.join(''));
  const child = spawn(process.env.FIREFOX, ['--headless', '--remote-debugging-port=0', '--profile', profile],
    { stdio: ['ignore', 'ignore', 'pipe'] });
  for await (const line of createInterface({ input: child.stderr })) {
    const [address] = line.match(/ws:\/\/\S+/) ?? [];
    if (address) return { child, address };
  }
  throw new Error('Firefox did not start');
}

export async function launch({ viewport, locale = 'en' }, listener) {
  const profile = await mkdtempDisposable(`${tmpdir()}/firefox-`);
  const { child, address } = await start(profile.path, locale);
  child.stderr.resume();
  const session = await BidiSession.open(address,
    ['log.entryAdded', 'network.beforeRequestSent', 'input.fileDialogOpened', 'browsingContext.downloadEnd']);
  session.on('log.entryAdded', ({ text }) => listener[text.startsWith('Uncaught') ? 'threw' : 'logged'](text));
  session.on('network.beforeRequestSent', ({ context, request }) => context && listener.requested(request.url));
  const beforeEachPage = (script) => session.send('script.addPreloadScript', { functionDeclaration: `() => { ${script} }` });
  await beforeEachPage(`(${logUncaught})()`);
  return {
    async newTab() {
      const tab = new Tab(session, (await session.send('browsingContext.create', { type: 'tab' })).context);
      if (viewport) await tab.resize(viewport);
      return tab;
    },
    beforeEachPage,
    async [Symbol.asyncDispose]() {
      await Promise.all([once(child, 'exit'), session.send('browser.close')]);
      await profile.remove();
    },
  };
}

// How the data file gets to IndexedDB, and what happens when it cannot.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { calling, idleTab } from './browser.mjs';
import { storeLargeThemes } from './files.mjs';
import { scoreAtBrick, scoresIn, scoresOf } from './records.mjs';
import { dataFile, eventually } from './tablet.mjs';

const quotaMemory = 31_000; // For this long Chromium trusts the room that it last found.

/** Runs in the page. It counts the bytes that are put, and fails as `storage.fault` says. */
function watchStorage() {
  if (!isSecureContext) return; // A new tab begins blank.
  const storage = (window.storage = { bytes: 0, connections: [], fault: sessionStorage.fault });
  const follow = (kind, name, after) => {
    const original = kind.prototype[name];
    kind.prototype[name] = function (...values) {
      const request = original.apply(this, values);
      after(request, ...values);
      return request;
    };
  };
  const abortAfter = (request) => request.addEventListener('success', () => request.transaction.abort());
  follow(IDBFactory, 'open', (request) => {
    if (storage.fault === 'open') throw new DOMException('The storage server is gone.', 'UnknownError');
    request.addEventListener('success', () => storage.connections.push(request.result));
  });
  follow(IDBObjectStore, 'put', (request, value, key) => {
    storage.bytes += value.byteLength ?? JSON.stringify(value).length;
    if (storage.fault === 'write' && key === 'contents') abortAfter(request);
  });
  follow(IDBObjectStore, 'getAll', (request) => storage.fault === 'read' && abortAfter(request));
}

/** Runs in the page. Whether IndexedDB holds the very bytes of the file, and nothing past its end. */
async function isStored(file) {
  const { Database } = await import(new URL('database.js', location));
  const { blocks } = await new Database().transact((stored) => stored.read());
  const stored = await new Blob(blocks.filter(({ name }) => file.endsWith(name)).map(({ bytes }) => bytes)).arrayBuffer();
  return indexedDB.cmp(stored, arcade.game.FS.readFile(file)) === 0;
}

const lookIfStored = (tablet) => tablet.look(calling(isStored, dataFile));
const becomesStored = (tablet) => eventually(() => lookIfStored(tablet));
const warns = (tablet, words) => tablet.reads('warning', words);

async function earnScore(tablet) {
  await scoreAtBrick(tablet);
  await tablet.leave();
}

export async function savesLittle({ open, browser }) {
  await browser.beforeEachPage(calling(watchStorage));
  const tablet = await open();
  await storeLargeThemes(tablet);
  await becomesStored(tablet);
  const size = () => tablet.look(`arcade.game.FS.stat('${dataFile}').size`);
  const before = await size();
  await tablet.reload();
  assert((await size()) >= before);
  await tablet.start('thunder');
  const { tick } = await tablet.until(({ tick }) => tick >= 600);
  await tablet.press('pause');
  await becomesStored(tablet);
  const perSecond = (await tablet.look('storage.bytes')) / (tick / 60);
  console.log(`with a file of ${(before / 1e6).toFixed(1)} MB, a second of play writes ${Math.round(perSecond / 1000)} kB`);
  assert(perSecond > 0 && perSecond < 100_000);
}

export async function savesAgain({ open, browser, site }) {
  await browser.beforeEachPage(calling(watchStorage));
  const tablet = await open();
  const origin = new URL(site.address).origin;
  const setFault = (fault) => tablet.look(`storage.fault = '${fault}'`);
  const setQuota = (quotaSize) => tablet.tab.devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  const killConnections = () => tablet.look('storage.connections.forEach((connection) => connection.close())');
  const fullStore = { cause: 'storage is full', begin: () => setQuota(1).then(() => sleep(quotaMemory)), end: () => setQuota(undefined) };
  const troubles = [
    ...(tablet.tab.devtools ? [fullStore] : []),
    { cause: 'the browser broke off', begin: () => setFault('write'), end: () => setFault('') },
    { cause: 'The storage server is gone', begin: () => setFault('open').then(killConnections), end: () => setFault('') },
  ];
  for (const { cause, begin, end } of troubles) {
    await begin();
    await earnScore(tablet);
    await warns(tablet, cause);
    await tablet.screenshot('cannot-save');
    await sleep(1000);
    await end(); // Nothing is played from here on.
    await tablet.sees('warning.hidden');
    assert(await lookIfStored(tablet), cause);
  }
  await tablet.reload();
  assert.equal((await scoresOf(tablet)).length, troubles.length);
}

export async function outlivesClearing({ open, site }) {
  const tablet = await open();
  await earnScore(tablet);
  await tablet.tab.devtools.send('Storage.clearDataForOrigin', { origin: new URL(site.address).origin, storageTypes: 'indexeddb' });
  await earnScore(tablet);
  await becomesStored(tablet);
  await tablet.reload();
  assert.equal((await scoresOf(tablet)).length, 2);
}

export async function waitsToRead({ open, browser }) {
  await browser.beforeEachPage(calling(watchStorage));
  const tablet = await open();
  await earnScore(tablet);
  const scores = await scoresOf(tablet);
  const reloadWith = async (fault) => {
    await tablet.look(`sessionStorage.fault = '${fault}'`);
    await tablet.tab.reload();
  };
  for (const fault of ['open', 'read']) {
    await reloadWith(fault);
    await tablet.reads('message', 'Your records cannot be opened');
    await tablet.screenshot('cannot-read');
    await tablet.look('storage.fault = ""');
    await eventually(() => tablet.look('"arcade" in window'));
    assert.deepEqual(await scoresOf(tablet), scores);

    await reloadWith(fault);
    await tablet.reads('reload', 'Play without saving');
    await tablet.tapOn('reload');
    await tablet.sees('curtain.hidden');
    await tablet.look('storage.fault = ""');
    await tablet.started();
    await earnScore(tablet);
    await warns(tablet, 'Nothing is saved');
    await reloadWith('');
    await tablet.started();
    assert.deepEqual(await scoresOf(tablet), scores);
  }
}

/** Runs in a page. Stores a data file as Arcade Five 0.1 did. */
function storeWhole(base64) {
  const bytes = Uint8Array.fromBase64(base64);
  const request = indexedDB.open('arcade5');
  request.onupgradeneeded = () => request.result.createObjectStore('records').put([['arcade5.db', bytes]], 'files');
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

export async function opensWholeFiles({ open, browser, site }) {
  const bytes = readFileSync(process.env.RELEASED_DATA);
  const tab = await idleTab(browser, site);
  const scores = await scoresIn(tab, bytes);
  assert(scores.length > 0);
  await tab.look(calling(storeWhole, bytes.toBase64()));

  const tablet = await open();
  for (const visit of ['as it was left', 'in blocks']) {
    assert.deepEqual(await scoresOf(tablet), scores, visit);
    assert((await tablet.state()).buttons.some(({ id }) => id === 'continue'), visit);
    await eventually(() => tablet.look(`import(new URL('database.js', location)).then(({ Database }) =>
      new Database().transact((stored) => stored.contents())).then(({ id }) => id)`));
    await becomesStored(tablet);
    await tablet.reload();
  }
}

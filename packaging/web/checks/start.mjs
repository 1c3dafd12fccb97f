// What a first visit brings, over a good connection or a bad one.
import assert from 'node:assert/strict';
import { laterPacks } from './site.mjs';
import { buttonIn, eventually } from './tablet.mjs';

export async function loads({ visit, open, site }) {
  site.stalled = /^assets\./;
  const loading = await visit();
  await loading.sees('progress.value > 0.2');
  await loading.screenshot('loading');
  await loading.tapOn('licences');
  await loading.sees('location.pathname.endsWith("NOTICES.txt") && document.body.textContent.includes("emscripten")');
  await loading.tab.close();

  site.stalled = laterPacks;
  const tablet = await open();
  const state = await tablet.shows('menu');
  const bytes = await tablet.look('performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)');
  console.log(`the menu shows after ${(bytes / 1e6).toFixed(1)} MB`);
  assert(bytes > 1e6 && bytes <= 6e6 && !buttonIn(state, 'quit'));
  assert.equal(state.language, 'zh-Hans');
  await tablet.screenshot('chinese-menu');
}
loads.device = { locale: 'zh-CN' };

export async function installs({ open }) {
  const tablet = await open();
  await tablet.downloaded();
  assert.deepEqual((await tablet.tab.devtools.send('Page.getAppManifest')).errors, []);
  assert.deepEqual((await tablet.tab.devtools.send('Page.getInstallabilityErrors')).installabilityErrors, []);
}

export async function explainsFailedDownloads({ visit, site }) {
  site.broken = /^curtain\.js/;
  const tablet = await visit();
  assert.equal(await tablet.textOf('unstarted'), null, 'it gave up at once');
  await tablet.reads('unstarted', 'did not load');
  await tablet.screenshot('no-script');

  let button = 'unstarted';
  for (const file of [/^arcade5\.js/, /^records\.js/, /^code\./]) {
    site.broken = file;
    await tablet.reloadBy(button);
    await tablet.reads('message', 'could not be downloaded');
    button = 'reload';
  }

  Object.assign(site, { broken: null, stalled: /^assets\./ });
  await tablet.reloadBy('reload');
  await tablet.reads('message', 'The download has stopped');
  await tablet.reads('reload', 'Try again');
  await tablet.screenshot('stalled');
  site.stalled = /^music-menu/;
  site.resume();
  await tablet.sees('window.arcade && curtain.hidden');

  // This one is never resumed, so the page must ask again.
  await tablet.sees('navigator.serviceWorker.controller !== null');
  await eventually(() => site.sentBytes > 12e6);
  site.stalled = null;
  await tablet.downloaded();
}

export async function goesOfflineEarly({ open, site }) {
  Object.assign(site, { stalled: /^service-worker\.js/, broken: laterPacks });
  const tablet = await open();
  await tablet.reads('note', 'Still downloading');
  await tablet.screenshot('downloading');
  site.stalled = null;
  site.resume();
  await tablet.sees('navigator.serviceWorker.controller !== null');

  site.broken = /./;
  await tablet.reload();
  await tablet.reads('note', 'Still downloading');
  await tablet.start('fruit');
  assert.equal(await tablet.textOf('note'), null, 'the note is in the way of play');
  await tablet.leave();

  site.broken = null;
  await tablet.downloaded();
  site.close();
  await tablet.reload();
  await tablet.downloaded();
}

export async function staysChinese({ open, browser }) {
  await browser.beforeEachPage(`addEventListener('DOMContentLoaded', () => window.curtain &&
    (window.firstWords = [document.title, message.textContent, licences.textContent, document.documentElement.lang]))`);
  const tablet = await open();
  for (const id of ['settings', 'language-zh-Hant', 'language-zh-Hans', 'controls']) await tablet.press(id);
  await tablet.shows('controls');
  await tablet.screenshot('chinese-keys');
  const chinese = ['五合一街机', '正在加载…', '许可声明', 'zh-Hans'];
  await tablet.reload();
  assert.deepEqual(await tablet.look('firstWords'), chinese);

  const linked = await open('lang=en');
  assert.equal((await linked.look('firstWords'))[1], 'Loading…');
  await tablet.reads('message', '另一个标签页');

  const warned = await open('mode=none');
  assert.deepEqual(await warned.look('firstWords'), chinese, 'a link’s language outlasted its visit');
  await warned.reads('warning', '无法使用');
}

export async function followsLinks({ open }) {
  const links = [
    ['lang=zh-CN&utm_source=mail', { screen: 'menu', language: 'zh-Hans' }],
    ['lang=zh_tw', { language: 'zh-Hant' }],
    ['game=Fruit&tilt=1&autoplay=true', { screen: 'playing', game: 'fruit' }],
    ['mode=maze', { screen: 'menu' }, 'mode=maze'],
    ['seed=abc', { screen: 'menu' }, 'seed=abc'],
    ['game=snake&mode=maze&seed=abc&lang=fr', { game: 'snake', mode: 'maze', language: 'en' }, 'seed=abc, lang=fr'],
    ['game=thunder&stage=999&seed=7', { game: 'thunder', seed: 7 }, 'stage=999'],
    ['game=--help', { screen: 'menu' }, 'game=--help'],
    ['challenge=nonsense', { screen: 'menu' }, 'challenge=nonsense'],
  ];
  for (const [link, expected, refused] of links) {
    const tablet = await open(link);
    assert.partialDeepStrictEqual(await tablet.state(), expected, link);
    assert.equal(await tablet.textOf('warning'), refused ? `Part of the link could not be used: ${refused}` : null);
    if (refused) await tablet.screenshot('bad-link');
    await tablet.tab.close();
  }
}

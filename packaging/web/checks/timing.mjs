// Figures for docs/web.md. Nothing here has a limit to fail.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { calling, runGame } from './browser.mjs';
import { storeLargeThemes } from './files.mjs';
import { dataFile, eventually } from './tablet.mjs';

const games = ['plane', 'fruit', 'snake', 'brick', 'thunder'];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Runs in the page. Notes when a finger lifts, and when each frame starts and ends, and whether it wrote to `file`. */
function watchFrames(file) {
  const writtenAt = () => arcade.game.FS.stat(file).mtime.getTime();
  const frame = arcade.game._game_frame;
  window.drawn = [];
  addEventListener('touchend', ({ timeStamp }) => Object.assign(window, { lifted: timeStamp, drawn: [] }), true);
  arcade.game._game_frame = (elapsed) => {
    const [before, start] = [writtenAt(), performance.now()];
    const wantsAnother = frame(elapsed);
    drawn.push({ start, end: performance.now(), wrote: writtenAt() !== before });
    return wantsAnother;
  };
}

export async function speed({ open, site }) {
  const tablet = await open();
  const firstFrame = () => tablet.look('Math.round(performance.getEntriesByName("first-frame")[0].startTime)');
  const cold = await firstFrame();
  await tablet.downloaded();
  await tablet.reload();
  console.log(`web: starts in ${cold} ms, ${await firstFrame()} ms once installed`);

  const time = async (script) => {
    const flags = ['--game', 'thunder', '--autoplay', '--seed', '1', '--lang', 'en', '--script', '/script'];
    const run = async () => {
      await tablet.tab.visit(`${site.address}NOTICES.txt`);
      const { status, milliseconds } = await runGame(tablet.tab, flags, { '/script': `tick 1200\nframes 1 60\n${script}` });
      assert.equal(status, 0);
      return milliseconds;
    };
    return Math.min(await run(), await run(), await run());
  };
  console.log(`web: ${(((await time('frames 600 60')) - (await time(''))) / 600).toFixed(2)} ms a frame`);

  const live = await open('game=thunder&autoplay');
  await live.until(({ tick }) => tick > 600);
  await live.look(calling(watchFrames, dataFile));
  await sleep(10_000);
  const drawn = await live.look('drawn');
  const rate = ((drawn.length - 1) * 1000) / (drawn.at(-1).start - drawn[0].start);
  const work = median(drawn.map(({ start, end }) => end - start));
  console.log(`web, on the page: ${work.toFixed(1)} ms a frame, ${rate.toFixed(0)} frames a second`);
}
speed.device = { viewport: { width: 1280, height: 720 } };

/** The milliseconds that a profile spends in the page's own saving, and in what that calls. */
function timeInSaving({ nodes, samples, timeDeltas }) {
  const saving = new Set();
  for (const { id, callFrame, children = [] } of nodes) { // Callers come first.
    if (/\/(records|database)\.js$/.test(callFrame.url)) saving.add(id);
    if (saving.has(id)) for (const child of children) saving.add(child);
  }
  return sum(timeDeltas.filter((_, index) => saving.has(samples[index]))) / 1000;
}

export async function savingTime({ open }) {
  const tablet = await open();
  await storeLargeThemes(tablet);
  await tablet.start('thunder');
  await tablet.until(({ tick }) => tick > 300);
  await tablet.look(calling(watchFrames, dataFile));
  await tablet.tab.devtools.send('Profiler.enable');
  await tablet.tab.devtools.send('Profiler.setSamplingInterval', { interval: 200 });
  await tablet.tab.devtools.send('Profiler.start');
  await sleep(20_000);
  const [drawn, { profile }] = [await tablet.look('drawn'), await tablet.tab.devtools.send('Profiler.stop')];
  assert.equal((await tablet.state()).outcome, null);

  const times = (wrote) => drawn.filter((frame) => frame.wrote === wrote).map(({ start, end }) => end - start);
  const [saves, usual] = [times(true).length, median(times(false))];
  const [inSqlite, inPage] = [median(times(true)) - usual, timeInSaving(profile) / saves];
  const added = ((inSqlite + inPage) * saves) / drawn.length;
  console.log(`${saves} saves in ${drawn.length} frames: each ${inSqlite.toFixed(1)} ms in the game, ${inPage.toFixed(1)} ms in the page`);
  console.log(`${added.toFixed(3)} ms a frame, which is ${((100 * added) / usual).toFixed(1)}% of a frame's ${usual.toFixed(1)} ms of work`);
}
savingTime.device = speed.device;

/** What the page's thread does during `work`. Each event's `tdur` is its processor time, in microseconds. */
async function traceOf({ devtools }, work) {
  const events = [];
  const collect = ({ value }) => events.push(...value);
  await devtools.on('Tracing.dataCollected', collect).send('Tracing.start', { categories: '-*,devtools.timeline' });
  await work();
  await Promise.all([once(devtools, 'Tracing.tracingComplete'), devtools.send('Tracing.end')]);
  devtools.off('Tracing.dataCollected', collect);
  return events.toSorted((a, b) => a.ts - b.ts);
}

/**
 * From the lifted finger to the end of the next frame, or the longest of the next half second's frames if longer:
 * by the clock, and in processor time, which other programs hardly change.
 */
async function waitAfter(tablet, id) {
  const events = await traceOf(tablet.tab, async () => {
    await tablet.press(id);
    await eventually(() => tablet.look('drawn.length'));
    await sleep(500);
  });
  const isLifting = ({ name, args }) => name === 'EventDispatch' && args.data.type === 'touchend';
  const [lifting, ...later] = events.slice(events.findIndex(isLifting));
  const [first, ...rest] = later.filter(({ name }) => name === 'FireAnimationFrame').map(({ tdur = 0 }) => tdur);
  return {
    clock: await tablet.look('Math.max(drawn[0].end - lifted, ...drawn.map(({ start, end }) => end - start))'),
    processor: Math.max(lifting.tdur + first, ...rest) / 1000,
  };
}

/** Each is the first since the page loaded, so none of its pictures has been drawn yet. */
async function waitsInOneVisit(tablet) {
  const waits = {};
  await tablet.reload();
  await tablet.look(calling(watchFrames, dataFile));
  for (const game of games) {
    waits[`${game}, ready screen`] = await waitAfter(tablet, game);
    waits[`${game}, play`] = await waitAfter(tablet, 'play');
    await tablet.leave();
  }
  waits.records = await waitAfter(tablet, 'scores');
  for (const id of ['back', 'settings']) await tablet.press(id);
  for (const code of ['zh-Hans', 'zh-Hant', 'en']) waits[`language ${code}`] = await waitAfter(tablet, `language-${code}`);
  return waits;
}

export async function waits({ open }) {
  const tablet = await open();
  await tablet.downloaded();
  const columns = [];
  for (const [width, height] of [[1920, 1080], [3840, 2160]]) {
    await tablet.tab.resize({ width, height });
    columns.push([await waitsInOneVisit(tablet), await waitsInOneVisit(tablet), await waitsInOneVisit(tablet)]);
  }
  console.log('ms by the clock (and of processor time) at 1920x1080 and 3840x2160');
  for (const step of Object.keys(columns[0][0])) {
    const middle = (visits, kind) => Math.round(median(visits.map((visit) => visit[step][kind])));
    console.log(`${step}: ${columns.map((visits) => `${middle(visits, 'clock')} (${middle(visits, 'processor')})`).join(' ')}`);
  }
}
waits.device = { deviceScaleFactor: 1 };

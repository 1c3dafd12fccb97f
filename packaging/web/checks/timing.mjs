// Figures for docs/web.md. Nothing here has a limit to fail.
import { setTimeout as sleep } from 'node:timers/promises';
import { runScript } from './browser.mjs';
import { eventually } from './tablet.mjs';

const games = ['plane', 'fruit', 'snake', 'brick', 'thunder'];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const settled = (tablet) => tablet.look('navigator.serviceWorker.ready.then(() => true)');

/** Runs in the page. Notes when a finger lifts, and when each frame starts and ends. */
function watchFrames() {
  const frame = arcade.game._game_frame;
  window.drawn = [];
  addEventListener('touchend', ({ timeStamp }) => Object.assign(window, { lifted: timeStamp, drawn: [] }), true);
  arcade.game._game_frame = (elapsed) => {
    const start = performance.now();
    const wantsAnother = frame(elapsed);
    drawn.push({ start, end: performance.now() });
    return wantsAnother;
  };
}

export async function speed({ open, site }) {
  const tablet = await open();
  const firstFrame = () => tablet.look('Math.round(performance.getEntriesByName("first-frame")[0].startTime)');
  const cold = await firstFrame();
  await settled(tablet);
  await tablet.reload();
  console.log(`web: starts in ${cold} ms, ${await firstFrame()} ms once installed`);

  const time = async (script) => {
    const flags = ['--game', 'thunder', '--autoplay', '--seed', '1', '--lang', 'en'];
    const run = async () => (await runScript(tablet.page, site, flags, `tick 1200\nframes 1 60\n${script}`)).milliseconds;
    return Math.min(await run(), await run(), await run());
  };
  console.log(`web: ${(((await time('frames 600 60')) - (await time(''))) / 600).toFixed(2)} ms a frame`);

  const live = await open('game=thunder&autoplay');
  await live.until(({ tick }) => tick > 600);
  await live.look(`(${watchFrames})()`);
  await sleep(10_000);
  const drawn = await live.look('drawn');
  const rate = ((drawn.length - 1) * 1000) / (drawn.at(-1).start - drawn[0].start);
  const work = median(drawn.map(({ start, end }) => end - start));
  console.log(`web, on the page: ${work.toFixed(1)} ms a frame, ${rate.toFixed(0)} frames a second`);
}
speed.device = { viewport: { width: 1280, height: 720 } };

/** From the lifted finger to the end of the next frame, or the longest of the next half second's frames if longer. */
async function waitAfter(tablet, id) {
  await tablet.press(id);
  await eventually(() => tablet.look('drawn.length'));
  await sleep(500);
  return tablet.look('Math.max(drawn[0].end - lifted, ...drawn.map(({ start, end }) => end - start))');
}

/** Each is the first since the page loaded, so none of its pictures has been drawn yet. */
async function waitsInOneVisit(tablet) {
  const waits = {};
  await tablet.reload();
  await tablet.look(`(${watchFrames})()`);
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
  await settled(tablet);
  const columns = [];
  for (const [width, height] of [[480, 480], [1920, 1080], [3840, 2160]]) {
    await tablet.page.setViewportSize({ width, height });
    columns.push([await waitsInOneVisit(tablet), await waitsInOneVisit(tablet), await waitsInOneVisit(tablet)]);
  }
  console.log('ms at 480x480, 1920x1080 and 3840x2160');
  for (const step of Object.keys(columns[0][0]))
    console.log(`${step}: ${columns.map((visits) => Math.round(median(visits.map((visit) => visit[step])))).join(' ')}`);
}
waits.device = { deviceScaleFactor: 1 };

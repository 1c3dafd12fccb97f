// What the browser keeps.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { runGame } from './browser.mjs';
import { brick } from './games.mjs';
import { dataFile } from './tablet.mjs';

export const scoreAtBrick = async (tablet) => brick(tablet, await tablet.start('brick', 'mode-classic'));

/** Keeps the paddle in a corner to the end. Gives the score. */
export async function loseAtBrick(tablet) {
  await scoreAtBrick(tablet);
  await tablet.drag([0.5, 0.8], [0.01, 0.8]);
  await tablet.lift(0);
  const corner = await tablet.inField(0.01, 0.8);
  await tablet.until(({ outcome }) => outcome, () => tablet.tap(corner));
  return (await tablet.shows('results')).score;
}

/** What `arcade5 --scores` prints for the tab's data file. */
export async function scoresOf(tablet) {
  const bytes = Buffer.from(await tablet.look(`arcade.game.FS.readFile('${dataFile}').toBase64()`), 'base64');
  return scoresIn(tablet.tab, bytes);
}

export async function scoresIn(tab, bytes) {
  const { lines } = await runGame(tab, ['--scores', '--data-dir', '/tmp'], { '/tmp/arcade5.db': bytes });
  return JSON.parse(lines[0]);
}

export async function keeps({ open, site }) {
  const tablet = await open();
  const score = await loseAtBrick(tablet);
  await tablet.until(({ screen }) => screen !== 'results', () => tablet.press('name'));
  await tablet.press('key-A');
  await tablet.tapOn('keyboard');
  await tablet.sees('document.activeElement === keyboard');
  for (const text of ['鑫', 'z']) await tablet.tab.type(text);
  await tablet.downloaded();
  await tablet.screenshot('name');
  await tablet.press('done');
  const { name, bytes } = await tablet.tab.download(() => tablet.press('share'));
  writeFileSync(`${process.env.SCREENSHOTS}/${tablet.label}-download.png`, bytes);
  assert.equal(name, `arcade5-brick-${score}.png`);

  site.close();
  await tablet.reload();
  assert.deepEqual((await scoresOf(tablet)).map((row) => [row.game, row.score, row.name]), [['brick', score, 'A鑫z']]);
  await tablet.press('scores');
  await tablet.shows('scores');
  await tablet.downloaded();
  await tablet.screenshot('offline-scores');
}

export async function outlivesItsTab({ open }) {
  const first = await open();
  await scoreAtBrick(first);
  await first.hide();
  const { score } = await first.shows('paused');
  await first.tab.close();
  assert.deepEqual((await scoresOf(await open())).map((row) => row.score), [score]);
}

export async function shares({ open }) {
  const score = async (tablet) => {
    await scoreAtBrick(tablet);
    await tablet.leave();
  };
  const first = await open();
  await score(first);
  const second = await open();
  await first.reads('message', 'another tab');
  await first.screenshot('other-tab');
  await score(second);
  await first.playHere();
  await second.reads('message', 'another tab');
  assert.equal((await scoresOf(first)).length, 2);
}

/** A frozen tab misses the other's announcement, and must still not save over it. */
export async function sharesUnannounced({ open, browser }) {
  await browser.beforeEachPage('BroadcastChannel.prototype.postMessage = () => {}');
  const [first, second] = [await open(), await open()];
  await scoreAtBrick(second);
  await second.leave();
  for (const id of ['settings', 'reduce-motion']) await first.press(id);
  await first.reads('message', 'another tab');
  await first.reload();
  assert.equal((await scoresOf(first)).length, 1);
}

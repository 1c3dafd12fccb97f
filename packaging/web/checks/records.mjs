// What the browser keeps.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { brick } from './games.mjs';
import { dataFile, eventually } from './tablet.mjs';

export const scoreAtBrick = async (tablet) => brick(tablet, await tablet.start('brick', 'mode-classic'));

/** Keeps the paddle in a corner to the end. Gives the score. */
async function loseAtBrick(tablet) {
  await scoreAtBrick(tablet);
  await tablet.drag([0.5, 0.8], [0.01, 0.8]);
  await tablet.lift(0);
  const corner = await tablet.inField(0.01, 0.8);
  await tablet.until(({ outcome }) => outcome, () => tablet.tap(corner));
  return (await tablet.shows('results')).score;
}

/** What `arcade5 --scores` prints for the tab's data file. */
export function scoresOf(tablet) {
  return tablet.look(`(async () => {
    let printed;
    const reader = await (await import('./engine.js')).loadGame({ print: (line) => (printed = line) });
    reader.FS.writeFile('/tmp/arcade5.db', arcade.game.FS.readFile('${dataFile}'));
    reader.callMain(['--scores', '--data-dir', '/tmp']);
    return JSON.parse(printed);
  })()`);
}

export async function keeps({ open, site, context, side }) {
  const tablet = await open();
  const score = await loseAtBrick(tablet);
  await tablet.until(({ screen }) => screen !== 'results', () => tablet.press('name'));
  await tablet.press('key-A');
  const field = await tablet.look('document.getElementById("keyboard").getBoundingClientRect().toJSON()');
  await tablet.tap({ x: field.x + field.width / 2, y: field.y + field.height / 2 });
  await tablet.device.send('Input.imeSetComposition', { text: 'xin', selectionStart: 3, selectionEnd: 3 });
  for (const text of ['鑫', 'z']) await tablet.device.send('Input.insertText', { text });
  await tablet.look('navigator.serviceWorker.ready.then(() => true)');
  await tablet.screenshot('name');
  await tablet.press('done');
  const [download] = await Promise.all([tablet.page.waitForEvent('download'), tablet.press('share')]);
  await download.saveAs(`${process.env.SCREENSHOTS}/web-${side}-download.png`);
  assert.equal(download.suggestedFilename(), `arcade5-brick-${score}.png`);

  site.close();
  await context.setOffline(true);
  await tablet.reload();
  assert.deepEqual((await scoresOf(tablet)).map((row) => [row.game, row.score, row.name]), [['brick', score, 'A鑫z']]);
  await tablet.press('scores');
  await tablet.shows('scores');
  await eventually(() => tablet.look('performance.getEntriesByName("loaded").length'));
  await sleep(500); // The name's font has only now arrived.
  await tablet.screenshot('offline-scores');
}

export async function outlivesItsTab({ open }) {
  const first = await open();
  await scoreAtBrick(first);
  await first.hide();
  const { score } = await first.shows('paused');
  await first.page.close();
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
  await first.page.locator('#reload').waitFor();
  await first.screenshot('other-tab');
  await score(second);
  await first.playHere();
  await second.page.locator('#reload').waitFor();
  assert.equal((await scoresOf(first)).length, 2);
}

/** A frozen tab misses the other's announcement, and must still not save over it. */
export async function sharesUnannounced({ open, context }) {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [first, second] = [await open(), await open()];
  await scoreAtBrick(second);
  await second.leave();
  for (const id of ['settings', 'reduce-motion']) await first.press(id);
  await eventually(() => first.page.locator('#reload').isVisible());
  await first.reload();
  assert.equal((await scoresOf(first)).length, 1);
}

// A run goes from one player to another, as a file or as a challenge.
import assert from 'node:assert/strict';
import { calling } from './browser.mjs';
import { file, pick } from './files.mjs';
import { loseAtBrick } from './records.mjs';

/** Runs in the page. */
function drop(name, base64) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
  canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

export async function sends({ open }) {
  const tablet = await open('seed=77');
  await loseAtBrick(tablet);
  const { challenge } = await tablet.state();
  const showsTheRun = async (other, screen) =>
    assert.partialDeepStrictEqual(await other.shows(screen), { game: 'brick', mode: 'classic', seed: 77 });
  await tablet.until(({ screen }) => screen === 'name', () => tablet.press('name')); // The results ignore the first taps.
  await tablet.press('back');
  const { name, bytes } = await tablet.tab.download(() => tablet.press('send'));
  assert.match(name, /\.arcade5$/);
  await tablet.press('code');
  await tablet.press('menu');
  await tablet.shows('menu');

  await tablet.tab.pressWithControl('v');
  await tablet.shows('code');
  await tablet.screenshot('pasted-link');
  await tablet.press('done');
  await showsTheRun(tablet, 'playing');

  await showsTheRun(await open(`challenge=${challenge}`), 'playing');

  const picker = await open();
  for (const id of ['scores', 'replays', 'list-files']) await picker.press(id);
  await pick(picker, 'open', file(name, bytes));
  assert.equal(await picker.look('picker.accept'), '');
  await showsTheRun(picker, 'replay');
  await picker.screenshot('replay');

  const dropper = await open();
  await dropper.look(calling(drop, name, bytes.toBase64()));
  await showsTheRun(dropper, 'replay');
}

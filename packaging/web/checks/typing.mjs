// Text that the game's own keys cannot spell.
import assert from 'node:assert/strict';
import { calling } from './browser.mjs';
import { loseAtBrick } from './records.mjs';

/** From the results and back to them, with `type` done in the field between. */
async function nameAfter(tablet, type) {
  await tablet.until(({ screen }) => screen !== 'results', () => tablet.press('name'));
  await tablet.tapOn('keyboard');
  await tablet.sees('document.activeElement === keyboard');
  await type();
  await tablet.press('done');
  return (await tablet.shows('results')).screen_detail.name;
}

export async function composes({ open }) {
  const tablet = await open();
  const compose = (text) =>
    tablet.tab.devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await loseAtBrick(tablet);
  assert.equal(await nameAfter(tablet, () => compose('Ann')), 'Ann');
  assert.equal(await nameAfter(tablet, () => compose('Bo').then(() => tablet.press('key-B'))), 'BoB');
  assert.equal(await nameAfter(tablet, () => compose('xin').then(() => tablet.tab.type('鑫'))), '鑫');
}

/** Runs in the page. Safari ends a composition first, and only then reports the Return that ended it. */
function confirmAsSafari(draft, word) {
  for (const [step, data] of [['start', ''], ['update', draft], ['end', word]])
    keyboard.dispatchEvent(new CompositionEvent(`composition${step}`, { data, bubbles: true }));
  for (const [name, keyCode] of [['keydown', 229], ['keyup', 13]])
    keyboard.dispatchEvent(new KeyboardEvent(name, { key: 'Enter', code: 'Enter', keyCode, bubbles: true }));
}

/** Runs in the page. */
function selectElsewhere(value) {
  const source = document.body.appendChild(Object.assign(document.createElement('input'), { value }));
  source.focus();
  source.select();
  source.oncopy = () => setTimeout(() => source.remove());
}

export async function types({ open, site }) {
  site.stalled = /^fonts-/;
  const tablet = await open();
  await loseAtBrick(tablet);

  const confirmTwoWords = async () => {
    for (const [draft, word] of [['xiao', '小'], ['ming', '明']]) await tablet.look(calling(confirmAsSafari, draft, word));
  };
  assert.equal(await nameAfter(tablet, confirmTwoWords), '小明');

  const typeRareAndThai = async () => {
    await tablet.tab.type('龘');
    await tablet.tab.type('ก');
    await tablet.until(({ notice }) => notice);
  };
  assert.equal(await nameAfter(tablet, typeRareAndThai), '龘');
  assert.notEqual(await tablet.textOf('note'), null, 'the font has come already');

  const paste = (text, isInField) => async () => {
    await tablet.look(calling(selectElsewhere, text));
    await tablet.tab.pressWithControl('c');
    await tablet.sees('document.activeElement === document.body');
    if (isInField) await tablet.tapOn('keyboard');
    await tablet.tab.pressWithControl('v');
  };
  assert.equal(await nameAfter(tablet, paste('Zoë 7', true)), 'Zoë 7');
  assert.equal(await nameAfter(tablet, paste('A1-B2', false)), 'A1-B2');
}

// The player's own files, through the system's picker.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { buttonIn, dataFile } from './tablet.mjs';

// ImageMagick's options for one picture to each of a theme's first slots.
const formats = ['jpg', '-interlace JPEG jpg', '-colorspace CMYK jpg', 'png48', '-interlace PNG png8', 'webp',
  '-define webp:lossless=true webp', 'gif', 'bmp', '-type Palette -compress RLE bmp3'];
const [left, right] = [[0xe0, 0x20, 0x20], [0x20, 0x40, 0xe0]];

const picture = (format) =>
  execFileSync('convert', `-size 100x200 xc:rgb(${left}) xc:rgb(${right}) +append ${format}:-`.split(' '));

/** Its path, in a folder of its own. */
export function file(name, bytes) {
  const path = `${mkdtempSync(`${process.env.SCRATCH}/picked-`)}/${name}`;
  writeFileSync(path, bytes);
  return path;
}

export const pick = (tablet, button, paths) => tablet.tab.pick(() => tablet.press(button), [paths].flat());

async function showsBothColours(tablet, [x, y, width, height]) {
  const found = await Promise.all([0.38, 0.62].map((across) =>
    tablet.look(`[...canvas.getContext('2d').getImageData(${x + width * across}, ${y + height * 0.6}, 1, 1).data]`)));
  return [left, right].every((colour, side) => colour.every((level, index) => Math.abs(level - found[side][index]) < 16));
}

export async function picksPictures({ open }) {
  const tablet = await open();
  for (const id of ['fruit', 'theme', 'new-theme']) await tablet.press(id);
  for (const format of ['jpg', 'png', 'webp', 'gif']) {
    await pick(tablet, 'browse', file(`cut.${format}`, picture(format).subarray(0, 40)));
    await tablet.until(({ notice }) => notice?.includes(`cut.${format}`));
  }
  await pick(tablet, 'browse', formats.map((format) => file('照片', picture(format))));
  const state = await tablet.until(({ screen_detail: { slots, loading }, notice }) =>
    slots.filter(Boolean).length === formats.length && !loading && !notice);
  await tablet.screenshot('pictures');
  for (const [index, format] of formats.entries())
    assert(await showsBothColours(tablet, buttonIn(state, `slot-${index + 1}`).rect), format);
  await tablet.press('finish');
  const { theme } = (await tablet.shows('playing')).options;
  assert.notEqual(theme, 'fruit');
  await tablet.leave();
  await tablet.start('fruit'); // The ready screen is what remembers a choice.
  await tablet.leave();

  await tablet.reload();
  assert.equal((await tablet.start('fruit')).options.theme, theme);
  await tablet.screenshot('own-theme');
}

/** From the menu and back to it, makes themes of noise until the data file holds 10 MB. */
export async function storeLargeThemes(tablet) {
  const noise = () => execFileSync('convert', '-size 512x512 -depth 8 rgba:- png:-'.split(' '),
    { input: randomBytes(4 * 512 * 512), maxBuffer: 2e6 });
  while ((await tablet.look(`arcade.game.FS.stat('${dataFile}').size`)) < 10e6) {
    for (const id of ['fruit', 'theme', 'new-theme']) await tablet.press(id);
    await pick(tablet, 'browse', Array.from({ length: 11 }, (_, index) => file(`${index}.png`, noise())));
    await tablet.until(({ screen_detail: { slots, loading } }) => slots.filter(Boolean).length === 11 && !loading);
    await tablet.press('finish');
    await tablet.shows('playing');
    await tablet.leave();
  }
}

export async function picksLevels({ open }) {
  const rows = (first) => `${first}\n${'..............\n'.repeat(17)}`;
  const set = `Level:\nAnn\nOne Row\nBricks:\n${rows('ddeeffgghhiijj')}Bonus:\n${rows('..............')}`;
  const tablet = await open();
  for (const id of ['brick', 'set']) await tablet.press(id);
  await pick(tablet, 'add', file('Shopping', Buffer.from('eggs\n')));
  await tablet.until(({ notice }) => notice?.includes('Shopping'));
  await pick(tablet, 'add', file('我的关卡', Buffer.from(set)));
  assert.equal((await tablet.shows('playing')).detail.title, 'One Row');
  await tablet.leave();

  await tablet.reload();
  for (const id of ['brick', 'set']) await tablet.press(id);
  await tablet.until((state) => buttonIn(state, 'remove-2'));
  await tablet.screenshot('level-sets');
}

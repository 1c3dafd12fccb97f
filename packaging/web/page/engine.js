// Downloads the compiled game and its assets, in the packs that packaging/web/assemble.mjs makes.
import createModule from './arcade5.js';
import packs from './packs.js';
import { StallWatch } from './stalls.js';

const retryDelay = 10_000;

// Packs are compressed already, since a plain file server would send them as they are.
async function download(pack, counted, signal) {
  const response = await fetch(pack.file, { signal });
  if (!response.ok) throw new Error(`${pack.file}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      counted(chunk.length);
      output.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Null if it fails or stalls. */
async function tryToDownload(pack) {
  const request = new AbortController();
  const watch = new StallWatch(() => request.abort());
  return download(pack, () => watch.noteProgress(), request.signal).catch(() => null).finally(() => watch.end());
}

const lateFontHasGlyph = (code) => packs.lateFontRanges.some(([first, last]) => code >= first && code <= last);

// A line of JSON lists each asset's name and size, and their bytes follow it.
function addAssets(game, pack) {
  const start = pack.indexOf('\n'.charCodeAt(0)) + 1;
  let address = game._malloc(pack.length - start);
  game.HEAPU8.set(pack.subarray(start), address);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    game.ccall('game_set_asset', null, ['string', 'number', 'number'], [name, address, size]);
    address += size;
  }
}

/** The code, and the assets that the menu needs. */
export function downloadGame(showProgress = () => {}) {
  let received = 0;
  const counted = (bytes) => showProgress((received += bytes) / (packs.code.size + packs.first.size));
  return Promise.all([download(packs.code, counted), download(packs.first, counted)]);
}

/** Emscripten's module, ready for `callMain`. `options` become its members. */
export async function createGame([wasmBinary, assets], options) {
  const game = await createModule({ ...options, wasmBinary, lateFontHasGlyph });
  addAssets(game, assets);
  return game;
}

/** Adds the music and the whole Chinese font, however long the network stays away. One that fails holds up no other. */
export async function loadTheRest(game, arrived) {
  const missing = new Set(packs.later);
  while (true) {
    for (const pack of missing) {
      const bytes = await tryToDownload(pack);
      if (!bytes) continue;
      missing.delete(pack);
      addAssets(game, bytes);
      arrived();
    }
    if (missing.size === 0) return;
    await new Promise((wake) => setTimeout(wake, retryDelay));
  }
}

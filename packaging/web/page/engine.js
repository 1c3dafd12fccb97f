// Downloads the compiled game and its assets, in the packs that packaging/web/assemble.mjs makes.
import createModule from './arcade5.js';
import packs from './packs.js';

const retryDelay = 10_000;

// Packs are compressed already, since a plain file server would send them as they are.
async function download(pack, counted = () => {}) {
  const response = await fetch(pack.file);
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

/** Emscripten's module, with all that the menu needs and ready for `callMain`. `options` become its members. */
export async function loadGame(options, showProgress = () => {}) {
  let received = 0;
  const counted = (bytes) => showProgress((received += bytes) / (packs.code.size + packs.first.size));
  const [wasmBinary, assets] = await Promise.all([download(packs.code, counted), download(packs.first, counted)]);
  const game = await createModule({ ...options, wasmBinary });
  addAssets(game, assets);
  return game;
}

/** Adds the music and the whole Chinese font, however long the network stays away. */
export async function loadTheRest(game, arrived) {
  for (const pack of packs.later) {
    let bytes;
    while (!(bytes = await download(pack).catch(() => null))) await new Promise((go) => setTimeout(go, retryDelay));
    addAssets(game, bytes);
    arrived();
  }
}

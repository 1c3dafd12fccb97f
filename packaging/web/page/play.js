// Starts the game, makes it available offline, and then fetches what may follow the menu.
import { showNote, warnBriefly } from './curtain.js';
import { createGame, loadTheRest } from './engine.js';
import { query } from './launch.js';
import { keepForOffline } from './offline.js';
import { Session } from './session.js';
import { StallWatch } from './stalls.js';

// WebGL on the processor costs several times as much as the game's own drawing of what has changed.
function hasGpu() {
  const context = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const name = context?.getParameter(context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL);
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && !/SwiftShader|llvmpipe/.test(name);
}

function chooseRenderer({ ENV }) {
  if (query.has('webgl') || hasGpu()) return;
  // In a browser, SDL's software renderer has only one pixel to each of the page's.
  Object.assign(ENV, { SDL_RENDER_DRIVER: 'software', SDL_VIDEO_HIGHDPI_DISABLED: '1' });
}

function openSound() {
  // Or iOS takes it for a sound that its silent switch mutes.
  if (navigator.audioSession) navigator.audioSession.type = 'playback';
  // The mixer's own rate. At any other, SDL would resample, and far worse than the browser does.
  return new AudioContext({ sampleRate: 44_100 });
}

async function fetchTheRest(game, arrived) {
  showNote('downloading');
  const kept = keepForOffline().catch((error) => {
    console.warn(error);
    warnBriefly('notKept');
  });
  // The service worker keeps the packs that pass through it, so it goes first.
  await Promise.race([kept, new Promise((goOn) => new StallWatch(goOn))]);
  await loadTheRest(game, arrived);
  await kept;
  showNote(null);
}

export async function play(packs) {
  let complaint;
  const canvas = document.getElementById('canvas');
  const game = await createGame(packs, {
    canvas,
    // SDL's software renderer asks for this, which emscripten no longer supplies.
    createContext: () => canvas.getContext('2d', { alpha: false }),
    SDL2: { audioContext: openSound() },
    printErr: (line) => console.warn((complaint = line)),
    preRun: [chooseRenderer],
  });
  const session = new Session(game);
  addEventListener('error', ({ message }) => session.stop('failed', 'retry', message));
  if (!(await session.start())) throw new Error(complaint);
  performance.mark('first-frame');
  window.arcade = { game, state: () => session.state() };

  await fetchTheRest(game, () => session.wake());
  performance.mark('loaded');
}

// Starts the game, then fetches what may follow the menu, then makes it all available offline.
import { showLoading, showProgress, showStop } from './curtain.js';
import { loadGame, loadTheRest } from './engine.js';
import { flags, query } from './launch.js';
import { Session } from './session.js';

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

async function play() {
  let complaint;
  const canvas = document.getElementById('canvas');
  const printErr = (line) => console.warn((complaint = line));
  // SDL's software renderer asks for this, which emscripten no longer supplies.
  const createContext = () => canvas.getContext('2d', { alpha: false });
  const game = await loadGame({ canvas, createContext, printErr, preRun: [chooseRenderer] }, showProgress);
  const session = new Session(game);
  addEventListener('error', ({ message }) => session.stop('failed', 'retry', message));
  if (!(await session.start(flags()))) throw new Error(complaint);
  performance.mark('first-frame');
  window.arcade = { game, state: () => session.state() };

  await loadTheRest(game, () => session.wake());
  performance.mark('loaded');
  // Neither is offered without HTTPS, and either may be refused. The game then plays on, but only online.
  navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
  if (!matchMedia('(display-mode: browser)').matches) navigator.storage?.persist?.();
}

function fail(error) {
  console.error(error.stack);
  showStop('failed', 'retry', error.message);
}

showLoading();
if ('DecompressionStream' in window) play().catch(fail);
else showStop('tooOld', 'retry');

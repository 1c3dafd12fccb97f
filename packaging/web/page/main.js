// Downloads the game and starts it. It imports little at first, so that it is there to say if the rest does not come.
import { showLoading, showProgress, showStop } from './curtain.js';
import { StallWatch } from './stalls.js';

/** Gives what plays the game. */
async function download() {
  const watch = new StallWatch(() => showStop('stalled', 'retry'));
  let isUnderWay = true;
  const progressed = (share) => {
    if (!isUnderWay) return; // One pack has failed, and the other is still coming.
    watch.noteProgress();
    showProgress(share);
  };
  try {
    const coming = import('./engine.js').then(({ downloadGame }) => downloadGame(progressed));
    const [packs, { play }] = await Promise.all([coming, import('./play.js')]);
    return () => play(packs);
  } finally {
    isUnderWay = false;
    watch.end();
  }
}

const stopFor = (reason) => (error) => {
  console.error(error);
  showStop(reason, 'retry', error.message);
};

showLoading();
if ('DecompressionStream' in window && 'toWellFormed' in String.prototype)
  download().then((play) => play(), stopFor('notDownloaded')).catch(stopFor('failed'));
else showStop('tooOld', 'retry');

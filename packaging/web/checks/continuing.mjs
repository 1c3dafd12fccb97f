// However a page goes, its run comes back.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const games = ['plane', 'fruit', 'snake', 'brick', 'thunder'];

function momentOf({ screen, game, tick, hash }) {
  assert(tick > 0 && hash, `no run is open on the screen "${screen}"`);
  return { screen, game, tick, hash };
}

const presentMoment = async (tablet) => momentOf(await tablet.state());

/** Starts a run, and plays to the middle of the time between two saves. */
async function play(tablet, game) {
  await tablet.start(game);
  await tablet.drag([0.5, 0.4], [0.5, 0.6]);
  await tablet.lift(0);
  await tablet.until(({ tick }) => tick > 20);
}

/** Leaves the page by `travel`, which comes back to it. The run must be paused at the moment at which the page went. */
async function comesBackAfter(tablet, travel) {
  await tablet.look('addEventListener("pagehide", () => (sessionStorage.left = JSON.stringify(arcade.state())))');
  await travel();
  await tablet.started();
  const left = JSON.parse(await tablet.look('sessionStorage.left'));
  assert.deepEqual(await presentMoment(tablet), { ...momentOf(left), screen: 'paused' });
  return left;
}

async function resume(tablet) {
  const { tick } = await tablet.state();
  await tablet.press('resume');
  await tablet.until((state) => state.tick > tick);
}

export async function continuesAfterLeaving({ open, site }) {
  const tablet = await open();
  const reload = () => tablet.tab.reload();
  const goBack = () => tablet.tab.visit(`${site.address}NOTICES.txt`).then(tablet.tab.back);
  for (const game of games) {
    await play(tablet, game);
    for (const travel of [reload, goBack]) {
      await comesBackAfter(tablet, travel);
      await resume(tablet);
      await tablet.press('pause');
      await comesBackAfter(tablet, travel);
      await resume(tablet);
    }
    await tablet.leave();
  }
  await tablet.reload();
  await tablet.shows('menu');
}

/** A page that is killed gets no event, so only what it saved as it played is left. */
export async function continuesAfterKill({ open }) {
  const killAndContinue = async (tablet) => {
    const last = await presentMoment(tablet);
    await Promise.all([tablet.tab.page.waitForEvent('crash'), void tablet.tab.devtools.send('Page.crash').catch(() => {})]);
    const next = await open();
    await next.press('continue');
    await next.until(({ hash }) => hash);
    await next.hide();
    return [next, last, await presentMoment(next)];
  };
  const first = await open();
  await play(first, 'thunder');
  await first.until(({ tick }) => tick > 330);
  const [second, playing, kept] = await killAndContinue(first);
  console.log(`killed at tick ${playing.tick}, it continues at ${kept.tick}`);
  assert(playing.tick - kept.tick <= 120);

  await resume(second);
  await second.press('pause');
  await sleep(1000);
  const [, paused, keptPaused] = await killAndContinue(second);
  assert.deepEqual(keptPaused, paused);
}

export async function continuesAfterSecondTab({ open }) {
  const first = await open();
  await play(first, 'thunder');
  await first.hide();
  const left = await presentMoment(first);
  await (await open()).shows('menu');
  await first.playHere();
  assert.deepEqual(await presentMoment(first), { ...left, screen: 'paused' });
}

export async function keepsLeanedPile({ open }) {
  const tablet = await open('game=fruit&tilt');
  await tablet.until(({ detail }) => detail.ready);
  await tablet.tap(await tablet.inField(0.5, 0.4));
  await tablet.until(({ detail }) => detail.fruits[0]?.y > 700);
  await tablet.until(({ detail }) => detail.fruits[0].x > 380, () => tablet.look('arcade.game._game_tilt(-4)'));
  await tablet.look('arcade.game._game_tilt(0)');
  const { detail } = await comesBackAfter(tablet, () => tablet.tab.reload());
  assert(detail.fruits[0].x > 300);
  assert.deepEqual((await tablet.state()).detail.fruits, detail.fruits);
}

export async function followsLinkOnce({ open }) {
  const tablet = await open('game=snake');
  await tablet.drag([0.5, 0.4], [0.5, 0.6]);
  await tablet.lift(0);
  await tablet.until(({ tick }) => tick > 20);
  const left = { ...momentOf(await comesBackAfter(tablet, () => tablet.tab.reload())), screen: 'paused' };
  await open();
  await tablet.playHere();
  assert.deepEqual(await presentMoment(tablet), left);

  await tablet.press('menu');
  await tablet.shows('menu');
  await tablet.reload();
  await tablet.shows('menu');
  await (await open('game=snake')).shows('playing');
}

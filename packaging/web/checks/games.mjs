// Each game, played by touch alone.
import assert from 'node:assert/strict';

async function plane(tablet, { detail: before }) {
  await tablet.drag([0.5, 0.8], [0.25, 0.8]);
  await tablet.until(({ detail }) => detail.player.x < before.player.x - 40 && detail.bullets > 2);
  await tablet.lift(0);
}

async function fruit(tablet) {
  for (const [count, across] of [0.15, 0.85].entries()) {
    await tablet.until(({ detail }) => detail.ready);
    await tablet.drag([0.5, 0.4], [across, 0.4]);
    await tablet.lift(0);
    await tablet.until(({ detail }) => detail.fruits.length > count && detail.fruits.every(({ y }) => y > 600));
  }
  const places = (await tablet.state()).detail.fruits.map(({ x }) => x);
  assert(Math.min(...places) < 160 && Math.max(...places) > 320, `fruit at ${places}`);
}

async function snake(tablet, { detail: before }) {
  await tablet.drag([0.5, 0.4], [0.5, 0.6]);
  await tablet.lift(0);
  await tablet.until(({ detail }) => detail.body[0][1] > before.body[0][1]);
  await tablet.drag([0.6, 0.5], [0.4, 0.5]);
  await tablet.lift(0);
  await tablet.until(({ detail: { body } }) => body[0][0] < body[1][0]);
}

export async function brick(tablet, { detail: before }) {
  await tablet.drag([0.5, 0.8], [0.75, 0.8]);
  await tablet.until(({ detail }) => detail.paddle.x > before.paddle.x + 30);
  await tablet.lift(0);
  const middle = await tablet.inField(0.5, 0.6);
  await tablet.until(({ score }) => score > 0, () => tablet.tap(middle));
}

async function thunder(tablet, { detail: before }) {
  await tablet.drag([0.5, 0.7], [0.3, 0.6]);
  await tablet.until(({ detail }) => detail.player.x < before.player.x - 40);
  // Items cannot be spent during the briefing.
  const held = await tablet.until(({ detail }) => detail.items.shield < before.items.shield, () => tablet.press('shield', 1));
  await tablet.touch(0, await tablet.inField(0.7, 0.6));
  await tablet.until(({ detail }) => detail.player.x > held.detail.player.x + 40);
  await tablet.lift(0);
}

export async function plays({ open }) {
  const tablet = await open();
  await tablet.screenshot('menu');
  for (const play of [plane, fruit, snake, brick, thunder]) {
    await play(tablet, await tablet.start(play.name));
    await tablet.screenshot(play.name);
    await tablet.leave();
  }
}

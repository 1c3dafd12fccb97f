// The tablet's sensors, screen and speaker.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { calling } from './browser.mjs';
import { eventually, screens } from './tablet.mjs';

/** With its right edge down, a device feels a push toward its left. Turned to landscape, left is its y. */
const leaning = (side, right) => (side === 'landscape' ? { x: 9, y: 4 * right, z: 0 } : { x: -4 * right, y: 9, z: 0 });

async function rollsFruitBothWays(tablet, lean) {
  await tablet.until(({ detail }) => detail.ready);
  await tablet.tap(await tablet.inField(0.5, 0.4));
  await tablet.until(({ detail }) => detail.fruits[0]?.x > 380, () => lean(1));
  await tablet.screenshot('tilt');
  await tablet.until(({ detail }) => detail.fruits[0].x < 100, () => lean(-1));
}

export async function tilts({ open, side, browser }) {
  await browser.context.grantPermissions(['accelerometer', 'gyroscope']);
  const tablet = await open();
  await tablet.turn(side);
  const sensors = ['accelerometer', 'linear-acceleration', 'gyroscope'];
  for (const type of sensors) await tablet.tab.devtools.send('Emulation.setSensorOverrideEnabled', { type, enabled: true });
  await tablet.start('fruit', 'tilt-on');
  await rollsFruitBothWays(tablet, async (right) => {
    for (const type of sensors)
      await tablet.tab.devtools.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz: leaning(side, right) } });
  });
}

/** Runs in the page. Like Safari it may be asked only during a gesture, and reverses every reading. */
function imitateIPad(orientation) {
  if (!isSecureContext) return; // A new tab begins blank.
  Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  Object.defineProperty(window, 'orientation', { value: orientation });
  DeviceMotionEvent.requestPermission = async () => {
    if (window.event?.type !== 'touchend') throw new DOMException('not in a gesture', 'NotAllowedError');
    return new Promise((answer) => (window.answer = answer));
  };
  window.feel = ({ x, y, z }) =>
    dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: { x: -x, y: -y, z: -z } }));
}

export async function asksToTilt({ open, side, browser }) {
  await browser.beforeEachPage(calling(imitateIPad, side === 'landscape' ? 90 : 0));
  const startAnswering = async (answer) => {
    const tablet = await open();
    for (const id of ['fruit', 'tilt-on']) await tablet.press(id);
    assert(await tablet.look('!window.answer'), 'it asked before a game needed the sensor');
    await tablet.press('play');
    await tablet.look(`answer('${answer}')`);
    return tablet;
  };
  const refused = await startAnswering('denied');
  await refused.reads('warning', 'Tilting needs');
  await refused.screenshot('tilt-refused');
  await refused.tab.close();

  const tablet = await startAnswering('granted');
  await rollsFruitBothWays(tablet, (right) => tablet.look(`feel(${JSON.stringify(leaning(side, right))})`));
  assert.equal(await tablet.textOf('warning'), null);
}

export async function turns({ open }) {
  const tablet = Object.assign(await open('webgl'), { scale: 'device' });
  const turn = async (side) => {
    const { width, height } = screens[side];
    await tablet.turn(side);
    await eventually(() => tablet.look(`canvas.width === ${2 * width} && canvas.height === ${2 * height}`));
  };
  for (const id of ['settings', 'fullscreen']) await tablet.press(id);
  await eventually(() => tablet.look('document.fullscreenElement !== null'));
  await turn('portrait');
  await tablet.press('fullscreen');
  await eventually(() => tablet.look('document.fullscreenElement === null'));
  await tablet.press('back');

  await tablet.start('fruit');
  await turn('landscape');
  await tablet.until(({ field: [x, y, width, height] }) => x + width <= 1080 && y + height <= 810 && x > 200);
  await tablet.screenshot('turned');
}

/** An iPad may say that it has turned while the page still has its old shape. */
export async function followsLateLayout({ open }) {
  const tablet = await open();
  await tablet.start('fruit');
  const { landscape, portrait } = screens;
  await tablet.look(`canvas.style.cssText = 'width: ${landscape.width}px; height: ${landscape.height}px'`);
  await tablet.tab.resize(portrait);
  await tablet.sees(`innerWidth === ${portrait.width}`);
  await sleep(1000);
  assert.equal((await tablet.state()).screen, 'playing');
  await tablet.look(`canvas.style.cssText = ''`);
  await tablet.sees(`canvas.width === ${portrait.width} && canvas.height === ${portrait.height}`);
  await tablet.shows('paused');
}

export async function followsOutOfFullscreen({ open }) {
  const tablet = await open();
  const switchOnAndLeave = async () => {
    await tablet.press('fullscreen');
    await tablet.sees('document.fullscreenElement');
    await tablet.look('document.exitFullscreen()');
  };
  await tablet.press('settings');
  await switchOnAndLeave();
  await switchOnAndLeave(); // Had the switch stayed on, this press would turn it off.
  await tablet.press('back');
  await tablet.reload();
  await tablet.press('settings');
  await sleep(1000);
  assert.equal(await tablet.look('document.fullscreenElement'), null);
}

/** Runs in the page. */
function imitateIPadSound() {
  navigator.audioSession = { type: 'auto' };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super({ sampleRate: 48_000, ...options });
    }
  };
}

export async function sounds({ open, browser }) {
  await browser.beforeEachPage(calling(imitateIPadSound));
  const tablet = await open();
  assert.equal(await tablet.look('arcade.game.SDL2.audio.scriptProcessorNode.context.sampleRate'), 44_100);
  assert.equal(await tablet.look('navigator.audioSession.type'), 'playback');
}

export async function rests({ open }) {
  const tablet = await open();
  const sound = () => tablet.look('arcade.game.SDL2.audioContext.state');
  assert.equal(await sound(), 'suspended');
  await tablet.look(`const { audioContext, audio } = arcade.game.SDL2, meter = audioContext.createAnalyser();
    audio.scriptProcessorNode.connect(meter);
    window.isLoud = (samples = new Float32Array(2048)) => (meter.getFloatTimeDomainData(samples), samples.some(Boolean));`);
  await tablet.press('plane');
  await eventually(() => tablet.look('isLoud()'));
  await tablet.press('play');
  await tablet.shows('playing');

  await tablet.hide();
  assert.equal((await tablet.state()).screen, 'paused');
  await eventually(async () => (await sound()) === 'suspended');
  await tablet.look('const frame = arcade.game._game_frame; arcade.game._game_frame = (ms) => (window.drew = true, frame(ms))');
  await eventually(async () => (await tablet.look('window.drew = false'), await sleep(2000), !(await tablet.look('drew'))));
}

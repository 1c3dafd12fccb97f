// What a first visit brings.
import assert from 'node:assert/strict';
import { buttonIn, eventually } from './tablet.mjs';

export async function loads({ open, site, context }) {
  const never = new Promise(() => {});
  site.hold = (file) => (file.startsWith('assets.') ? never : null);
  const page = await context.newPage();
  await page.goto(site.address);
  await eventually(() => page.evaluate('document.querySelector("progress").value > 0.2'));
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/web-loading.png`, scale: 'css' });
  await page.tap('#licences');
  await page.waitForURL(/NOTICES/);
  assert((await page.content()).includes('emscripten'));
  await page.close();

  Object.assign(site, { sentBytes: 0, hold: (file) => (/^(music|fonts)-/.test(file) ? never : null) });
  const tablet = await open();
  const state = await tablet.shows('menu');
  console.log(`the menu shows after ${(site.sentBytes / 1e6).toFixed(1)} MB`);
  assert(site.sentBytes <= 6e6 && !buttonIn(state, 'quit'));
  assert.equal(state.language, 'zh-Hans');
  await tablet.screenshot('chinese-menu');
}
loads.device = { locale: 'zh-CN' };

export async function installs({ open }) {
  const tablet = await open();
  await tablet.look('navigator.serviceWorker.ready.then(() => true)');
  assert.deepEqual((await tablet.device.send('Page.getAppManifest')).errors, []);
  assert.deepEqual((await tablet.device.send('Page.getInstallabilityErrors')).installabilityErrors, []);
}

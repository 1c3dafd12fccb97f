// Usage: node run.mjs CHECK landscape|portrait [QUERY]
import { browserName, inBrowser } from './browser.mjs';
import * as continuing from './continuing.mjs';
import * as devices from './devices.mjs';
import * as files from './files.mjs';
import { plays } from './games.mjs';
import * as records from './records.mjs';
import { sends } from './sending.mjs';
import * as start from './start.mjs';
import * as storage from './storage.mjs';
import { screens, Tablet } from './tablet.mjs';
import * as timing from './timing.mjs';
import * as typing from './typing.mjs';

const [name, side, query = ''] = process.argv.slice(2);
const check = { plays, sends, ...continuing, ...devices, ...files, ...records, ...start, ...storage, ...timing, ...typing }[name];

// Without a GPU, WebGL is too slow to play at two pixels to a point.
const device = { viewport: screens[side], deviceScaleFactor: query === 'webgl' ? 1 : 2, isMobile: true, hasTouch: true,
  locale: 'en-GB', ...check.device };
await inBrowser(device, (browser, site) => {
  const label = ['web', browserName, side, query].filter(Boolean).join('-');
  const visit = async (link = '') => {
    const tablet = new Tablet(await browser.newTab(), label);
    await tablet.tab.visit(`${site.address}?${link}&${query}&seed=1`);
    return tablet;
  };
  const open = async (link) => {
    const tablet = await visit(link);
    await tablet.started();
    return tablet;
  };
  return check({ visit, open, site, browser, side });
});

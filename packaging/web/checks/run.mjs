// Usage: node run.mjs CHECK landscape|portrait [QUERY]
import { inBrowser } from './browser.mjs';
import * as continuing from './continuing.mjs';
import * as devices from './devices.mjs';
import * as files from './files.mjs';
import { plays } from './games.mjs';
import * as records from './records.mjs';
import * as start from './start.mjs';
import * as storage from './storage.mjs';
import { screens, Tablet } from './tablet.mjs';
import * as timing from './timing.mjs';

const [name, side, query = ''] = process.argv.slice(2);
const check = { plays, ...continuing, ...devices, ...files, ...records, ...start, ...storage, ...timing }[name];

// Without a GPU, WebGL is too slow to play at two pixels to a point.
const device = { viewport: screens[side], deviceScaleFactor: query === 'webgl' ? 1 : 2, isMobile: true, hasTouch: true,
  locale: 'en-GB', ...check.device };
await inBrowser(device, (context, site) => {
  const label = query ? `${side}-${query}` : side;
  const open = (more = '') => Tablet.open(context, `${site.address}?seed=1&${query}&${more}`, label);
  return check({ open, site, context, side });
});

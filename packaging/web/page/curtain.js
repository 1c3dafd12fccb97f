// What the page itself shows: the loading bar, and the reason whenever the game cannot be played.

const phrases = {
  loading: ['Loading…', '正在加载…', '載入中…'],
  licences: ['Licences', '许可声明', '授權聲明'],
  elsewhere: ['The game is now open in another tab.', '游戏已在另一个标签页中打开。', '遊戲已在另一個分頁中開啟。'],
  playHere: ['Play here', '在这里玩', '在這裡玩'],
  failed: ['The game could not go on. {}', '游戏无法继续运行。{}', '遊戲無法繼續執行。{}'],
  tooOld: ['This browser is too old for the game.', '浏览器版本过旧，无法运行游戏。', '瀏覽器版本過舊，無法執行遊戲。'],
  retry: ['Try again', '重试', '再試一次'],
  cannotOpen: ['Your records cannot be opened: {}. Trying again…', '无法打开你的记录：{}。正在重试…', '無法開啟你的紀錄：{}。正在重試…'],
  cannotSave: ['Your records cannot be saved: {}. Trying again…', '无法保存你的记录：{}。正在重试…', '無法儲存你的紀錄：{}。正在重試…'],
  playUnsaved: ['Play without saving', '不保存，直接玩', '不儲存，直接玩'],
  unsaved: ['Nothing is saved until you reload the page.', '重新加载页面之前不会保存任何内容。', '重新載入頁面之前不會儲存任何內容。'],
  QuotaExceededError: ['the browser’s storage is full', '浏览器的存储空间已满', '瀏覽器的儲存空間已滿'],
  AbortError: ['the browser broke off the work', '浏览器中断了操作', '瀏覽器中斷了操作'],
  SecurityError: ['the browser forbids this site to store anything', '浏览器禁止本网站存储数据', '瀏覽器禁止本網站儲存資料'],
  cannotTilt: ['Tilting needs HTTPS and permission to sense motion.', '倾斜操作需要 HTTPS 和动作感应权限。',
    '傾斜操作需要 HTTPS 和動作感應權限。'],
};

const column = /^zh-(Hant|TW|HK|MO)/i.test(navigator.language) ? 2 : /^zh/i.test(navigator.language) ? 1 : 0;
const element = (id) => document.getElementById(id);
const worded = (phrase, detail) => phrases[phrase][column].split('{}').join(detail ?? '');
const write = (id, phrase, detail) => Object.assign(element(id), { textContent: worded(phrase, detail), hidden: false });

/** In the player's language if it is a common one, and otherwise in the browser's own words. */
export const causeOf = ({ name, message }) => phrases[name]?.[column] ?? (message.replace(/\.$/, '') || name);

export function showLoading() {
  document.documentElement.lang = ['en', 'zh-Hans', 'zh-Hant'][column];
  write('message', 'loading');
  write('licences', 'licences');
}

export function showProgress(share) {
  element('progress').value = share;
}

export function showGame() {
  element('curtain').hidden = true;
}

export function showStop(reason, action, detail, act = () => location.reload()) {
  element('curtain').hidden = false;
  element('progress').hidden = true;
  write('message', reason, detail);
  write('reload', action).onclick = act;
}

const warnings = new Map();

export function showWarning(phrase, applies, detail) {
  if (applies) warnings.set(phrase, worded(phrase, detail));
  else warnings.delete(phrase);
  const textContent = [...warnings.values()].join(' ');
  Object.assign(element('warning'), { textContent, hidden: warnings.size === 0 });
}

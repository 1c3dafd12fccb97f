// What the page itself shows: the loading bar, and the reason whenever the game cannot be played.

const phrases = {
  loading: ['Loading…', '正在加载…', '載入中…'],
  licences: ['Licences', '许可声明', '授權聲明'],
  elsewhere: ['The game is now open in another tab.', '游戏已在另一个标签页中打开。', '遊戲已在另一個分頁中開啟。'],
  playHere: ['Play here', '在这里玩', '在這裡玩'],
  failed: ['The game could not go on.', '游戏无法继续运行。', '遊戲無法繼續執行。'],
  tooOld: ['This browser is too old for the game.', '浏览器版本过旧，无法运行游戏。', '瀏覽器版本過舊，無法執行遊戲。'],
  retry: ['Try again', '重试', '再試一次'],
  cannotSave: ['This browser is not keeping your records.', '浏览器无法保存你的记录。', '瀏覽器無法儲存你的紀錄。'],
  cannotTilt: ['Tilting needs HTTPS and permission to sense motion.', '倾斜操作需要 HTTPS 和动作感应权限。',
    '傾斜操作需要 HTTPS 和動作感應權限。'],
};

const column = /^zh-(Hant|TW|HK|MO)/i.test(navigator.language) ? 2 : /^zh/i.test(navigator.language) ? 1 : 0;
const element = (id) => document.getElementById(id);
const write = (id, phrase) => Object.assign(element(id), { textContent: phrases[phrase][column], hidden: false });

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

export function showStop(reason, action, detail) {
  element('curtain').hidden = false;
  element('progress').hidden = true;
  write('message', reason);
  if (detail) element('message').append(` (${detail})`);
  write('reload', action).onclick = () => location.reload();
}

const warnings = new Set();

export function showWarning(phrase, applies) {
  if (applies) warnings.add(phrase);
  else warnings.delete(phrase);
  const textContent = [...warnings].map((each) => phrases[each][column]).join(' ');
  Object.assign(element('warning'), { textContent, hidden: warnings.size === 0 });
}

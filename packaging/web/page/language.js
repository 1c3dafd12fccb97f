// The page's own words, in the game's language.

const codes = ['en', 'zh-Hans', 'zh-Hant'];
const key = 'arcade5 language';

const phrases = {
  title: ['Arcade Five', '五合一街机', '五合一街機'],
  loading: ['Loading…', '正在加载…', '載入中…'],
  licences: ['Licences', '许可声明', '授權聲明'],
  elsewhere: ['The game is now open in another tab.', '游戏已在另一个标签页中打开。', '遊戲已在另一個分頁中開啟。'],
  playHere: ['Play here', '在这里玩', '在這裡玩'],
  failed: ['The game could not go on. {}', '游戏无法继续运行。{}', '遊戲無法繼續執行。{}'],
  notDownloaded: ['The game could not be downloaded. Check your connection.', '游戏下载失败，请检查网络连接。',
    '遊戲下載失敗，請檢查網路連線。'],
  stalled: ['The download has stopped. Check your connection.', '下载已停止，请检查网络连接。', '下載已停止，請檢查網路連線。'],
  downloading: ['Still downloading. Stay online for now.', '仍在下载，请暂时保持联网。', '仍在下載，請暫時保持連線。'],
  notKept: ['The game could not be kept for playing offline.', '未能保存游戏以供离线游玩。', '未能儲存遊戲以供離線遊玩。'],
  badLink: ['Part of the link could not be used: {}', '链接中有一部分无法使用：{}', '連結中有一部分無法使用：{}'],
  notCopied: ['The browser would not copy the link: {}', '浏览器未能复制链接：{}', '瀏覽器未能複製連結：{}'],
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

/** The game's code for a tag such as `zh-TW` or `en_GB`, if it has that language. */
export function codeFor(tag) {
  if (/^en(?![a-z])/i.test(tag)) return 'en';
  if (/^zh(?![a-z])/i.test(tag)) return /Hant|TW|HK|MO/i.test(tag) && !/Hans/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

// The game's setting is among the records, which cannot be read until the game has loaded.
function remembered() {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // The browser forbids this site to store anything.
  }
}

const guesses = [new URLSearchParams(location.search).get('lang'), remembered(), ...navigator.languages];

export let language = guesses.map(codeFor).find(Boolean) ?? 'en';

/** Takes the game's language. One that is as expected is not remembered, since it may be a link's, for one visit. */
export function setLanguage(code) {
  if (code === language) return;
  language = code;
  try {
    localStorage.setItem(key, code);
  } catch {
    // The storage is full or forbidden, and the next visit loads in the browser's language.
  }
}

/** `detail` is a text, or an error. */
export function worded(phrase, detail = '') {
  return phrases[phrase][codes.indexOf(language)].split('{}').join(typeof detail === 'string' ? detail : causeOf(detail));
}

/** In the player's language if it is a common one, and otherwise in the browser's own words. */
const causeOf = ({ name, message }) => (name in phrases ? worded(name) : message.replace(/\.$/, '') || name);

// What the page itself shows: the loading bar, warnings, and the reason whenever the game cannot be played.
import { language, setLanguage, worded } from './language.js';

const briefWhile = 10_000;

const element = (id) => document.getElementById(id);

/** By an element's id, the phrases that it shows, each with its detail. */
const shown = Object.fromEntries(['message', 'reload', 'licences', 'warning', 'note'].map((id) => [id, new Map()]));

function rewrite() {
  document.documentElement.lang = language;
  for (const [id, phrases] of Object.entries(shown)) {
    const textContent = [...phrases].map((phrase) => worded(...phrase)).join(' ');
    if (element(id).textContent !== textContent) element(id).textContent = textContent;
    element(id).hidden = phrases.size === 0;
  }
}

/** With no phrase, it hides the element. */
function write(id, phrase, detail) {
  shown[id] = new Map(phrase ? [[phrase, detail]] : []);
  rewrite();
}

export function followLanguage(code) {
  setLanguage(code);
  rewrite();
}

export function showLoading() {
  element('unstarted').remove();
  document.title = worded('title');
  write('licences', 'licences');
  showProgress(0);
}

export function showProgress(value) {
  Object.assign(element('progress'), { value, hidden: false });
  write('message', 'loading');
  write('reload', null);
}

export function showGame() {
  element('curtain').hidden = true;
}

export function showPlaying(isPlaying) {
  document.body.classList.toggle('playing', isPlaying);
}

export function showStop(reason, action, detail, act = () => location.reload()) {
  element('curtain').hidden = false;
  element('progress').hidden = true;
  element('reload').onclick = act;
  write('message', reason, detail);
  write('reload', action);
}

/** A quiet line that keeps out of the way of play. */
export function showNote(phrase) {
  write('note', phrase);
}

export function showWarning(phrase, applies, detail) {
  if (applies) shown.warning.set(phrase, detail);
  else shown.warning.delete(phrase);
  rewrite();
}

export function warnBriefly(phrase, detail) {
  showWarning(phrase, true, detail);
  setTimeout(() => showWarning(phrase, false), briefWhile);
}

// The flags that the game starts with. A link starts its run once; coming back to it gives the run that was open.
import { codeFor } from './language.js';

// In the order in which they are worth keeping.
const runFlags = ['challenge', 'game', 'mode', 'difficulty', 'stage', 'tilt'];
const launchFlags = ['seed', 'autoplay', 'lang'];
const key = 'arcade5 is in a run';

export const query = new URLSearchParams(location.search);

export const challengeLink = (code) => new URL(`?${new URLSearchParams({ challenge: code })}`, location).href;

/** `game=snake` is `--game=snake`. Joined so, no value can be taken for a flag. */
function flagFor(name) {
  const value = (name === 'lang' && codeFor(query.get(name))) || query.get(name).trim();
  return value === '' ? `--${name}` : `--${name}=${value}`;
}

/** Every choice from `names`. Those that keep the earlier names come first. */
const choicesFrom = ([name, ...rest]) =>
  (name ? [[name], []].flatMap((kept) => choicesFrom(rest).map((more) => [...kept, ...more])) : [[]]);

/**
 * Starts the game with as much of the link as `main(flags)` accepts. Gives the parts that it did not, or null if the
 * game failed. Links gather other parameters, which are passed over.
 */
export function launch(main) {
  // The computer's runs are not kept, so its link may start another.
  const isNew = !history.state?.hasLaunched || query.has('autoplay');
  const names = [...(isNew ? runFlags : []), ...launchFlags].filter((name) => query.has(name));
  const continuing = !isNew && tabStorage()?.getItem(key) === 'true' ? ['--continue'] : [];
  for (const kept of choicesFrom(names)) {
    if (main([...kept.map(flagFor), ...continuing]) !== 0) continue;
    // The mark stays with this entry of the history, through a reload and through Back.
    history.replaceState({ hasLaunched: true }, '');
    return names.filter((name) => isNew && !kept.includes(name)).map((name) => `${name}=${query.get(name).slice(0, 40)}`);
  }
  return null;
}

/** Takes the game's `state`. This is not in the history, which a closing page can no longer change. */
export function noteWhetherInRun({ outcome }) {
  tabStorage()?.setItem(key, outcome === null);
}

function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return null; // The browser forbids this site to store anything.
  }
}

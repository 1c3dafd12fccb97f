// The flags that the game starts with. A link starts its run once; coming back to it gives the run that was open.

const runFlags = ['game', 'mode', 'difficulty', 'stage', 'tilt'];
const launchFlags = ['seed', 'autoplay', 'lang'];
const key = 'arcade5 is in a run';

export const query = new URLSearchParams(location.search);

/** `?game=snake&autoplay` is `--game snake --autoplay`. Links gather other parameters, which are passed over. */
const flagsNamed = (names) =>
  names.filter((name) => query.has(name)).flatMap((name) => [`--${name}`, query.get(name)]).filter(Boolean);

export function flags() {
  // The computer's runs are not kept, so its link may start another.
  if (!history.state?.hasLaunched || query.has('autoplay')) return flagsNamed([...runFlags, ...launchFlags]);
  return [...flagsNamed(launchFlags), ...(tabStorage()?.getItem(key) === 'true' ? ['--continue'] : [])];
}

/** The mark stays with this entry of the history, through a reload and through Back. */
export function noteLaunch() {
  history.replaceState({ hasLaunched: true }, '');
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

// Holds what a page had yet to save when it went. IndexedDB drops the work of a page that is closing, while
// localStorage takes it at once. It is small and may be refused, which costs only the play since the last save.

const key = 'arcade5 last changes';

const toText = (bytes) => btoa(String.fromCharCode(...bytes));
const toBytes = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const converted = ({ sizes, blocks }, convert) =>
  ({ sizes, blocks: blocks.map((block) => ({ ...block, bytes: convert(block.bytes) })) });

function attempt(work) {
  try {
    return work();
  } catch (error) {
    console.warn(error);
  }
}

/** `follows` has the ids of the stored versions over which `version` may be put. */
export function leaveLastChanges(version, follows) {
  attempt(() => localStorage.setItem(key, JSON.stringify({ follows, version: converted(version, toText) })));
}

/** The version that was left to follow the stored one with this id, if there is one. */
export function lastChangesAfter(id) {
  return attempt(() => {
    const left = JSON.parse(localStorage.getItem(key));
    return left?.follows.includes(id) ? converted(left.version, toBytes) : undefined;
  });
}

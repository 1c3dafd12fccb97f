// Keeps the game's data folder in IndexedDB, a few blocks at a time.
//
// Each tab works on its own copy, so only the tab that was opened last may save. It claims the records in
// the transaction that reads them, and every save checks that claim in its own transaction.
import { DataFolder } from './data-folder.js';
import { Database } from './database.js';
import { lastChangesAfter, leaveLastChanges } from './last-changes.js';

const firstRetryDelay = 250;
const longestRetryDelay = 4000;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join();
const sleep = (delay) => new Promise((wake) => setTimeout(wake, delay));

export class Records {
  #tab = newId();
  #channel = new BroadcastChannel('arcade5');
  #database = new Database();
  #folder;
  #listener;
  /** 'opening', then 'ours' until another tab takes them or the player does without; then 'not ours'. */
  #phase = 'opening';
  #isSaving = false;
  /** The ids that the stored version may have: that which was seen last, and that of a save under way or in doubt. */
  #storedIds = [];

  /** `listener.displaced()` says that another tab has the records; `listener.saving(error)` why a save failed, or null. */
  constructor(fileSystem, listener) {
    this.#folder = new DataFolder(fileSystem);
    this.#listener = listener;
    this.#channel.onmessage = () => this.checkClaim();
  }

  /** Fills the folder, however many tries that takes. Nothing is saved before it has. */
  async restore(failed) {
    const stored = await this.#untilItWorks(() => this.#claimAndRead(), failed);
    if (this.#phase !== 'opening') return;
    this.#phase = 'ours';
    this.#channel.postMessage('claimed');
    this.#storedIds = [stored.id];
    this.#folder.apply(stored);
    if (stored.id) this.#folder.markAllSaved();
    const lastChanges = lastChangesAfter(stored.id);
    if (lastChanges) this.#folder.apply(lastChanges);
  }

  /** From now on this tab neither reads nor saves. */
  letGo() {
    this.#phase = 'not ours';
  }

  checkClaim() {
    // If it cannot be read now, the next save will find out.
    if (this.#phase === 'ours') this.#database.transact((stored) => this.#holdsClaim(stored)).catch(() => {});
  }

  /** Costs nothing unless the folder has changed. */
  async saveChanges() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#hasChanges) {
      await this.#untilItWorks(() => this.#save(), this.#listener.saving);
      this.#listener.saving(null);
    }
    this.#isSaving = false;
  }

  /** For when the page may go before a save can end. */
  prepareToGo() {
    if (this.#hasChanges) leaveLastChanges(this.#folder.changes().version, this.#storedIds);
  }

  get #hasChanges() {
    return this.#phase === 'ours' && this.#folder.hasChanges;
  }

  async #untilItWorks(work, failed) {
    for (let delay = firstRetryDelay; this.#phase !== 'not ours'; delay = Math.min(2 * delay, longestRetryDelay)) {
      try {
        return await work();
      } catch (error) {
        if (this.#phase !== 'not ours') failed(error);
        await sleep(delay);
      }
    }
  }

  #claimAndRead() {
    return this.#database.transact((stored) => {
      stored.setClaim(this.#tab);
      return stored.read();
    });
  }

  async #holdsClaim(stored) {
    const claim = await stored.claim();
    if (!claim) stored.setClaim(this.#tab);
    if (!claim || claim === this.#tab) return true;
    this.letGo();
    this.#listener.displaced();
    return false;
  }

  async #save() {
    const id = newId();
    const changes = await this.#database.transact(async (stored) => {
      const [holdsClaim, before] = await Promise.all([this.#holdsClaim(stored), stored.contents()]);
      if (!holdsClaim) return null;
      // The player has cleared the site's data, so there is nothing for a few blocks to go over.
      if (!this.#storedIds.includes(before.id)) this.#folder.markNothingSaved();
      const taken = this.#folder.changes();
      this.#storedIds = [before.id, id];
      stored.write(id, taken.version, before);
      return taken;
    });
    if (!changes) return;
    changes.saved();
    this.#storedIds = [id];
  }
}

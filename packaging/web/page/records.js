// Keeps the game's data folder, which is in memory, in IndexedDB.
//
// Each tab works on its own copy, so only the tab that was opened last may save. It claims the records in
// the transaction that reads them, and every save checks that claim in its own transaction.

const folder = '/libsdl/arcade5';
const dataFile = `${folder}/arcade5.db`;
const name = 'arcade5';

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

export class Records {
  #claim = crypto.getRandomValues(new Uint32Array(4)).join();
  #channel = new BroadcastChannel(name);
  #database;
  #savedVersion;
  #saving = false;
  #files;
  #listener;

  /** `listener.displaced()` says that another tab has the records; `listener.saved(works)` how a save went. */
  constructor(files, listener) {
    this.#files = files;
    this.#listener = listener;
    this.#channel.onmessage = () => this.checkClaim();
  }

  async restore() {
    this.#files.mkdirTree(folder);
    try {
      const kept = await this.#transact((store) => {
        store.put(this.#claim, 'claim');
        return store.get('files');
      });
      for (const [file, bytes] of kept.result ?? []) this.#files.writeFile(`${folder}/${file}`, bytes);
      this.#channel.postMessage('claimed');
    } catch {
      // Saving now could replace records that merely could not be read.
      this.#saving = true;
      this.#listener.saved(false);
    }
    this.#savedVersion = this.#version();
  }

  checkClaim() {
    this.#ifClaimHolds(() => {}).catch(() => {});
  }

  /** Cheap enough for every frame. */
  async saveChanges() {
    const version = this.#version();
    if (this.#saving || version === this.#savedVersion) return;
    this.#savedVersion = version;
    this.#saving = true;
    const names = this.#files.readdir(folder).filter((file) => file.endsWith('.db'));
    const contents = names.map((file) => [file, this.#files.readFile(`${folder}/${file}`)]);
    const works = await this.#ifClaimHolds((store) => store.put(contents, 'files')).then(() => true, () => false);
    this.#listener.saved(works);
    this.#saving = false;
    this.saveChanges();
  }

  // SQLite counts its transactions in these bytes of the file's header.
  #version() {
    if (!this.#files.analyzePath(dataFile).exists) return '';
    const counter = new Uint8Array(4);
    const stream = this.#files.open(dataFile, 'r');
    this.#files.read(stream, counter, 0, counter.length, 24);
    this.#files.close(stream);
    return counter.join();
  }

  #ifClaimHolds(work) {
    return this.#transact((store) => {
      store.get('claim').onsuccess = ({ target }) => {
        // There is no claim once the player has cleared the site's data.
        if ((target.result ?? this.#claim) === this.#claim) work(store);
        else this.#listener.displaced();
      };
    });
  }

  async #transact(work) {
    this.#database ??= await this.#connect();
    const transaction = this.#database.transaction('records', 'readwrite');
    const value = work(transaction.objectStore('records'));
    await result(transaction);
    return value;
  }

  async #connect() {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore('records');
    const database = await result(request);
    database.onclose = () => (this.#database = undefined);
    return database;
  }
}

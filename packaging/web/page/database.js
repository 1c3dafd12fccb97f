// The site's IndexedDB, and how the versions of data-folder.js lie in it.
//
//   'claim'        the id of the tab that may save
//   'contents'     `{ id, sizes }` of the stored version
//   [name, index]  the bytes of a block
//   'files'        in place of the last two, whole files as `[name, bytes]`, as Arcade Five 0.1 left them
import { blocksIn } from './data-folder.js';

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const ending = (transaction) =>
  new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException('', 'AbortError'));
  });

/** What one transaction can do. */
class Stored {
  #store;

  constructor(store) {
    this.#store = store;
  }

  /** There is none at first, or once the player has cleared the site's data. */
  claim() {
    return outcome(this.#store.get('claim'));
  }

  setClaim(tab) {
    this.#store.put(tab, 'claim');
  }

  /** `{ id, sizes }`, with a null id until a version has been written in blocks. */
  async contents() {
    return (await outcome(this.#store.get('contents'))) ?? { id: null, sizes: {} };
  }

  /** The whole of the stored version, with its id. */
  async read() {
    const contents = await this.contents();
    if (!contents.id) return this.#readWholeFiles();
    const everyBlock = IDBKeyRange.lowerBound([]); // Arrays sort after strings.
    const [keys, values] = await Promise.all([this.#store.getAllKeys(everyBlock), this.#store.getAll(everyBlock)].map(outcome));
    return { ...contents, blocks: keys.map(([name, index], place) => ({ name, index, bytes: values[place] })) };
  }

  /** Puts a version over the one whose `contents()` were `before`. */
  write(id, { sizes, blocks }, before) {
    for (const [name, size] of Object.entries(before.sizes)) {
      const end = blocksIn(sizes[name] ?? 0);
      if (end < blocksIn(size)) this.#store.delete(IDBKeyRange.bound([name, end], [name, Infinity]));
    }
    for (const { name, index, bytes } of blocks) this.#store.put(bytes, [name, index]);
    this.#store.put({ id, sizes }, 'contents');
    if (!before.id) this.#store.delete('files');
  }

  async #readWholeFiles() {
    const files = (await outcome(this.#store.get('files'))) ?? [];
    return {
      id: null,
      sizes: Object.fromEntries(files.map(([name, bytes]) => [name, bytes.length])),
      blocks: files.map(([name, bytes]) => ({ name, index: 0, bytes })),
    };
  }
}

export class Database {
  #connection;

  /** Gives what `work(stored)` gave once all of it is done, or throws the cause with none of it done. */
  async transact(work) {
    const connection = (this.#connection ??= this.#connect());
    try {
      const transaction = (await connection).transaction('records', 'readwrite');
      const failure = ending(transaction);
      const result = await work(new Stored(transaction.objectStore('records'))).catch((error) => {
        abort(transaction);
        throw transaction.error ?? error;
      });
      if (await failure) throw await failure;
      return result;
    } catch (error) {
      // A connection can die with no word, as Safari's does in the background.
      this.#disconnect(connection);
      throw error;
    }
  }

  #connect() {
    const open = async () => {
      const request = indexedDB.open('arcade5');
      request.onupgradeneeded = () => request.result.createObjectStore('records');
      const opened = await outcome(request);
      opened.onclose = opened.onversionchange = () => this.#disconnect(connection);
      return opened;
    };
    const connection = open();
    return connection;
  }

  #disconnect(connection) {
    connection.then((opened) => opened.close(), () => {});
    if (this.#connection === connection) this.#connection = undefined;
  }
}

function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

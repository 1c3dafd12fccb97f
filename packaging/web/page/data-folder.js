// The game's data folder, which is in memory. It notes which blocks of its files are written.
//
// A version of the folder is `{ sizes, blocks }`: each file's size by its name, and a list of
// `{ name, index, bytes }`. A version that follows another lists only the blocks that may differ from it.

const path = '/libsdl/arcade5';
const blockSize = 4096; // One of SQLite's pages.

export const blocksIn = (size) => Math.ceil(size / blockSize);

export class DataFolder {
  #system;
  #node;
  #writes = 0;
  #savedWrites = 0;
  /** By name: `{ node, unsaved }`, where `unsaved` maps a block's index to the write that changed it last. */
  #files = new Map();

  /** `system` is emscripten's `FS`, through whose `write` all writing passes. */
  constructor(system) {
    this.#system = system;
    system.mkdirTree(path);
    this.#node = system.lookupPath(path).node;
    const { write } = system;
    system.write = (stream, buffer, offset, length, position, ...rest) => {
      const written = write(stream, buffer, offset, length, position, ...rest);
      const start = position ?? stream.position - written;
      if (stream.node.parent === this.#node) this.#noteWrite(stream.node, start, start + written);
      return written;
    };
  }

  get hasChanges() {
    return this.#writes > this.#savedWrites;
  }

  /** Makes the folder hold a version. That counts as a change like any other. */
  apply({ sizes, blocks }) {
    for (const { name } of this.#nodes()) if (!(name in sizes)) this.#system.unlink(`${path}/${name}`);
    for (const [name, size] of Object.entries(sizes)) {
      const stream = this.#system.open(`${path}/${name}`, 'a');
      this.#system.ftruncate(stream.fd, size);
      for (const { index, bytes } of blocks.filter((block) => block.name === name))
        this.#system.write(stream, bytes, 0, bytes.length, index * blockSize);
      this.#system.close(stream);
    }
  }

  /** The version that follows the one saved last, and what to call once it has been saved in its turn. */
  changes() {
    this.#findFiles();
    const writes = this.#writes;
    const files = [...this.#files];
    const sizes = Object.fromEntries(files.map(([name, { node }]) => [name, node.usedBytes]));
    const blocks = files.flatMap(([name, { node, unsaved }]) =>
      [...unsaved.keys()].filter((index) => index < blocksIn(node.usedBytes))
        .map((index) => ({ name, index, bytes: blockOf(node, index) })));
    return { version: { sizes, blocks }, saved: () => this.#forgetWrites(writes) };
  }

  markAllSaved() {
    this.#findFiles();
    this.#forgetWrites(this.#writes);
  }

  markNothingSaved() {
    this.#files.clear();
  }

  #nodes() {
    return Object.values(this.#node.contents).filter(({ mode }) => this.#system.isFile(mode));
  }

  // A file that is new under its name is unsaved as a whole. SQLite's journal is gone by the end of a frame.
  #findFiles() {
    const known = this.#files;
    this.#files = new Map();
    for (const node of this.#nodes()) {
      const isKnown = known.get(node.name)?.node === node;
      this.#files.set(node.name, isKnown ? known.get(node.name) : { node, unsaved: new Map() });
      if (!isKnown) this.#noteWrite(node, 0, node.usedBytes);
    }
  }

  #noteWrite(node, start, end) {
    ++this.#writes;
    const file = this.#files.get(node.name);
    if (file?.node !== node) return;
    for (let index = Math.floor(start / blockSize); index < blocksIn(end); ++index) file.unsaved.set(index, this.#writes);
  }

  #forgetWrites(last) {
    this.#savedWrites = last;
    for (const { unsaved } of this.#files.values())
      for (const [index, write] of unsaved) if (write <= last) unsaved.delete(index);
  }
}

const blockOf = ({ contents, usedBytes }, index) =>
  contents.slice(index * blockSize, Math.min((index + 1) * blockSize, usedBytes));

// Brings the player's files into the game's memory as a drop, and sends files out as downloads.

// One more than the game takes. A larger file arrives cut to this size, and is refused.
const mostBytes = 200_000_001;

export class Files {
  #picker = document.getElementById('picker');
  #files;
  #drop;
  #count = 0;
  #dropped = [];

  constructor(files, drop) {
    this.#files = files;
    this.#drop = drop;
    this.#picker.onchange = () => this.#take([...this.#picker.files]);
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#take([...event.dataTransfer.files]);
    });
  }

  openPicker(mediaTypes) {
    Object.assign(this.#picker, { accept: mediaTypes, value: '' }).click();
  }

  download(path) {
    // Browsers add the extension of any other type to the name.
    const type = path.endsWith('.png') ? 'image/png' : 'application/octet-stream';
    const href = URL.createObjectURL(new Blob([this.#files.readFile(path)], { type }));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    this.#files.unlink(path);
    // Safari asks first, and reads the address only when the player agrees.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }

  /** For when the game is at rest, and so has read all that it was given. */
  forgetDropped() {
    for (const path of this.#dropped.splice(0)) this.#files.unlink(path);
  }

  async #take(picked) {
    const paths = [];
    for (const file of picked) {
      // A folder each, since an iPad may give every photo the same name.
      const folder = `/picked/${String(++this.#count).padStart(6, '0')}`;
      const path = `${folder}/${file.name.replace(/[/\n]/g, ' ')}`;
      const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer());
      this.#files.mkdirTree(folder);
      this.#files.writeFile(path, new Uint8Array(bytes), { canOwn: true });
      paths.push(path);
    }
    this.#dropped.push(...paths);
    if (paths.length > 0) this.#drop(paths);
  }
}

// The system's keyboard, input methods and clipboard, for text that the game's own keys cannot spell.

// Some keyboards report no backspace in an empty field.
const filler = ' ';
// Far more than any field takes. A text goes to the game on its stack.
const longestText = 4096;

export class Keyboard {
  #input = document.getElementById('keyboard');
  #type;
  /** The word that an input method is composing, or null. */
  #draft = null;

  constructor({ type, erase }) {
    const input = this.#input;
    this.#type = (text, isDraft = false) => type(text.slice(0, longestText).toWellFormed(), isDraft);
    input.addEventListener('compositionstart', () => (this.#draft = ''));
    input.addEventListener('compositionupdate', ({ data }) => this.#draft === null || this.#type((this.#draft = data), true));
    input.addEventListener('compositionend', ({ data }) => {
      this.#endDraft(data);
      input.value = filler;
    });
    input.addEventListener('input', ({ inputType, data, isComposing }) => {
      if (isComposing || inputType.includes('Composition')) return;
      if (inputType.startsWith('delete')) erase();
      else if (data) this.#type(data);
      input.value = filler;
    });
    addEventListener('paste', (event) => {
      event.preventDefault();
      this.#type(event.clipboardData.getData('text'));
    });
    // Ahead of SDL, so that the word is typed before the button that is pressed takes effect.
    for (const name of ['touchend', 'mousedown'])
      addEventListener(name, ({ target }) => target === input || this.#putAway(), { capture: true });
  }

  /** `field` is the box that takes text, or null. A tap on it calls the keyboard up. */
  setField(field) {
    if (this.#input.hidden !== !field) {
      this.#draft = null;
      Object.assign(this.#input, { hidden: !field, value: filler });
    }
    if (!field) return;
    const { x, y, width, height } = field;
    Object.assign(this.#input.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  /** Browsers end a composition that loses the focus at once, later or never. */
  #putAway() {
    this.#endDraft(this.#draft);
    this.#input.blur();
  }

  #endDraft(word) {
    if (this.#draft === null) return;
    this.#draft = null;
    this.#type(word, word === '');
  }
}

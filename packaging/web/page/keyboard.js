// The system's keyboard and input methods, for names that the game's own keys cannot spell.

// Some keyboards report no backspace in an empty field.
const filler = ' ';

export class Keyboard {
  #input = document.getElementById('keyboard');
  #field = null;

  constructor({ type, erase }) {
    const input = this.#input;
    input.addEventListener('compositionupdate', ({ data }) => type(data, true));
    input.addEventListener('compositionend', ({ data }) => {
      type(data, data === '');
      input.value = filler;
    });
    input.addEventListener('input', ({ inputType, data, isComposing }) => {
      if (isComposing || inputType.includes('Composition')) return;
      if (inputType.startsWith('delete')) erase();
      else if (data) type(data, false);
      input.value = filler;
    });
  }

  /** `field` is the box that takes text, or null. */
  setField(field) {
    this.#field = field;
    if (this.#input.hidden !== !field) Object.assign(this.#input, { hidden: !field, value: filler });
    if (!field) return;
    const { x, y, width, height } = field;
    Object.assign(this.#input.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  /** A tap on the field calls the keyboard up, and a tap elsewhere puts it away. */
  tapped({ clientX, clientY }) {
    if (!this.#field) return;
    const { x, y, width, height } = this.#field;
    const isInside = clientX >= x && clientX <= x + width && clientY >= y && clientY <= y + height;
    if (isInside) this.#input.focus({ preventScroll: true });
    else this.#input.blur();
  }
}

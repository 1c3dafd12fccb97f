// A WebDriver BiDi session. Playwright drives only its own build of Firefox, or one newer than Debian's.
import { EventEmitter, once } from 'node:events';

/** It emits each event under its method's name. */
export class BidiSession extends EventEmitter {
  #socket;
  #waiting = new Map();
  #count = 0;

  static async open(address, events) {
    const session = new BidiSession();
    session.#socket = new WebSocket(`${address}/session`);
    session.#socket.onmessage = ({ data }) => session.#receive(JSON.parse(data));
    await once(session.#socket, 'open');
    await session.send('session.new', { capabilities: {} });
    await session.send('session.subscribe', { events });
    return session;
  }

  send(method, params = {}) {
    const answer = Promise.withResolvers();
    this.#waiting.set(++this.#count, answer);
    this.#socket.send(JSON.stringify({ id: this.#count, method, params }));
    setTimeout(() => answer.reject(new Error(`no answer to ${method}`)), 120_000).unref();
    return answer.promise;
  }

  /** The next such event, which `act` brings about. */
  async eventAfter(act, method) {
    const [[event]] = await Promise.all([once(this, method, { signal: AbortSignal.timeout(60_000) }), act()]);
    return event;
  }

  #receive({ type, id, method, params, result, error, message }) {
    if (type === 'event') this.emit(method, params);
    else if (type === 'error') this.#waiting.get(id).reject(new Error(`${error}: ${message}`));
    else this.#waiting.get(id).resolve(result);
    this.#waiting.delete(id);
  }
}

/** What a script's value is, as the protocol spells it. */
export function plainValue({ type, value }) {
  if (type === 'array') return value.map(plainValue);
  if (type === 'object') return Object.fromEntries(value?.map(([key, member]) => [key, plainValue(member)]) ?? []);
  if (type === 'number') return Number(value);
  return type === 'null' ? null : value;
}

// Talks to the server, which knows the rules and keeps no games.
// @ts-nocheck

import { hasServer, reach } from './host.js';

export class Unreachable extends Error {
  constructor() {
    super(hasServer
      ? 'The server does not answer. The game is safe, and goes on when oddboard serve is running again.'
      : 'The engine could not be loaded from the site. The game is safe, and the page keeps trying.');
  }
}

/** The server is busy or at fault, so the same request may yet succeed. */
export class Transient extends Error {}

export const wasAborted = (error) => error.name === 'AbortError';

/** Waits for some part of an exchange, and names a broken connection. */
async function connected(promise) {
  try {
    return await promise;
  } catch (error) {
    throw wasAborted(error) ? error : new Unreachable();
  }
}

async function request(path, options) {
  const response = await connected(reach(path, options));
  if (response.ok) return response;
  const { error = `The server answered ${response.status}.` } = await response.json().catch(() => ({}));
  throw response.status >= 500 ? new Transient(error) : new Error(error);
}

const send = (route, body, signal) =>
  request(`api/${route}`, { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body), signal });

export const getText = async (path) => connected((await request(path)).text());

/** @type {(route: string, body: object, signal?: AbortSignal) => Promise<any>} */
export const post = async (route, body, signal) => connected((await send(route, body, signal)).json());

/** Yields each line of an answer as it arrives. */
export async function* stream(route, body, signal) {
  const reader = (await send(route, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const { value, done } = await connected(reader.read());
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop();
    for (const line of lines) {
      signal.throwIfAborted();
      yield JSON.parse(line);
    }
  }
}

const known = new Map();

async function getOnce(path) {
  if (!known.has(path)) known.set(path, JSON.parse(await getText(path)));
  return known.get(path);
}

export const getCatalogue = () => getOnce('api/catalogue');

/** @type {(name: string) => Promise<import('./types.js').Variant>} */
export const getVariant = (name) => getOnce(`api/variant?name=${encodeURIComponent(name)}`);

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A kind of request of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Aborts the last request, which stops its search, and returns the signal for the next. */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}

// Runs the engine of the static site, which is the server's own Go code as WebAssembly.

/** @typedef {{id: number, path?: string, body?: Uint8Array}} Message A request, or with no path the end of one. */
/** @typedef {(id: number, path: string, body: Uint8Array) => void} Ask */

/**
 * Returns a file of the engine's folder, unzipped.
 * @param {string} name
 */
async function fetchPacked(name) {
  const response = await fetch(new URL(`../engine/${encodeURIComponent(name)}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the site answered ${response.status} for ${name}`);
  return new Response(response.body.pipeThrough(new DecompressionStream('gzip')), { headers: { 'Content-Type': 'application/wasm' } });
}

/** @type {PromiseWithResolvers<{ask: Ask, stop: (id: number) => void}>} */
const engine = Promise.withResolvers();

/** What the Go program calls. */
const host = {
  networks: new URL(import.meta.url).searchParams.get('networks'),
  /** @type {(ask: Ask, stop: (id: number) => void) => void} */
  ready: (ask, stop) => engine.resolve({ ask, stop }),
  /** @type {(id: number, status: number, chunk: Uint8Array) => void} */
  write: (id, status, chunk) => postMessage({ id, status, chunk }),
  /** @param {number} id */
  end: (id) => postMessage({ id }),
  /** @param {string} name */
  fetch: async (name) => new Uint8Array(await (await fetchPacked(name)).arrayBuffer()),
};

addEventListener('message', async (/** @type {MessageEvent<Message>} */ { data: { id, path, body = new Uint8Array() } }) => {
  const { ask, stop } = await engine.promise;
  if (path) ask(id, path, body);
  else stop(id);
});

async function run() {
  const [program] = await Promise.all([fetchPacked('oddboard.wasm'), import(new URL('../engine/wasm_exec.js', import.meta.url).href)]);
  const go = new (Reflect.get(globalThis, 'Go'))();
  const { instance } = await WebAssembly.instantiateStreaming(program, go.importObject);
  Object.assign(globalThis, { host });
  await go.run(instance);
  throw new Error('it has stopped');
}

run().catch(reportError); // to the page, which starts another

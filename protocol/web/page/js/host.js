// Finds what knows the rules: the server, or on the static site a Worker that answers as the server would.

const { networks } = document.documentElement.dataset;

export const hasServer = networks === undefined;

/** @typedef {{method?: string, body?: Blob | string, signal?: AbortSignal}} Options */
/** @typedef {{write: (status: number, chunk: Uint8Array) => void, end: () => void, fail: (error: unknown) => void}} Exchange */

/** @type {Map<number, Exchange>} */
const exchanges = new Map();
let lastId = 0;
let worker = hasServer ? undefined : startWorker(); // it loads while the page does

function startWorker() {
  const started = new Worker(new URL(`worker.js?${new URLSearchParams({ networks: String(networks) })}`, import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: { id, status, chunk } }) => (chunk ? exchanges.get(id)?.write(status, chunk) : exchanges.get(id)?.end()));
  started.addEventListener('error', (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const exchange of exchanges.values()) exchange.fail(new Error(event.message));
  });
  return started;
}

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<Response>}
 */
async function askWorker(path, { body = '', signal }) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  signal?.throwIfAborted();
  const id = ++lastId;
  const asked = (worker ??= startWorker());
  /** @type {PromiseWithResolvers<Response>} */
  const answer = Promise.withResolvers();
  /** @type {Response | undefined} */
  let response;
  const stream = new ReadableStream({
    start(controller) {
      exchanges.set(id, {
        write(status, chunk) {
          answer.resolve((response ??= new Response(stream, { status })));
          controller.enqueue(chunk);
        },
        end() {
          exchanges.delete(id);
          controller.close();
        },
        fail(error) {
          exchanges.delete(id);
          answer.reject(error);
          controller.error(error);
        },
      });
    },
  });
  signal?.addEventListener('abort', () => {
    exchanges.get(id)?.fail(signal.reason);
    asked.postMessage({ id });
  });
  asked.postMessage({ id, path, body: bytes });
  return answer.promise;
}

/**
 * Is as `fetch`, for the page's files and its routes.
 * @param {string} path
 * @param {Options} [options]
 */
export const reach = (path, options = {}) => (hasServer || !path.startsWith('api/') ? fetch(path, options) : askWorker(path, options));

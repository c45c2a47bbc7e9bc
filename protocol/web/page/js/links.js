// Packs a game into a link, and takes it out again. It travels after the "#", so no server sees it.

const maxBytes = 2 << 20; // of a game, as in the server's requests

/** Is the parameter that holds a game, and names the version of its packing. */
export const gameKey = 'game1';

/**
 * Returns the page's address with some parameters after the "#".
 * @param {Record<string, string>} parameters
 * @param {string} [origin]
 */
export const linkTo = (parameters, origin = location.origin) => `${origin}${location.pathname}#${new URLSearchParams(parameters)}`;

/** @param {string} pgn */
export async function pack(pgn) {
  const zipped = await new Response(new Blob([pgn]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Its checksum finds a link that was cut short or mistyped.
 * @param {string} packed
 */
export async function unpack(packed) {
  let size = 0;
  const limit = new TransformStream({ transform: (chunk, out) => ((size += chunk.length) > maxBytes ? out.error() : out.enqueue(chunk)) });
  try {
    const zipped = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
    return await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).text();
  } catch {
    throw new Error(size > maxBytes ? 'That link holds more than the limit of 2 MiB.' : 'That link is damaged, or was cut short. Ask for it again.');
  }
}

// Fetches the site's packed files, for the page and for its worker.

const HOME = new URL("../..", import.meta.url);
/** The service worker takes the large files from here, so that a first visit fetches each once. */
const FIRST_VISIT = `clixdraw ${HOME} first visit`;

/** @param {string} name */
export function addressOf(name) {
  return new URL(name, HOME).href;
}

/**
 * Unpacking fails for a file that was cut short or damaged.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
export async function unpacked(name, onProgress = () => {}) {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${name} is missing (${response.status})`);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const counter = new TransformStream({
    transform(chunk, onwards) {
      chunks.push(chunk);
      onProgress(chunk.length);
      onwards.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return { contents: await new Response(stream).arrayBuffer(), packed: new Blob(chunks) };
}

/**
 * @param {string} name
 * @param {Blob} packed
 */
export async function handToServiceWorker(name, packed) {
  try {
    if (await caches.match(addressOf(name))) return;
    await (await caches.open(FIRST_VISIT)).put(addressOf(name), new Response(packed));
  } catch {
    // The service worker then fetches the file itself, or says that it cannot keep it.
  }
}

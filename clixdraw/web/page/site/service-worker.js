// Keeps one whole version of a static site, so that it works offline.
// `clixdraw web` puts this at the top of the site, after a line that sets `self.SITE`.

/** @type {any} The page's types do not know a service worker. */
const worker = self;
/** @type {{version: string, files: Record<string, string>}} */
const { version, files } = worker.SITE;
const HOME = worker.registration.scope;
/** Other sites may share this origin. */
const PREFIX = `clixdraw ${HOME} `;
const STORE = PREFIX + version;

/** It fails, and the old version stays, unless every file arrives as it was written. */
async function keepAll() {
  const store = await caches.open(STORE);
  const keep = async (/** @type {string} */ name) => {
    const address = name === "index.html" ? HOME : HOME + name;
    await store.put(address, await fetchFile(name, address));
  };
  await Promise.all(Object.keys(files).map(keep));
}

/** @type {(name: string, address: string) => Promise<Response>} */
async function fetchFile(name, address) {
  // The engine's files are named for their contents, so any copy will do.
  const known = name.startsWith("engine/") && (await caches.match(address));
  // Some hosts add to a page, so that one is checked only for the engine that it names.
  const integrity = name === "index.html" ? "" : files[name];
  // A first visit has just fetched the page's files. After that, no copy is trusted.
  const cache = worker.registration.active ? "reload" : "no-cache";
  const response = known || (await fetch(address, { integrity, cache }));
  if (!response.ok || (!integrity && !namesThisEngine(await response.clone().text()))) {
    throw new Error(`${name} is not of this version`);
  }
  return response;
}

/** @param {string} page */
function namesThisEngine(page) {
  return Object.keys(files).every((name) => !name.startsWith("engine/") || page.includes(name));
}

async function dropOthers() {
  const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== STORE);
  await Promise.all(others.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: STORE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
addEventListener("message", () => worker.skipWaiting());

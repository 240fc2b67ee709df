// Runs the engine under Pyodide, apart from the page, so that a long search freezes nothing.

/** @import {Plan} from "./plan.js" */

import { addressOf, handToServiceWorker, unpacked } from "./downloads.js";

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Array(18).fill(0));
/** The share of the progress that is downloading. The rest is starting. */
const DOWNLOADING = 0.8;
const START = `
import gc, importlib
importlib.invalidate_caches()  # the packages arrived after Python had started
gc.set_threshold(50_000)
from clixdraw.web.browser import entry
entry.start()
entry.answer
`;

/** @type {(job: string, results: Map<string, unknown>) => string} */
let answer;

/** @param {Plan} plan */
async function start(plan) {
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    postMessage({ progress: (DOWNLOADING * received) / plan.bytes });
  };
  /** @param {string} name */
  const download = async (name) => {
    const { contents, packed } = await unpacked(name, count);
    handToServiceWorker(name, packed);
    return contents;
  };
  const { loader, module, wasm, python, packages } = plan.downloads;
  const core = Promise.all([download(loader), download(module), download(wasm), download(python)]);
  // Python starts while the packages, which are most of the download, are still arriving.
  const booting = core.then((files) => boot(plan, ...files));
  booting.catch(() => {}); // a failure is reported below, after any failed download
  const [archive] = await Promise.all([download(packages), core]);
  postMessage({ isDownloaded: true });
  const pyodide = await booting;
  unpack(archive, pyodide.FS);
  postMessage({ progress: (1 + DOWNLOADING) / 2 });
  answer = pyodide.runPython(START);
}

/**
 * @param {Plan} plan
 * @param {ArrayBuffer} loader
 * @param {ArrayBuffer} module
 * @param {ArrayBuffer} wasm
 * @param {ArrayBuffer} python
 */
async function boot(plan, loader, module, wasm, python) {
  answerFetches(wasm);
  const { loadPyodide } = await imported(loader);
  return loadPyodide({
    indexURL: addressOf("engine/"),
    createPyodideModule: (await imported(module)).default,
    lockFileContents: { info: plan.pyodide, packages: {} },
    env: { PYTHONPATH: "/python", PYDANTIC_DISABLE_PLUGINS: "__all__" },
    fsInit: (/** @type {any} */ files) => unpack(python, files),
  });
}

/** @param {ArrayBuffer} script */
function imported(script) {
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * Pyodide asks for two files of its own. From here on, nothing reaches the network.
 * @param {ArrayBuffer} binary
 */
function answerFetches(binary) {
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) =>
    String(address).endsWith(".wasm") ? new Response(binary, { headers }) : new Response(EMPTY_ZIP);
}

/**
 * @param {ArrayBuffer} archive As `clixdraw web` packs it.
 * @param {any} files Pyodide's.
 */
function unpack(archive, files) {
  const indexSize = new DataView(archive).getUint32(0);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(archive, 4, indexSize)));
  let at = 4 + indexSize;
  for (const [name, size] of index) {
    files.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    files.writeFile(`/${name}`, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}

addEventListener("message", async ({ data: { plan, job, results } }) => {
  try {
    if (plan) await start(plan);
    postMessage(plan ? { isReady: true } : { answer: answer(job, results) });
  } catch (error) {
    console.error(error);
    postMessage({ hasFailed: true });
  }
});

// A static site's engine: a worker that takes one job at a time, and is replaced if one goes wrong.

/** @import {Job} from "../requests.js" */

import { BUG, EngineError, NOT_LOADED, TOO_MUCH } from "../failure.js";
import { state, update } from "../state.js";
import { resultsOf } from "./images.js";
import { plan } from "./plan.js";
import { readyReply } from "./ready.js";

const SECONDS_FOR_A_JOB = 30;
/** For a job that nobody is waiting for. A new worker takes about as long to start. */
const SECONDS_TO_FINISH = 3;
const SECONDS_OF_SILENCE = 60;

const NOT_DOWNLOADED = "the rules could not be downloaded. Check your connection";
const NOT_STARTED =
  "this browser could not start the rules. Close some tabs, or bring the browser up to date";
const TOO_LONG =
  "this board takes too long to work out here. Use a smaller map, or fewer figures or panels";
const FAILED = "clixdraw failed on this board. Please report it";

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<void> | null} */
let starting = null;
/** @type {Promise<unknown>} Settles once the jobs so far are done. */
let queue = Promise.resolve();

/**
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function askInBrowser(job, signal) {
  const ready = await readyReply(job);
  if (ready) return ready;
  // Jobs that wait for one start share its failure, and do not each try again.
  await started();
  const turn = queue.then(() => run(JSON.stringify(job), signal));
  queue = turn.catch(() => {});
  return turn;
}

/** Settles once there is a worker that can take jobs. */
export function started() {
  starting ??= start();
  return starting;
}

async function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let excuse = NOT_DOWNLOADED;
  update({ progress: 0 });
  try {
    await call(
      { plan },
      () => SECONDS_OF_SILENCE,
      ({ progress = state.progress, isDownloaded }) => {
        if (isDownloaded) excuse = NOT_STARTED;
        // Each change redraws the page, so small ones are passed over.
        if (progress - (state.progress ?? 0) > 0.02) update({ progress });
      },
    );
  } catch {
    throw new EngineError(excuse, NOT_LOADED);
  } finally {
    update({ progress: null });
  }
}

/**
 * @param {string} job
 * @param {AbortSignal} [signal]
 */
async function run(job, signal) {
  const patience = () => (signal?.aborted ? SECONDS_TO_FINISH : SECONDS_FOR_A_JOB);
  let results = new Map();
  for (;;) {
    await started();
    if (signal?.aborted) throw new EngineError("this is no longer wanted", NOT_LOADED);
    const { tasks, status, reply } = JSON.parse((await call({ job, results }, patience)).answer);
    if (reply?.error) throw new EngineError(reply.error, status);
    if (!tasks) return reply;
    results = await resultsOf(tasks);
  }
}

/**
 * Sends a message, and waits for its answer. After a failure the worker is gone.
 * @param {object} message
 * @param {() => number} patience The seconds that the worker may be silent for.
 * @param {(news: any) => void} [onNews]
 * @returns {Promise<any>}
 */
function call(message, patience, onNews = () => {}) {
  const called = /** @type {Worker} */ (worker);
  return new Promise((resolve, reject) => {
    let silence = 0;
    // Ticks are counted, and not the clock, since a phone stops both page and worker as it sleeps.
    const timer = setInterval(() => {
      silence += 1;
      if (silence >= patience()) fail(new EngineError(TOO_LONG, TOO_MUCH));
    }, 1000);
    /** @param {EngineError} error */
    const fail = (error) => {
      clearInterval(timer);
      called.terminate();
      starting = null;
      reject(error);
    };
    called.onerror = () => fail(new EngineError(FAILED, BUG));
    called.onmessage = ({ data }) => {
      silence = 0;
      if (data.hasFailed) return fail(new EngineError(FAILED, BUG));
      if (!data.answer && !data.isReady) return onNews(data);
      clearInterval(timer);
      resolve(data);
    };
    called.postMessage(message);
  });
}

// The site loads this module first, so that the engine starts while the rest of the page arrives.
if (plan) started().catch(() => {});

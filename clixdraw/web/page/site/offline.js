// Has the browser keep a static site, and moves to a new version of it when one arrives.

import { written } from "../boards/keeping.js";
import { notify } from "../notices.js";
import { state, update, watch } from "../state.js";
import { messageOf } from "../widgets.js";
import { addressOf } from "./downloads.js";
import { started } from "./engine.js";

const NOT_KEPT =
  "this browser could not keep the editor, so it will need a connection. It may be short of room";
const NEW_VERSION = "there is a new version of the editor. Your boards are kept";

export async function keepForOffline() {
  // Without HTTPS there is none.
  const container = navigator.serviceWorker;
  const isKept = Boolean(container?.controller);
  if (isKept) container.addEventListener("controllerchange", reloadOnceStored);
  await loadRules();
  if (isKept) return followUpdates(await container.ready);
  const registration = await container?.register(addressOf("service-worker.js")).catch(() => null);
  if (registration?.installing && !(await isInstalled(registration.installing))) notify(NOT_KEPT);
}

/** The old version's files are gone by now. Work that could not be stored would go too. */
async function reloadOnceStored() {
  await written();
  if (!state.isUnkept) location.reload();
}

/** The first board needs no engine, so nothing else might say that it failed to load. */
async function loadRules() {
  for (;;) {
    try {
      return await started();
    } catch (error) {
      await untilTriedAgain(messageOf(error));
    }
  }
}

/**
 * By this notice's button, or by any job that needs the engine.
 * @param {string} message
 */
async function untilTriedAgain(message) {
  const again = () => {
    update({ trouble: null });
    started().catch(() => {});
  };
  if (!state.trouble) update({ trouble: { message, action: ["Try again", again] } });
  await new Promise((resolve) => watch(() => state.progress !== null && resolve(null)));
}

/**
 * Only once the page has loaded: Chromium stalls a change of version that meets a request.
 * @param {ServiceWorkerRegistration} registration
 */
function followUpdates(registration) {
  const takeOver = () => registration.waiting?.postMessage("take over");
  const offer = async () => {
    if (registration.installing) await isInstalled(registration.installing);
    if (!registration.waiting) return;
    if (navigator.userActivation?.hasBeenActive) notify(NEW_VERSION, ["Use it now", takeOver]);
    else takeOver();
  };
  offer();
  registration.addEventListener("updatefound", offer);
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function isInstalled(worker) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
  });
}

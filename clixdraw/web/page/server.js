// Requests to the engine. Addresses are relative, so the page works under any path.

/** @import {Job} from "./requests.js" */

import { EngineError, NO_REPLY, RESTARTED, TOO_MUCH } from "./failure.js";
import { askInBrowser } from "./site/engine.js";
import { plan } from "./site/plan.js";

const token = new URLSearchParams(location.search).get("token");

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options) {
  const address = token ? `${path}?token=${encodeURIComponent(token)}` : path;
  let response;
  let body;
  try {
    response = await fetch(address, options);
    body = await response.text();
  } catch {
    throw new EngineError("the server is not answering", NO_REPLY);
  }
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  if (response.ok && isJson) return JSON.parse(body);
  throw new EngineError(isJson ? JSON.parse(body).error : refusal(response), response.status);
}

/**
 * Words for a reply that did not come from the editor's own function, such as a proxy's.
 * @param {Response} response
 */
function refusal(response) {
  if (response.status === RESTARTED)
    return "the editor has been restarted. Open the address that it printed";
  if (response.status === TOO_MUCH) return "this is more than the server takes";
  return `the server is not answering properly (${response.status})`;
}

/**
 * Calls the editor's one function.
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function ask(job, signal) {
  if (plan) return askInBrowser(job, signal);
  const headers = { "content-type": "application/json" };
  return request("api", { method: "POST", body: JSON.stringify(job), headers, signal });
}

/** Which command serves the page, and the file that it was opened for. */
export async function setting() {
  return plan ? { isHosted: true, largestFile: plan.largestFile, file: null } : request("setting");
}

/** Where this page is, without its token or its board. */
export function home() {
  return new URL(".", location.href).href;
}

// Requests to the server. Addresses are relative, so the page works under any path.

/** @import {Job} from "./requests.js" */

const token = new URLSearchParams(location.search).get("token");

export class ServerError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if there was no reply.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed later. */
  get isPassing() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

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
    throw new ServerError("the server is not answering", 0);
  }
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  if (response.ok && isJson) return JSON.parse(body);
  throw new ServerError(isJson ? JSON.parse(body).error : refusal(response), response.status);
}

/**
 * Words for a reply that did not come from the editor's own function, such as a proxy's.
 * @param {Response} response
 */
function refusal(response) {
  if (response.status === 403)
    return "the editor has been restarted. Open the address that it printed";
  if (response.status === 413) return "this is more than the server takes";
  return `the server is not answering properly (${response.status})`;
}

/**
 * Calls the editor's one function.
 * @param {Job} job
 * @param {AbortSignal} [signal]
 */
export function ask(job, signal) {
  const headers = { "content-type": "application/json" };
  return request("api", { method: "POST", body: JSON.stringify(job), headers, signal });
}

/** Where this page is, without its token or its board. */
export function home() {
  return new URL(".", location.href).href;
}

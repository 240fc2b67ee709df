// Replies that came with the site, so that the first board shows before the engine has loaded.

/** @import {Job} from "../requests.js" */

import { unpacked } from "./downloads.js";
import { plan } from "./plan.js";

/**
 * Null if the engine must answer the job.
 * @param {Job} job
 */
export async function readyReply(job) {
  const given = Object.entries(job).filter(([, value]) => value && value.length !== 0);
  const [, file] = plan?.ready.find(([ready]) => isMadeOf(ready, given)) ?? [];
  const found = file && (await unpacked(file).catch(() => null));
  return found ? JSON.parse(new TextDecoder().decode(found.contents)) : null;
}

/**
 * @param {Record<string, unknown>} job
 * @param {[string, unknown][]} entries
 */
function isMadeOf(job, entries) {
  const hasAsMany = Object.keys(job).length === entries.length;
  return hasAsMany && entries.every(([key, value]) => job[key] === value);
}

// Why a request went unanswered, whether the engine is on a server or in this browser.

export const NO_REPLY = 0;
const BAD_BOARD = 400;
export const RESTARTED = 403;
export const CHANGED_ON_DISK = 409;
export const TOO_MUCH = 413;
export const NOT_LOADED = 424;
export const BUG = 500;

export class EngineError extends Error {
  /**
   * @param {string} message
   * @param {number} status As in HTTP.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed in a moment. */
  get isPassing() {
    return [NO_REPLY, 429, 502, 503, 504].includes(this.status);
  }

  /** Whether another board, or this one as it was, may be answered. */
  get isOfTheBoard() {
    return [BAD_BOARD, TOO_MUCH, BUG].includes(this.status);
  }
}

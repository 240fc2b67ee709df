// What the page may send to the engine. `make types` writes this from the Python models.

/**
 * @typedef {(
 *   | Catalogue
 *   | Compare
 *   | Export
 *   | Gallery
 *   | Migrate
 *   | Open
 *   | Review
 *   | Show
 *   | Start
 *   | Swatches
 * )} Job
 */

/**
 * @typedef {(
 *   | AddFigures
 *   | AddMark
 *   | AddPanel
 *   | AskQuestion
 *   | Erase
 *   | MovePanel
 *   | Paint
 *   | RemoveFigure
 *   | RemoveMark
 *   | RemovePanel
 *   | RenameFigure
 *   | Resize
 *   | SetFigure
 *   | SetKey
 *   | SetMapKey
 * )} Edit
 */

/**
 * @typedef {object} AddFigures
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"add-figures"} do
 * @property {Array<Record<string, any>>} figures
 */

/**
 * @typedef {object} AddMark
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"add-mark"} do
 * @property {Record<string, any>} mark
 */

/**
 * @typedef {object} AddPanel
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"add-panel"} do
 */

/**
 * @typedef {object} AskQuestion
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"ask"} do
 * @property {Record<string, any>} question
 */

/**
 * @typedef {object} Catalogue
 * @property {"catalogue"} job
 * @property {string} game
 */

/**
 * @typedef {object} Compare
 * @property {string} text
 * @property {boolean} [alone]
 * @property {"compare"} job
 * @property {number} [panel]
 * @property {string} rules
 */

/**
 * @typedef {object} Erase
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"erase"} do
 * @property {string} [places]
 * @property {string} [edges]
 * @property {Array<[number, number]>} [points]
 * @property {string | null} [figure]
 */

/**
 * @typedef {object} Export
 * @property {string} text
 * @property {boolean} [alone]
 * @property {"export"} job
 * @property {Array<Edit>} [edits]
 * @property {string} what
 * @property {string | null} [server]
 * @property {string | null} [editor]
 */

/**
 * @typedef {object} Gallery
 * @property {"gallery"} job
 * @property {boolean} [dark]
 */

/**
 * @typedef {object} Migrate
 * @property {"migrate"} job
 * @property {Array<string>} texts
 */

/**
 * @typedef {object} MovePanel
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"move-panel"} do
 * @property {number} to
 */

/**
 * @typedef {object} Open
 * @property {"open"} job
 * @property {string | null} [code]
 * @property {string} [data]
 * @property {string | null} [game]
 */

/**
 * @typedef {object} Paint
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"paint"} do
 * @property {string} brush
 * @property {Record<string, any>} [options]
 * @property {any} at
 */

/**
 * @typedef {object} RemoveFigure
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"remove-figure"} do
 * @property {string} name
 */

/**
 * @typedef {object} RemoveMark
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"remove-mark"} do
 * @property {any} mark
 */

/**
 * @typedef {object} RemovePanel
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"remove-panel"} do
 */

/**
 * @typedef {object} RenameFigure
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"rename-figure"} do
 * @property {string} name
 * @property {string} to
 */

/**
 * @typedef {object} Resize
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"resize"} do
 * @property {number} across
 * @property {number} down
 */

/**
 * @typedef {object} Review
 * @property {string} text
 * @property {boolean} [alone]
 * @property {"review"} job
 * @property {number} [panel]
 */

/**
 * @typedef {object} SetFigure
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"figure"} do
 * @property {string} name
 * @property {Record<string, any>} keys
 */

/**
 * @typedef {object} SetKey
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"set"} do
 * @property {string} key
 * @property {any} [value]
 */

/**
 * @typedef {object} SetMapKey
 * @property {number} [panel]
 * @property {boolean} [only_here]
 * @property {"set-map"} do
 * @property {string} key
 * @property {any} [value]
 */

/**
 * @typedef {object} Show
 * @property {string} text
 * @property {boolean} [alone]
 * @property {"show"} job
 * @property {Array<Edit>} [edits]
 * @property {number} [panel]
 * @property {number} [action]
 * @property {number} [order]
 * @property {boolean} [dark]
 */

/**
 * @typedef {object} Start
 * @property {"start"} job
 * @property {string} [game]
 * @property {boolean} [empty]
 * @property {string | null} [example]
 */

/**
 * @typedef {object} Swatches
 * @property {"swatches"} job
 * @property {string} game
 * @property {boolean} [dark]
 */

export {};

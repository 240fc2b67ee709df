// The shapes of what the server sends, and of what the page's parts pass to one another.

/** @typedef {[number, number]} XY In board units, with y running down. */
/** @typedef {[number, number, number, number]} Box Left, top, right and bottom. */
/** @typedef {Record<string, any>} Keys Part of a board, as its JSON has it. */
/** @typedef {import("./requests.js").Edit} Edit */
/** @typedef {Record<string, Keys | null>} Changes To a form's fields, by key. Null takes one away. */

/**
 * @typedef {object} Drawing
 * @property {string} svg
 * @property {Box} crop The part of the SVG to show, in its own pixels.
 * @property {Box} box The same part, in board units.
 * @property {Box} map
 * @property {string} paper
 */

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} team
 * @property {Keys} keys
 * @property {string[]} at The cells under it. A table has none.
 * @property {XY | null} centre Null if it is not on the map.
 * @property {number | null} facing
 * @property {XY[][]} outlines
 * @property {Keys[]} [dial] Its clicks.
 * @property {string[]} [unmodelled] What it lists on this click, and no rule reads.
 * @property {Record<string, Changes>} [ownPowers] Those that are asked about with `use`.
 * @property {Record<string, Changes>} [allPowers] All that it lists, or that its click shows.
 * @property {boolean} [isMoved] Whether the drawing on screen lacks it where it stands.
 */

/**
 * @typedef {object} SurfaceData
 * @property {XY} size
 * @property {string} noun
 * @property {[string, number, number][]} cells Each one's name and centre.
 * @property {XY[]} cell The corners of a cell, from its centre.
 * @property {number} radius A standard base's.
 * @property {Record<string, number[]>} levels Those to stand on, by hex, if any hex has a choice.
 * @property {Record<string, number[]>} rungs The levels of ladders' rungs, by hex.
 */

/** @typedef {{text: string, rule: string | null, section?: string, advice?: string}} Remark */

/**
 * @typedef {object} Ruling
 * @property {string} question
 * @property {string | null} verdict
 * @property {string} text
 * @property {{text: string, tone: string} | null} badge
 * @property {Remark[]} reasons
 * @property {Remark[]} notes
 * @property {Keys} facts
 */

/**
 * @typedef {object} View One panel of a board.
 * @property {string} game
 * @property {string} edition
 * @property {Keys} board The board's own keys.
 * @property {Keys} keys The panel's own keys.
 * @property {Keys} map
 * @property {{letter: string, title: string}[]} panels
 * @property {number} panel
 * @property {Keys} question
 * @property {Ruling | null} ruling
 * @property {{everywhere: Keys[], here: Keys[]}} marks
 * @property {string[]} teams
 * @property {string} words The position, for a screen reader.
 * @property {Figure[]} figures
 * @property {[number, number]} step The action and the order before which the figures stand so.
 * @property {{name: string, at: string[]}[]} objects What can be lifted or thrown.
 * @property {string[]} closed The cells on which no figure can be imagined.
 * @property {SurfaceData} surface
 * @property {Drawing} stage
 */

/**
 * @typedef {object} Fault
 * @property {"fault" | "unmet" | "warning"} kind `unmet` is a failed `expect`.
 * @property {string} message As the Text tab has it.
 * @property {string} words The same for a player, with the panel and the action.
 * @property {number | null} line
 * @property {number | null} column
 * @property {XY[][]} outlines
 * @property {boolean} asked Whether it lies in the question on show.
 * @property {number | null} [panel]
 * @property {(number | null)[]} [step] If it lies in a question: its action and its order, if any.
 * @property {string | null} [key] The question's key that it lies under.
 * @property {string[]} [keys] Those that it names.
 * @property {string[]} [wanted] Those of them that the question has yet to be given.
 * @property {boolean} [isAwaited] Whether the question is only unfinished.
 * @property {string | null} [figure] The one that it is about.
 * @property {[string, string][]} [offers] Values for its key that would mend it, with their words.
 */

/**
 * @typedef {object} Control How a value is given.
 * @property {string} kind
 * @property {string[]} [choices]
 * @property {string[]} [takes] What a pointer accepts.
 * @property {"opponent" | "friend" | "anyone"} [whom] The figures that a tap gives it unasked.
 * @property {"object" | "open"} [on] The cells that a tap can give it.
 * @property {string} [mover] The key that names what it moves, if that is not the figure.
 * @property {boolean} [isTapped] Whether a tap fills it unasked, as it does a target.
 * @property {boolean} [isTrailed] For a path: whether a long base follows in its steps.
 * @property {boolean} [isPerMember] Whether it holds where each member of a group ends.
 * @property {boolean} [orBare] For places by name: whether names may be given without them.
 * @property {boolean} [orFigure] For a choice that may be a figure instead.
 * @property {string} [unit] What a number counts.
 * @property {any} [start] What a new question gives it.
 * @property {number} [least]
 * @property {number} [most]
 * @property {boolean} [whole]
 * @property {Control} [item]
 * @property {Control} [names]
 * @property {Field[]} [fields]
 * @property {any} [default]
 * @property {boolean} [required]
 * @property {boolean} [isUsual] Whether it is shown without being asked for.
 * @property {string} [unset] What a menu calls having no value.
 * @property {Control} [orNumber] For a choice that may be a number instead.
 * @property {boolean} [orText] For a choice that may be any other name.
 * @property {Record<string, string[]>} [groups] Further choices, under their headings.
 * @property {[string | boolean, string][]} [words] What a pointer takes instead, with its label.
 * @property {Keys} [first] What a new item of a list starts as.
 * @property {{key: string, values?: string[]}} [needs] The key without which it has no meaning.
 * @property {string} [ousts] The key that it cannot stand beside.
 * @property {{key: string, list: "ownPowers" | "allPowers"}} [among] The figure that has its choices.
 * @property {Record<string, Changes>} [changes] What each choice does to the other fields.
 */

/** @typedef {Control & {key: string, label: string, help: string}} Field */

/**
 * @typedef {object} QuestionKind
 * @property {string} name
 * @property {string} label
 * @property {string} question
 * @property {boolean} everyday
 * @property {boolean} hasActions Whether it is a turn.
 * @property {string[]} orders The questions that its target can be made to act out.
 * @property {Field[]} fields
 */

/**
 * @typedef {object} Brush
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {"places" | "edges" | "shapes"} on
 * @property {Field[]} options
 * @property {Keys} first The options that it starts with.
 * @property {"plain" | "keyed" | "listed"} layout
 * @property {boolean} lines
 */

/**
 * @typedef {object} Catalogue What may be offered in one game.
 * @property {string} name
 * @property {{name: string, title: string}[]} games
 * @property {{name: string, label: string}[]} editions
 * @property {string[]} styles
 * @property {string[]} forums
 * @property {{name: string, color: string}[]} teams
 * @property {{name: string, color: string}[]} colors
 * @property {Keys} newFigure
 * @property {Field[]} figure
 * @property {Field[]} map
 * @property {Field[]} board
 * @property {Field[]} panel
 * @property {Field[]} play How far the game has got, for a board or a panel.
 * @property {boolean} readsCards Whether figures can be added from their dials.
 * @property {Field[]} marks
 * @property {Field[]} action The keys that an action of a turn has beside its question's.
 * @property {Brush[]} brushes
 * @property {QuestionKind[]} questions
 */

/**
 * @typedef {object} Scene All that a tool works on.
 * @property {View} view
 * @property {Catalogue} catalogue
 * @property {import("./stage/surface.js").Surface} surface
 */

/**
 * @typedef {object} Drag
 * @property {(point: XY) => Element[]} move Returns what to show meanwhile.
 * @property {(point: XY) => void} end
 */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} label
 * @property {string} key Its shortcut.
 * @property {(scene: Scene) => boolean} [suits]
 * @property {(scene: Scene) => string} hint
 * @property {(scene: Scene) => Child[]} side
 * @property {(scene: Scene, point: XY) => void} [tap]
 * @property {(scene: Scene, start: XY) => Drag | null} [drag] With null, the board pans.
 * @property {(scene: Scene) => Element[]} [handles]
 */

/**
 * @typedef {object} Binding One value of a form.
 * @property {string} label
 * @property {any} value
 * @property {(value: any) => void} set Null takes the key out.
 * @property {(string | number)[] | null} path Where it lies in the question, if it can be pointed at.
 * @property {Scene} scene
 */

export {};

/**
 * The shapes of what the request handler sends, and of what the page keeps.
 *
 * @typedef {string | number | boolean | null | (string | number)[]} Value
 * @typedef {Record<string, Value>} Values
 *
 * @typedef {object} Option One option of a spec, as catalogue.py describes it.
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} group
 * @property {"text" | "flag" | "number" | "choice" | "file" | "destination"} control
 * @property {string} metavar
 * @property {string[]} choices
 * @property {boolean} many
 * @property {boolean} files Whether a file's name is among its values.
 * @property {string | number | boolean} default
 * @property {string} otherwise What happens without it, where the default does not say.
 * @property {string} needs An option without which it has no effect.
 * @property {boolean} stored Whether a run file keeps it.
 * @property {boolean} layout Whether it can change once the puzzles are made.
 *
 * @typedef {{name: string, about: string, noun: string, argument: string, options: Option[]}} Product
 *
 * @typedef {object} Forms
 * @property {string} version
 * @property {Record<string, Product>} products
 * @property {Record<string, string>} languages Names by code.
 * @property {Record<string, string[]>} shapes Rows in which # is a cell.
 * @property {{words: string, svg: string}} example
 *
 * @typedef {{label: string, description: string, changes: Values}} Remedy
 * @typedef {{code: string, field: string, text: string, remedies: Remedy[]}} Message
 * @typedef {{label: string, done: number, total: number}} Progress
 * @typedef {{document: number, page: number, svg: string}} Page
 * @typedef {{name: string, data: string}} NamedFile Its data is in base 64.
 *
 * @typedef {object} Made
 * @property {{title: string, length: number}[]} documents
 * @property {Page[]} pages Those that have been drawn so far.
 * @property {string} command
 * @property {string[]} made
 * @property {string[]} advice
 * @property {boolean} failed
 * @property {Message[]} notes
 * @property {Message[]} warnings
 * @property {string} [run] The run file, in base 64.
 * @property {Values} [layout] What the run file keeps: "" for a value that is not simple.
 * @property {{title: string, words: string[]}[]} [puzzles]
 * @property {NamedFile[]} [files]
 *
 * @typedef {object} Row
 * @property {string} text
 * @property {string} answer
 * @property {string} clue
 * @property {string} fact
 * @property {string} picture As the user gave it: an emoji or a file's name.
 * @property {string} drawing The name of its bundled picture.
 * @property {{text: string, meant: string}[]} warnings
 *
 * @typedef {{title: string, fact: string, chapter: string, lang: string, language: string, rows: Row[]}} List
 * @typedef {{lists: List[], count: number, drawings: Record<string, string>, spellchecked: boolean}} Review
 */
export {};

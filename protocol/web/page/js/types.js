// The shapes of the server's answers, which its view types write. This file holds no code.

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {string} family
 * @property {string} startFEN
 * @property {number} files
 * @property {number} ranks
 * @property {string[]} rankNames
 * @property {boolean} hasDrops
 * @property {string} [definition] Of a user's own game.
 * @property {{board: '' | 'grid' | 'points', pieces: '' | 'wedges' | 'discs', notation: string}} look
 * @property {string} royal
 * @property {string[]} traits As in Go's rules.Trait.
 * @property {{name: string, files: string[], letter: string, player: number, turns: number}[]} armies
 * @property {string[]} sides The name of each player's armies.
 * @property {{name: string, label: string, file: number, rank: number, inventorName?: string}[]} squares
 * @property {{kind: string}[]} regions
 * @property {{letter: string, name: string, written: string, figure: string, signs?: string[], moves: string}[]} kinds
 */

/**
 * @typedef {object} Piece
 * @property {number | null} army A neutral piece has none.
 * @property {string} letter
 * @property {string} [square]
 * @property {boolean} [promoted] Whether it was a pawn.
 * @property {number} [count] How many are in hand.
 */

/** @typedef {{move: string, from?: string, to?: string, becomes?: string, swap?: boolean, risky?: boolean}} Choice */

/**
 * @typedef {object} Note A comment, with its embedded commands taken apart.
 * @property {string} [text]
 * @property {{name: string, value: string}[]} [facts] The clock, the evaluation and the like.
 * @property {{colour: string, from?: string, to: string}[]} [shapes] Arrows, and rings round cells.
 */

/** @typedef {{nag: number, sign: string, meaning: string}} Glyph */

/** @typedef {Glyph & {better: string}} Verdict */

/**
 * @typedef {object} Node A move of the game's tree, or its start. Its id outlasts changes to other moves.
 * @property {string} id
 * @property {string} parent The start has an empty one.
 * @property {string[]} children The line's own next move, then its variations.
 * @property {boolean} main Whether it is on the main line.
 * @property {string} [ending] How the game ended here when it was played.
 * @property {number} ply
 * @property {string} move
 * @property {string} label
 * @property {number} round
 * @property {number} army
 * @property {'move' | 'propose' | 'vote'} decision
 * @property {Choice & {san: string, mated?: number[]}} [made]
 * @property {'resignation' | 'time forfeit'} [departure] Why the army's player left, if that is the step.
 * @property {string} [fall] Tells of the armies that left the board with it.
 * @property {Glyph[]} [glyphs]
 * @property {Note} [before]
 * @property {Note} [after]
 */

/**
 * @typedef {object} Game What does not change as one steps through a game. It tells of the main line's end.
 * @property {string} pgn
 * @property {string} variant
 * @property {string} title
 * @property {{name: string, level: number, clock: number}[]} players
 * @property {number} viewpoint
 * @property {Node[]} nodes The main line comes first, from the start.
 * @property {string} end
 * @property {Note} [preface]
 * @property {Note} [afterword]
 * @property {boolean} [tail] Whether it came with only the last nodes of the main line.
 * @property {string} status
 * @property {boolean} over
 * @property {number} actor
 * @property {boolean} awaitsEngine
 * @property {boolean} timed
 * @property {boolean} ticking
 * @property {boolean} turnGoesOn Whether the last step was another player's leaving, which gives no time back.
 * @property {boolean} canTakeBack
 * @property {boolean} takeBackErases
 * @property {number[]} resigners
 */

/**
 * @typedef {object} Position
 * @property {string} at Its node.
 * @property {number} ply
 * @property {string} fen
 * @property {number} turn
 * @property {number} mover
 * @property {'move' | 'propose' | 'vote'} decision
 * @property {string} status
 * @property {string[]} [notices]
 * @property {number[]} [places]
 * @property {boolean} playable Whether the rules let a game be played on from here.
 * @property {(number | null)[]} clocks
 * @property {string} [example] Of a move to type.
 * @property {string[]} [tallies] By army, where checks are counted.
 * @property {boolean[]} fallen By army.
 * @property {Piece[]} pieces
 * @property {Piece[]} hands
 * @property {Choice[]} choices
 * @property {Choice[]} [beyond] The moves that can still be tried where the game has ended.
 */

/**
 * @typedef {object} Answer
 * @property {Game} game
 * @property {Position} position
 * @property {string[]} [warnings]
 * @property {string} [resultChange] What promoting or deleting a line does to the results.
 * @property {number} [spent] The milliseconds of the turn that a take-back returns to.
 */

/** @typedef {{player: number, text: string, wins: number[], draw: number}} Score */

/** @typedef {{score: Score, depth: number, move: string, first: Choice[], labels: string[]}} Line */

/** @typedef {'play' | 'paused' | 'study' | 'room'} Mode Only in play does the page run the clocks and ask for the engine's moves. */

/** @typedef {{number: number, wish: 'draw' | 'take-back', by: number, waiting: number[]}} Offer */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} token A spectator's is empty.
 * @property {number} player A spectator's is -1.
 * @property {boolean[]} present By player.
 * @property {number[]} [awaited] Those without whom the game does not start.
 * @property {Offer} [offer]
 * @property {string} [fault] Why the game is stuck.
 * @property {string} [lost] Why the page is out of touch.
 * @property {string} [origin] For links, if it is not the page's own.
 */

/**
 * @typedef {object} Family A game with all its forms.
 * @property {string} name
 * @property {string} title
 * @property {boolean} defined
 * @property {string} [definition] Of a user's own game.
 * @property {string} [source] The pasted text that it came from.
 */

export {};

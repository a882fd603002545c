// The socket's frames, as types. Each is JSON text. A card is "TH", a suit "H", and a time Unix milliseconds
// by the server's clock. Every `text` and `label` is plain text in the reader's language.

/**
 * From the page. `hello` comes first. A ping goes every 2.5 s, when the page is shown or hidden, and as soon
 * as a view that asks its reader something has been drawn: that starts their clock.
 * @typedef {{type: "hello", launch: string, table?: string}} Hello `table` is the key of the latest view, or
 *   else the address's `?table=`. Without it, the launch data names the table.
 * @typedef {{type: "ping", seen: number, active: boolean}} Ping `seen` is the `n` of the last view drawn.
 */

/**
 * What the page asks for. It adds a number `id`, and gets one `Done` with that id. A move and a choice name
 * their decision, so they may be sent again until they are answered. An act is never sent twice.
 * @typedef {{type: "move", deal: number, step: number, move: string}
 *   | {type: "choose", deal: number, step: number, card: string | null}
 *   | {type: "act", act: string}
 *   | {type: "say", phrase: string}
 *   | {type: "set", name: keyof Settings, value: string | boolean | null}
 *   | {type: "hint"}
 *   | {type: "score"}
 *   | {type: "sheet", deal: number}
 *   | {type: "replay", deal: number}
 *   | {type: "review"}} Request
 */

/**
 * From the server.
 * @typedef {Welcome | View | Done | Bye | {type: "pong"}} Frame
 * @typedef {{type: "welcome", build: string, replay: boolean}} Welcome `replay`: the link asks for the replay.
 * @typedef {{type: "bye", text: string, retry: boolean}} Bye The socket then closes. Show the text, and connect
 *   again only if `retry`.
 */

/**
 * @typedef {object} Done
 * @property {"done"} type
 * @property {number} id
 * @property {string} [refusal] Why nothing was changed.
 * @property {boolean} [again] The server has a passing fault, so the same request may work in a moment.
 * @property {string} [text] A confirmation, or the words of a hint.
 * @property {string} [move] A hint.
 * @property {DealLine[]} [score]
 * @property {Sheet} [sheet]
 * @property {Replay} [replay]
 * @property {Review} [review]
 */

/**
 * All that one person sees. It is sent whole, only when it has changed, and a slow reader may miss some.
 * @typedef {object} View
 * @property {"view"} type
 * @property {number} n Counts this socket's views from 1.
 * @property {number} now
 * @property {string} key Names the table. It changes when its people go on to a rematch.
 * @property {string} language
 * @property {Settings} settings
 * @property {"lobby" | "play" | "ended"} stage A lobby that was closed has ended with no deal.
 * @property {string} title
 * @property {string[]} rules
 * @property {number} target
 * @property {number | null} deals Set for the deals of the day, which have no target and no running score.
 * @property {number | null} me Null for someone who watches.
 * @property {Seat[]} seats Play goes from each seat to the next.
 * @property {Side[]} sides
 * @property {Deal | null} deal
 * @property {Hand | null} hand
 * @property {Clock | null} clock
 * @property {string} status One line: whom the table waits for.
 * @property {Prompt[]} prompts What stands now: a lobby, a break, a vote, a seat that a computer keeps.
 * @property {Action[]} menu
 * @property {{phrase: string, text: string}[]} phrases What the reader may say.
 * @property {Sheet | null} sheet The latest finished deal's, until trumps are chosen in the next.
 * @property {Final | null} final
 */

/**
 * @typedef {object} Settings
 * @property {boolean} four_colours
 * @property {boolean} tap_twice
 * @property {"high" | "low" | "runs"} card_order
 * @property {"ru" | "uk" | "en" | null} language Null follows the table.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} side
 * @property {"person" | "computer" | "kept" | "free"} kind A kept seat is a person's, played by a computer.
 * @property {{text: string, at: number} | null} said Their latest phrase, which may be old.
 */

/**
 * @typedef {object} Side
 * @property {string} mark The emoji that stands for it in texts: blue, orange, green or red.
 * @property {string} label "We", "They", "You", or names.
 * @property {number} total
 */

/**
 * @typedef {{seat: number, card: string}} Play
 * @typedef {{seat: number, label: string, cards: string[]}} Run
 *
 * @typedef {object} Deal Lists are by seat unless they say otherwise.
 * @property {number} number
 * @property {"bidding" | "declaring" | "play" | "over"} phase While people declare, nobody knows who is asked.
 * @property {number} round Of the bidding: 1 or 2.
 * @property {number} dealer
 * @property {number | null} turn
 * @property {string} turned With four seats it goes to the dealer with the draw. With fewer it stays on the stock.
 * @property {string | null} bottom The stock's bottom card, shown with the draw.
 * @property {number | null} swapped_by Took the turned card, and put the trump seven in its place.
 * @property {string | null} trump
 * @property {number | null} declarer
 * @property {number[]} held How many cards.
 * @property {number[]} taken How many tricks.
 * @property {(string | null)[]} bids Each seat's latest, until the first card is played.
 * @property {string[][]} melds What each seat has declared: runs, whether they score or are beaten, and bella.
 * @property {Run[]} runs Those that score, which are shown to all. Not by seat.
 * @property {Play[]} trick In the order of play.
 * @property {{plays: Play[], winner: number} | null} last_trick
 * @property {string[]} notes Hanging points, a forced bid, a swap. Not by seat.
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards In the order to show them.
 * @property {number} step For a move or a choice of any of the cards.
 * @property {OpenMove[]} moves Not empty when the reader is asked. A card with bella has two.
 * @property {Run[]} runs The runs that they are asked about.
 * @property {boolean} may_choose A card can be chosen ahead of the turn.
 * @property {string | null} chosen It is played by itself. Choosing null takes it back.
 * @property {boolean} hints
 *
 * @typedef {{move: string, step: number, label: string}} OpenMove `move` is "TH", "KH bella", "pass", "trump H",
 *   "swap", "keep", "declare" or "withhold".
 */

/**
 * @typedef {{seat: number, until: number, span: number}} Clock
 * @typedef {{text: string, actions: Action[], until: number | null}} Prompt The text may have several lines.
 * @typedef {{act: string, label: string, style: string | null, confirm: string | null}} Action With `confirm`,
 *   ask that first. `style` is "primary", "success" or "danger".
 */

/**
 * @typedef {object} Sheet
 * @property {number} number
 * @property {string} heading
 * @property {string | null} trump
 * @property {number | null} declaring A side.
 * @property {string | null} remark "bait" or "hangs", to stand beside the declaring side.
 * @property {{label: string, values: number[]}[]} rows By side. The last two are what was written and the
 *   totals. A redeal has none.
 * @property {string[]} notes
 *
 * @typedef {object} DealLine
 * @property {number} number
 * @property {string | null} trump
 * @property {number | null} declaring
 * @property {string | null} remark
 * @property {number[]} written
 * @property {number[]} totals
 *
 * @typedef {object} Final
 * @property {string[]} lines The first is the headline.
 * @property {"won" | "lost" | "void" | null} verdict For the reader.
 * @property {number | null} winner A side.
 * @property {string[]} ratings
 * @property {string[]} evening Its score in the group, under a heading.
 * @property {Action[]} actions
 * @property {boolean} may_replay Someone who did not play may still be refused.
 */

/**
 * One deal of a finished match, for someone who played it or a member of its group.
 * @typedef {object} Replay
 * @property {number} number
 * @property {number} deals How many the match has.
 * @property {number} seat The reader's, or the first.
 * @property {{deal: Deal, hands: string[][], text: string}[]} steps The position after 0, 1, 2… moves.
 * @property {number[]} stops The steps to turn to: the deal, the first lead, and each finished trick.
 * @property {number[]} totals By side, before the deal.
 * @property {Sheet | null} sheet
 *
 * @typedef {object} Review Of the whole match. While it is waiting, ask again every few seconds.
 * @property {boolean} waiting
 * @property {string | null} text The summary, or what to say while it is waiting.
 * @property {Lesson[]} lessons
 *
 * @typedef {object} Lesson
 * @property {number} deal
 * @property {number} step The position just after the move that it is about.
 * @property {string} played Empty, as is `better`, for the best move of the match.
 * @property {string} better
 * @property {string} text
 */

export {};

command-score = Keep score for real cards

## Before the start

pad-title = 📝 <b>Score pad: { $mode }, to { $target }</b>
pad-about = You play with real cards, and I count.
pad-how-group = Tap your place. They go round the table, clockwise. <b>Reply to this message</b> with a guest’s name, or with a score to start from, such as { $score }.
pad-how-private = The places go round the table, clockwise. <b>Send me</b> the other players’ names with commas between them, or a score to start from, such as { $score }.
pad-how-to-join = Tap your place to have this match in your history, and to write on the pad.
pad-unnamed = Player { $number }
pad-guest = { $name } <i>(guest)</i>
pad-opening = Starting score: { $score }
pad-closed-unused = 📝 The score pad is closed.
pad-button-sit = Sit at { $number }
pad-button-guest = I am { $name }
pad-button-dealer = 🔄 Deals first: { $name }
pad-button-no-guests = No guests
pad-button-leave = Leave
pad-button-close = Close the pad

## The sheet

pad-brief = { $name } declared, { $points }
pad-last-deal =
    Deal { $number }: { $deal }
    <i>Entered by { $name }</i>
pad-hanging-settled = The { $points } that hung go to { $side }
pad-undone = ↩️ { $name } undid deal { $number } (was: { $old })
pad-corrected = ✏️ { $name } corrected deal { $number } (was: { $old })
pad-next-deal = <b>Deal { $number }.</b> { $dealer }
pad-who-declared = Who declared?
pad-who-declared-at-first = When it has been played, tap who declared.
pad-which-deal = Tap a deal’s number to enter it anew.
pad-closed = { $name } closed the pad, so nobody has won.
pad-in-history =
    Played with real cards, and not rated.
    { $date }
pad-button-redeal = All passed
pad-button-undo = ↩️ Undo
pad-button-more = ✏️ Correct, more
pad-button-join = Take a place
pad-button-places = Places
pad-button-setup = Places and rules
pad-button-reopen = Reopen
pad-button-again = Play again
pad-answer-written = ✓ Deal { $number }: { $outcome }.
pad-answer-undone = Deal { $number } is undone.
pad-answer-again = The next pad is at the foot of the chat.

## Entering a deal

pad-entering = <b>Deal { $number }</b>
pad-correcting = <b>Correcting deal { $number }</b> (was: { $old })
pad-so-far = So far: { $deal }
pad-card-points = Card points of <b>{ $side }</b>, with the last trick?
pad-pick-tens = Tick any runs and bella, then tap the tens.
pad-pick-exact = Tap the number.
pad-pick-last = Tap the number, and the deal is written.
pad-or-type-group = <i>Or reply with it, or with all: { $deal }</i>
pad-or-type-private = <i>Or type it, or type all: { $deal }</i>
pad-any-trick = No points for <b>{ $side }</b>. Did they take a trick?
pad-button-terz = Terz
pad-button-fifty = Fifty
pad-button-debertz = Debertz!
pad-button-other-side = Count { $side } instead
pad-button-no-trick = No trick
pad-button-empty-trick = A trick with no points in it
pad-button-cancel = Cancel

## Why an entry is refused

pad-fault-too-many-points = That makes { $total }, and the cards with the last trick hold only { $pack }. Add runs and bella with a plus: { $deal }
pad-fault-wrong-sum = That makes { $total }, but the cards with the last trick make { $pack }. Add runs and bella with a plus: { $deal }
pad-fault-too-few-points = That makes { $total }, but the cards in play and the last trick make at least { $least }.
pad-fault-one-point = That leaves a side with 1 point, and no card is worth 1.
pad-fault-too-many-runs = One side cannot hold that many runs.
pad-fault-runs-of-two-sides = Only the side with the best run scores its runs.
pad-fault-two-bellas = A deal has only one bella.
pad-fault-two-last-tricks = A deal has only one last trick, so +10 can stand only once.
pad-fault-no-such-melds = No runs and bella add up to that: a terz is 20, a fifty 50 and bella 20.
pad-fault-no-redeal = The bid is forced in this deal, so someone declared.
pad-fault-later-redeal = Then points would hang and force the bid in deal { $number }, where all passed. Undo or correct that deal first.
pad-fault-no-debertz = On this pad a debertz does not win. Enter it as a fifty and a terz.
pad-fault-won-earlier = Then the match would have ended at deal { $number }. Undo the later deals first.
pad-fault-won-at-the-start = With that score, a match to { $target } is already won.
pad-fault-unreadable-deal = I need each side’s card points, in the pad’s order: { $deal }. Or tap who declared first, and then one number will do.
pad-fault-unreadable-score = A starting score has a number for each side: { $score }. The target can be 101, 301, 501 or 1001.
pad-fault-unreadable-names = To add guests, send only their names, with commas between them.
refused-pad-under-way = This pad has begun, so its target stays. To enter points, reply to the pad.
refused-just-counted = Someone has just given that number. If this side has the same, tap it.
refused-pad-players-only = Only this pad’s players can do that. Take a place first.
refused-pad-full = There are not enough free places for that.
refused-pad-changed = The pad has changed meanwhile. Have another look.
refused-already-written = That deal is already written. If it is wrong, undo or correct it.
refused-pad-ended = This pad’s match is over.
refused-pad-sealed = This match ended more than a day ago, and can no longer be changed.
refused-pad-used-up = This pad has no room left. Close it, and start another from its score.

## In the history

history-cards = With real cards
history-cards-mark = 📝 real cards
export-no-records = Matches with real cards have no moves to export. They are in the spreadsheet.

## The list of matches

history-none = No matches yet. Send { $command } in a group to play with friends, or in our private chat to play with computers.
history-no-such = No such matches yet.
history-heading = <b>Your matches, { $first } to { $last } of { $total }</b>
history-with-against = with { $partner } against { $rivals }
history-against = against { $rivals }
history-computer = computer
history-rated = { $verdict } ({ $change })
history-verdict-won = Won
history-verdict-lost = Lost
history-own-score = <b>you { $own }</b> · { $others }
history-place = Place { $place } of { $sides }
history-verdict-void = Not counted
history-ending-won = played out
history-ending-conceded = conceded
history-ending-stopped = stopped
history-ending-abandoned = abandoned
history-ending-idle = nobody moved
history-ending-unreachable = chat closed
history-ending-lapsed = not resumed
history-remark-walked_out = you walked out
history-remark-partner_left = partner left
history-remark-forfeit = opponent left
history-remark-took_over = stood in
history-remark-latecomer = joined late
history-remark-no_show = you missed the start
history-remark-stayed_away = you did not come back
history-remark-stopped_behind = you ended it while behind
history-remark-shut_out = you shut the bot out while behind
history-remark-left_behind = you left early
history-remark-left_ahead = finished without you
history-remark-conceded_late = opponents had left
history-remark-level = first place shared
history-filters =
    <b>Which matches?</b>
    Found: { $total }
history-all = All
history-everywhere = Everywhere
history-this-group = This group
history-this-chat = This chat
history-won = Won
history-lost = Lost
history-people = With people
history-computers = With computers
history-all-modes = all modes
history-all-time = All time
history-button-filters = Filters
history-button-stats = Stats
history-button-export = Export
history-button-show = Show
history-busy = I have a lot of requests right now. Try again in a few seconds.

## One match

history-match =
    <b>Debertz { $mode }, to { $target }</b>
    { $date }
history-your-rating = Your rating: { $rating } ({ $change })
history-why-walked_out = You did not see it through, so it counts as a loss.
history-why-partner_left = Your partner walked out, so the loss does not count.
history-why-forfeit = An opponent walked out, so the win is yours.
history-why-took_over = You stood in for someone, so the result does not count.
history-why-latecomer = You took a computer’s seat in mid-match, so the result does not count.
history-why-no_show = You took a seat but missed the start, so the result does not count.
history-why-stayed_away = You did not come back to finish it, so it counts as a loss.
history-why-stopped_behind = You stopped it while behind, so it counts as a loss.
history-why-shut_out = You removed or muted the bot while behind, so it counts as a loss.
history-why-left_behind = You left, so you are placed behind those who stayed longer.
history-why-left_ahead = It was finished without you, so the win does not count.
history-why-conceded_late = You conceded after your opponents had left, so it is neither a win nor a loss.
history-why-level = First place was shared, so it is neither a win nor a loss.
history-pick-deal = Open a deal:

## One deal

replay-heading =
    <b>Deal { $number }</b> · turned { $turned }
    { $dealer } deals
replay-handover = <i>A seat changed hands in this deal: { $before } → { $after }</i>
replay-bids = <b>Bids</b>
replay-run-scored = { $run }: { $name } ({ $cards })
replay-run-beaten = { $run }: { $name } ({ $cards }), beaten
replay-run-withheld = { $run }: { $name } ({ $cards }), not declared
replay-outcome-made = Result: made.
replay-outcome-bait = Result: bait.
replay-outcome-hanging = Result: hanging bait.
replay-outcome-tied = Result: a tie.
replay-outcome-debertz = That ended the match.
replay-outcome-redeal = Everyone passed.
replay-unfinished = The deal was not finished.
replay-trick = <b>Deal { $deal } · trick { $number }</b>
replay-taken = { $name } takes it: +{ $points }
replay-taken-last = { $name } takes it: +{ $points }, and 10 for the last
replay-left = <b>Left in hand</b>
replay-previous = « Deal { $number }
replay-next = Deal { $number } »
replay-to-review = ‹ Review
replay-to-match = ‹ Match

## The review

review-button = 🔍 Review
review-button-again = Check again
review-button-deal = All cards
review-answer-waiting = The review is being worked out.
review-waiting =
    🔍 <b>Reviewing your match…</b>
    I am weighing each of your decisions by what you could know. The review will appear here by itself.
review-failed = The review failed, and I am trying again. It will appear here by itself.
review-given_up = The review failed. Tap Check again, and I will try once more.
review-queue_full = Let me finish the reviews that you have already asked for. Tap Check again in a few minutes.
review-clean =
    🔍 <b>No clear mistakes</b>
    None of your decisions was measurably worse than the best one.
review-summary = 🔍 <b>Your match in review</b>
review-best =
    ⭐ Your best move: <b>{ $move }</b>
    { $where }
review-heading = 🔍 <b>Costliest mistakes: { $place } of { $total }</b>
review-heading-best = ⭐ <b>Your best move</b>
review-verdict =
    You chose: <b>{ $bad }</b>
    Better: <b>{ $good }</b>
review-praise =
    ⭐ You chose: <b>{ $good }</b>
    A computer at the Normal level: { $bad }
review-trick = Deal { $deal }, trick { $trick }
review-before-play = Deal { $deal }, before the first lead
review-hand =
    Your cards:
    { $cards }

## Statistics

stats-heading = 📊 <b>Your statistics</b>
stats-recent = Last 30 days
stats-rating = Rating ({ $mode }): <b>{ $rating }</b>
stats-rating-provisional = Rating ({ $mode }): <b>{ $rating }</b>, provisional
stats-matches = Matches: <b>{ $matches }</b>
stats-wins = Won: <b>{ $won }</b> ({ $share }%), lost: { $lost }
stats-places = <i>Among three or four, only first place is a win.</i>
stats-void = Not counted: { $void }
stats-streak-wins = Streak: { $count } { $count ->
        [one] win
       *[other] wins
    }
stats-streak-losses = Streak: { $count } { $count ->
        [one] loss
       *[other] losses
    }
stats-best-streak = Best streak: { $count } { $count ->
        [one] win
       *[other] wins
    }
stats-deals =
    Deals: <b>{ $deals }</b>
    Points a deal: { $average }
stats-declared = Declared: { $declared } ({ $share }% of deals)
stats-made = Made: { $made } ({ $share }%), baits: { $baits }
stats-melds =
    Terzes: { $terzes }, fifties: { $fifties }
    Bellas: { $count }
stats-best-deal = Best deal: { $points }
stats-best-partner = <b>Best partner</b>
stats-rivals = <b>Your score against rivals</b>
stats-button-rivals = All rivals
stats-button-best = Best deal
stats-button-history = My matches
stats-button-rating = 📈 Rating

## Pictures

chart-button = 📈 Chart
chart-totals-title = Totals deal by deal, to { $target }
chart-rating-title = Rating { $mode }, match by match
chart-rating =
    Your rating { $mode }: <b>{ $rating }</b>
    Highest in these matches: { $best }
chart-no-photos = This chat allows no photos, so here it is in text.
chart-no-rating = A rating comes with your first match that has people in every seat.

## The group's table

top-none = This group has not finished a match yet. Start one: { $command }
top-groups-only = Each group has a table of its own: send /top there. Your own figures are in /stats.
top-players = 🏆 <b>This group’s best players</b>
top-pairs = 🏆 <b>This group’s best pairs</b>
top-this-month = This month
top-line = { $place }. { $name } — <b>{ $share }%</b> ({ $won }:{ $lost })
top-line-provisional = { $name } — { $won }:{ $lost }
top-legend = <i>Share of wins, and won:lost</i>
top-provisional = <b>Under { $least } matches</b>
top-button-players = Players
top-button-pairs = Pairs

## Files

export-menu =
    <b>Your matches as a file</b>
    CSV is a table for Excel, with a row for each match.
    JSON has every card and move, for programs.
    The file comes to our private chat.
export-button-csv = CSV table
export-button-jsonl = JSON records
export-button-rest = Next file
export-caption-csv = Matches in this table: { $matches }. Times are in UTC.
export-caption-jsonl = Matches in this file: { $matches }. It has every card and move.
# The list separator of Excel where this language is spoken.
export-separator = ,
export-computer = (computer)
export-column-match = Match
export-column-ended = Ended (UTC)
export-column-mode = Mode
export-column-company = Company
export-column-verdict = Result
export-column-ending = Ending
export-column-remark = Remark
export-column-score = Your score
export-column-score-1 = Opposing score 1
export-column-score-2 = Opposing score 2
export-column-score-3 = Opposing score 3
export-column-partner = Partner
export-column-rival-1 = Opponent 1
export-column-rival-2 = Opponent 2
export-column-rival-3 = Opponent 3
export-column-rating = Rating
export-column-change = Rating change
export-column-deals = Deals played
export-column-points = Points in them
export-column-declared = Declared
export-column-made = Made
export-column-baits = Baits
export-column-terzes = Terzes
export-column-fifties = Fifties
export-column-bellas = Bellas
export-column-place = Place

## Forgetting

forget-question =
    <b>Erase your data?</b>
    I will forget your name, Telegram id and settings. You lose your history, statistics and rating for good, and a computer takes any seat that you hold.
    Other players keep their matches, with “Anonymous” in your place. Messages that were already sent stay as they are. If you have switched replays off, your matches stay closed.
    To save your matches first: /export
forget-button-yes = Yes, erase for good
forget-button-no = No, keep it
forget-cancelled = Fine, nothing was erased.
forget-done = Done: your name and Telegram id are erased. If you use the bot again, you start afresh.

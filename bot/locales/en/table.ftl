## Names and cards

name-computers = Bolt Gear Diode Relay
name-blank = Player
name-forgotten = Anonymous
name-you = you
card-ranks = 7 8 9 10 J Q K A
run-terz = Terz
run-fifty = Fifty
move-pass = pass
move-trump = take { $suit }
move-swap = swap the seven
move-keep = keep the seven
move-declare = declare
move-withhold = withhold
move-bella = { $card } and bella

## Buttons

button-join = Join
button-start = Start
button-leave = Leave
button-options = Options
button-house-rules = House rules ›
button-back = ‹ Back
button-done = Done
button-new-table = 🃏 New table
button-my-cards = 🃏 My cards
button-score = Score
button-ranks = Card values
button-hint = 💡 Hint
button-to-private = Play in private
button-to-group = Play in the group
button-stop = Stop the match
button-concede = Concede
button-play-on = Play on
button-rematch = Rematch
button-look-back = All the deals
button-seed = Check the shuffle
button-take = Take { $suit }
button-pass = Pass
button-declare = Declare
button-withhold = Withhold
button-swap = Swap
button-keep = Keep
button-take-back = Take my seat back
button-seat-kept = { $name }: I’m back
button-seat-free = Take a seat (for { $name })
button-open = Open
tool-to-private = Play in private
tool-to-group = Play in the group

## Options

setup-title = 🃏 <b>Debertz { $mode }, to { $target }</b>
mode-pairs = in pairs
mode-two = for two
mode-three = for three
mode-four = for four
mode-short-pairs = 2 v 2
mode-short-two = Two
mode-short-three = Three
mode-short-four = Four
mode-tiny-pairs = 2 v 2
mode-tiny-two = Two
mode-tiny-three = Three
mode-tiny-four = Four
label-mode = Mode:
label-target = To:
label-turn-seconds = Turn:
label-level = Bots:
turn-30 = 30 s
turn-60 = 60 s
turn-300 = 5 min
turn-0 = ∞
level-easy = Easy
level-normal = Normal
level-strong = Strong
level-adjective-easy = easy
level-adjective-normal = normal
level-adjective-strong = strong
option-forced-bid = Forced bid, not a redeal
option-declarer-leads = The declarer leads
options-language = The table’s language: { $language }
summary-forced-bid = Forced bid
summary-redeal = No forced bid
summary-clock = { $span } a turn
summary-no-clock = no clock
summary-lead-left = The dealer’s left leads
summary-lead-declarer = The declarer leads
tab-house = Play
tab-runs = Runs
tab-scoring = Scoring
house-melds-need-trick = Melds need a trick
house-bait-penalty = Penalty for baits
house-no-trick-penalty = Penalty for no tricks
house-seven-swap = Swap of the seven
choice-must-trump-always = Must trump: always
choice-must-trump-unless-partner-wins = Must trump: not partner’s trick
choice-must-trump-never = Must trump: never
choice-overtrump-off = Must overtrump: never
choice-overtrump-trump-lead = Must overtrump: on a trump lead
choice-overtrump-always = Must overtrump: always
choice-debertz-wins-off = Debertz wins: no
choice-debertz-wins-trumps = Debertz wins: in trumps
choice-debertz-wins-any = Debertz wins: in any suit
choice-bait-penalty-when-every-third = For every third bait
choice-bait-penalty-when-from-third = From the third bait on
choice-bait-penalty-when-from-second = From the second bait on
choice-no-trick-cost-100 = For no trick: −100
choice-no-trick-cost-50 = For no trick: −50
choice-next-dealer-left = Next to deal: the left
choice-next-dealer-winner = Next to deal: the winner
choice-tie-hangs = A tie: the points hang
choice-tie-bait = A tie: it is a bait
choice-tie-keep = A tie: all keep their points
rule-forced-bid-true = Forced bid: the dealer may not pass in round two.
rule-forced-bid-false = No forced bid: if all pass twice, the cards are redealt.
rule-first-lead-left = The dealer’s left leads first.
rule-first-lead-declarer = The declarer leads first.
rule-must-trump-always = Out of the suit, you must trump.
rule-must-trump-unless-partner-wins = You need not trump your partner’s trick, only an opponent’s.
rule-must-trump-never = Out of the suit, play any card.
rule-overtrump-off = You need not beat a trump.
rule-overtrump-trump-lead = When trumps are led, beat them if you can.
rule-overtrump-always = When you must play a trump, beat the best one if you can.
rule-melds-need-trick-false = Runs and bella score even with no trick.
rule-melds-need-trick-true = With no trick, runs and bella score nothing.
rule-bait-penalty-false = Baits bring no penalty.
rule-bait-penalty-when-every-third = Every third bait costs 100.
rule-bait-penalty-when-from-third = The third bait and each later one cost 100.
rule-bait-penalty-when-from-second = The second bait and each later one cost 100.
rule-debertz-wins-off = Seven in a row, a debertz, scores only as runs.
rule-debertz-wins-trumps = Seven trumps in a row, a debertz, wins the match at once.
rule-debertz-wins-any = Seven in a row of any suit, a debertz, wins the match at once.
rule-next-dealer-left = The deal passes to the left.
rule-next-dealer-winner = Whoever took the most points deals next.
rule-tie-hangs = On a tie, the declarer’s points hang.
rule-tie-bait = On a tie, the declarer goes bait.
rule-tie-keep = On a tie, everyone writes their own points.
rule-no-trick-penalty-false = A deal with no trick brings no penalty.
rule-no-trick-cost-100 = A deal with no trick costs 100.
rule-no-trick-cost-50 = A deal with no trick costs 50.
rule-seven-swap-true = The trump seven may be swapped for the turned card.
rule-seven-swap-false = The seven is not swapped.

## The lobby

lobby-free = <i>free</i>
lobby-computers = Start fills the free seats with { $level } computers.
lobby-full = Everyone is here. Ready to start.
opening-hash =
    The cards for every deal were shuffled before the first one. After the match, Check the shuffle shows this same code:
    <tg-spoiler>{ $hash }</tg-spoiler>

## A deal in progress

board-heading = <b>Deal { $number }</b> · to { $target }
board-heading-trumps = <b>Deal { $number }</b> · <b>{ $suit }</b>, { $name } plays
board-invitation = { board-heading } · cards are dealt!
board-second-round = Round 2
deal-turned = Turned <b>{ $card }</b> · round { $round }
deal-turned-by = Turned <b>{ $card }</b> · dealt by { $name }
deal-turned-by-you = Turned <b>{ $card }</b> · dealt by you
deal-dealer = { $name } deals
deal-dealer-you = You deal
deal-dealer-forced = { $dealer } (forced bid)
deal-trumps = Trumps <b>{ $suit }</b> · { $name } plays
deal-trumps-yours = Trumps <b>{ $suit }</b> · you play
deal-hanging = { $points } hanging: { $side }
deal-stock = Turned { $turned } · bottom { $bottom }
deal-swapped = { $name } swapped the 7 for { $turned }
deal-bottom = Bottom { $bottom }
deal-run = { $run } to { $top }: { $name }
deal-run-beaten = { $run }: { $name } (beaten)
deal-bella = Bella: { $name }
deal-no-melds = No runs or bella
deal-partner = { $name } (partner)
deal-question-open = Waiting for declarations…
deal-trick = Trick { $number }:
deal-their-turn = Waiting for { $name }
deal-their-bid = { $name } is bidding
pause-deserted = ⏸ Only computers are left. The table waits 5 minutes.
pause-unreachable = ⏸ The bot cannot write to the group. The match waits.
pause-break = ⏸ A break
pause-silence = ⏸ Paused: nobody was moving
pause-outage = ⏸ Paused: the bot was out of reach
pause-called = ⏸ Gathering to play on
vote-stop = ✋ For stopping: { $names }
vote-concede = 🏳 For conceding: { $names }
vote-put-away = 📦 For finishing later: { $names }

## The panel

panel-waiting =
    You are seated { $side }
    Your cards will appear here.
    Only you can see them.
panel-gone = You are no longer at this table.
panel-finished = <b>The match is over</b>
panel-in-private = Your cards are in your private chat with the bot.
panel-in-group = Your cards are in the group.
panel-kept = 🤖 <b>A computer keeps your seat</b>
panel-others-turn = Waiting for the others
panel-your-turn = 👉 <b>Your turn</b>
panel-your-bid = 👉 <b>Your bid</b>
panel-must-bid = 👉 <b>Name trumps</b>
panel-last-trick = The last trick plays itself
panel-plays-itself = Auto-play: your only legal card
panel-declares-itself = Declaring your runs for you
panel-bella = 👉 <b>{ $card }: declare bella (+20)?</b>
panel-question-seven = 👉 <b>Swap the seven?</b>
panel-question-runs = 👉 <b>Declare your runs?</b>
panel-runs =
    { $runs }
    Silence for 15 s declares.
panel-seven = Give 7{ $suit }, take { $card }. You have 15 s.
panel-we-they = We { $we }, they { $they }
panel-own-total = <b>You { $total }</b>
panel-target = to { $target }
panel-hanging =
    { $who ->
        [we] Our { $points } are hanging
        [they] Their { $points } are hanging
        [you] Your { $points } are hanging
       *[other] { $points } hanging: { $name }
    }
panel-written = Written: we { $we }, they { $they }
panel-previous = Last deal:
panel-previous-redeal = All passed, so this is a redeal.
panel-deal-made =
    { $who ->
        [we] We made it
        [they] They made it
        [you] You made it
       *[other] { $name } made it
    }
panel-deal-bait =
    { $who ->
        [we] We went bait
        [they] They went bait
        [you] You went bait
       *[other] { $name } went bait
    }
panel-deal-hanging =
    { $who ->
        [we] Our points hang
        [they] Their points hang
        [you] Your points hang
       *[other] { $name }: hanging bait
    }
panel-deal-tied =
    { $who ->
        [we] We tied
        [they] They tied
        [you] You tied
       *[other] { $name } tied
    }
panel-deal-debertz =
    { $who ->
        [we] We have a debertz!
        [they] They have a debertz!
        [you] You have a debertz!
       *[other] { $name } has a debertz!
    }
panel-debertz = That is a debertz! Declare it to win the match.
deal-debertz =
    { $name } declares a <b>debertz</b>:
    { $cards }
panel-deal-redeal = All passed: a redeal

## Sheets

outcome-made = made
outcome-bait = bait
outcome-hanging = hanging bait
outcome-tied = a tie
outcome-debertz = debertz
remark-bait = bait
remark-hanging = hangs
remark-redeal = redeal
remark-tied = tie
remark-debertz = debertz
remark-letter-tied = T
remark-letter-bait = B
remark-letter-hanging = H
table-running-totals = Totals after each deal
sheet-heading = <b>Deal { $number }: { $outcome }</b>
sheet-redeal = <b>Deal { $number }:</b> everyone passed. Redeal.
sheet-bait = { $side } went bait: { $own } against { $best }, so all the points go to { $sides }
sheet-hanging = { $own }:{ $own }, a hanging bait. The points of { $side } hang, and the next deal has a forced bid.
sheet-tied = { $own }:{ $own }, a tie. Everyone writes their own points.
sheet-debertz = { $side } declared a debertz, seven in a row, which ends the match.
sheet-bait-penalty = { $side } bait no. { $number }: −{ $cost }
sheet-no-trick = { $side } no trick: −{ $cost }
sheet-tricks = Tricks, latest first (✓ took it)
sheet-tip-private = ⚡ Telegram limits a bot’s speed in groups. With Play in private, your cards come sooner.
row-cards = Cards
row-last-trick = Last trick
row-bella = Bella
row-bait = From bait
row-hanging = Hanging
row-penalty = Penalty
row-written = Written
row-total = Total
score-none = The first deal is still on. The target is { $target }.
seed = ✓ The cards for every deal were shuffled before the match began.
seed-codes =
    Every deal follows from one key, so none could be changed during play. The key’s code was posted before the first deal.
    Code: <code>{ $hash }</code>
    Key: <code>{ $seed }</code>

## Answers to taps and commands

answer-move = ✓ { $move }
answer-bella = { $card }: declare bella? Answer below your cards.
answer-hand = Your cards: { $cards }
answer-no-cards = The cards are not dealt yet.
answer-hint = 💡 Hint: { $move }
answer-empty-slot = That card has been played.
answer-seated = You are seated { $side }
answer-started = Dealing!
answer-saved = ✓ Saved
answer-left = You have left the table.
answer-left-kept = A computer keeps your seat. One tap takes it back.
answer-back = Welcome back!
answer-took-over = The seat is yours.
answer-in-group = Your cards will be in the group again.
answer-voted-stop = Waiting for the opponents to agree.
answer-voted-concede = Waiting for your partner to agree.
answer-play-on = The match goes on.
answer-ended = The match is over.
answer-failed = Something went wrong. Please try again.
answer-flood = Too fast. Wait half a minute; your moves still count.
answer-private-bot = This is a private bot, and it does not serve this chat. The chat’s id is { $chat }
answer-private-bot-member = If you are in its group, send it any command there, then come back.
answer-hands-here = Your cards will come here from now on. Take a seat in the group.
answer-alerts-here = I will tell you here whenever it is your turn in a group.
answer-bad-target = The target can be 101, 301, 501 or 1001. For example: { $command } 301
answer-open = Tap, and only you will see it.
ranks-trumps = Trumps{ $suit }, high to low:
ranks-plain = Other suits:
ranks-last = The last trick: +10

## Refusals

refused-no-table = There is no table here now.
refused-table-closed = That table is closed.
refused-set-aside = That table is set aside, because I can’t read it. You can open a new one.
refused-unreadable = I can’t read that match. Tell whoever runs the bot.
refused-table-busy = There is a table here already.
refused-already-started = The match has already started.
refused-not-started = The match has not started yet.
refused-not-seated = You are not at this table.
refused-already-seated = You are already seated.
refused-table-full = All the seats are taken. Tap I'm next, or send /play for another table.
refused-side-full = That pair is full.
refused-too-many-seated = Too many people are seated for that.
refused-opener-only = Only whoever opened the table can do that.
refused-too-early-to-start = For the first minute, only whoever opened the table can start. Let the others join.
refused-seat-taken = That seat is not free.
refused-played-other-seat = You have played another seat in this match.
refused-already-played = That move has been made.
refused-stale = That button is out of date.
refused-paused = The match is paused: the bot cannot write to the group.
refused-no-hints = Hints are for playing alone with computers.
refused-no-vote = Nobody is asking to stop.
refused-players-only = That is only for those who played this match.
refused-not-ended = The match is still on.
refused-deal-over = The deal is over. The next is coming.
refused-not-your-turn = It is not your turn.
refused-their-turn = It is the turn of { $name }.
refused-not-now = That move is not open now.
refused-still-bidding = Trumps are not chosen yet.
refused-not-asked = You have nothing to answer now.
refused-question-open = The first lead waits for the declarations.
refused-only-turned-suit = In round one, only the turned suit can be taken.
refused-not-turned-suit = In round two, name another suit.
refused-must-bid = The bid is forced: you cannot pass.
refused-not-in-hand = You do not hold that card.
refused-must-follow = Follow suit: you hold { $suit }
refused-must-trump = You are out of the suit: play a trump, { $suit }
refused-must-trump-house = House rule “Trumping”: an opponent is winning, so play { $suit }
refused-must-overtrump = House rule “Overtrumping”: you hold a higher trump.
refused-must-overtrump-lead = House rule “Overtrumping”: trumps were led, and you hold a higher one.
refused-no-bella = Bella needs the king and queen of trumps.
refused-anonymous = That needs you to write as yourself, not anonymously.
refused-admins-only = Only the group’s admins can do that.
refused-which-table = You are at several tables. Send the command in the group that you mean.

## The group's message

command-daily = Deals of the day: the same cards for all
daily-title = 📅 <b>Deals of the day · { $date }</b>
daily-about = Six deals with computers, and the same cards for everyone. Who will make the most of them?
daily-until = Open until { $date }
daily-matchpoints = Matchpoints:
daily-played = Played:
daily-partly = { $played } of { $deals } deals
daily-more = and { $more } more
daily-par = Strong
daily-awaits-par = The strong computer will play the same cards, for comparison.
daily-awaits-others = There is nobody to compare with yet.
daily-playing = Not finished yet: { $names }
daily-this-week = <b>This week</b>
daily-week = 📅 <b>Deals of the day · { $first }–{ $last }</b>
daily-week-empty = Nobody has a result in this week.
daily-rule = Matchpoints: on each deal, 1 for everyone whom you beat and ½ for a tie.
daily-week-rule = The week adds up its days. The percentage is of the most that you could have had.
daily-button-play = ▶️ Play today
daily-button-results = 📊 Results
daily-button-week = 🗓 The week
daily-button-earlier = ◀ Earlier
daily-button-later = Later ▶

## An attempt

daily-opening = Six deals, each from 0:0, with { $level } computers. Write as much more than your opponents as you can. There is one try and there are no hints, but you can stop and come back.
daily-deal = Deal { $number } of { $deals }
daily-no-deals = The first deal is still on. Each of the six starts from 0:0.
daily-scores = Your results
daily-row-score = Result
daily-sheet-passed = <b>Deal { $number }:</b> everyone passed. The result is 0.
daily-sheet-hanging = { $own }:{ $own }, a hanging bait. { $side } write nothing.
daily-put-away = 📦 <b>The deals of { $date } are put away</b>
daily-cut-short = The day is over. The deals that you finished count.
ending-completed = <b>You have played all six deals</b>
daily-own-days = 📅 <b>Your deals of the day</b>
daily-button-go-on = ▶️ { $date } · Play
daily-button-results-of = 📊 { $date } · Results

## Results

daily-own-place =
    Your place: <b>{ $place } of { $field }</b>
    Your matchpoints: { $points } of { $most }
daily-own-uncompared = Your result is in.
daily-own-none = You finished no deal.
daily-own-deals = Your deals:
daily-share = { $points } of { $most }
daily-best = best { $score }
daily-may-change = Places can still change.
daily-pick-a-deal = Tap a deal to see how everyone played it.
daily-rest-in-chat = Everyone’s results and the best play of each deal are in your chat with the bot.
daily-deal-unplayed = Nobody finished this deal.
daily-all-passed = all passed
daily-score-rule = A result is what the player’s pair { $own } wrote, less what { $other } did. The mark beside the trumps shows who declared.
daily-button-refresh = 🔄 Refresh
daily-button-replay = ▶️ Replay: { $name }
daily-button-own = ▶️ My play

## Refusals

refused-play-first = These results are for those who have played that day’s deals to the end.
refused-no-second-try = You have had your try at these deals. There will be new ones tomorrow.
refused-day-is-over = That day is over. Tap Play today in the group for new deals.
refused-daily-in-group = Each group has its own deals of the day. Send /daily there, and tap Play today.
refused-daily-for-members = The deals of the day are for the group’s members.

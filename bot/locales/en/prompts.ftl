## A turn that is waiting

call-turn = { $name }, it’s your turn.
call-turn-in-group = 🔔 { $name }, it’s your turn in the group.
call-waiting = { $name }, the table is waiting for your move.
call-reminder = { $name }, it’s your turn! Miss it, and a computer moves for you.
call-reminder-last = { $name }, it’s your turn! Miss this one too, and a computer takes your seat.
call-soon = time is almost up
call-lost-panel = { $name }, it’s your turn. Tap to see your cards.

## News of a seat

call-missed = ⏱ { $name } ran out of time, and a computer made the move. A second miss in a row gives it the seat.
call-seat-kept = 🤖 { $name } missed two turns in a row. A computer keeps the seat meanwhile.
call-left = 🤖 { $name } has left. A computer keeps the seat until they come back or someone takes it.
call-return-or-lose = Not coming back is a loss.
call-back = { $name } is back at the table.
call-replaced = { $name } has taken the seat of { $replaced }.
button-sit-in = Take a seat

## Votes

call-stop = ✋ Stop the match with no winner? For: { $name }.
call-concede = 🏳 Concede, and lose the match? For: { $name }.
call-asking = { $names }, do you agree?
call-play-on = { $name } wants to play on.
call-stop-at-a-cost = ✋ Stop the match? For: { $name }.
call-losers = It would count as a loss for: { $names }.
call-others-concede = 🏳 { $side }: deciding whether to concede.
call-admin-stop = ✋ Stop the match now, as an admin, with no vote?
call-admin-stop-void = Nobody would win or lose, and the sheet would say how it was stopped.
call-admin-stop-behind = But an admin who is playing and is behind takes a loss.
button-put-to-vote = Put it to a vote
button-stop-now = Stop now
refused-cost-changed = That would now cost more than was stated. Read the new question.
refused-not-your-vote = That question is for the other pair.

## Admin rights

call-admin-offer = 📌 If I am an admin here, your cards stay at the bottom however much you chat, show on all your devices, and get a pinned button. The right to pin is all that I need.
button-make-admin = Make the bot an admin

## Replies that everyone sees

reply-to-one = ↩️ { $name }: { $text }

## The question about erasing

forget-expired = That question has expired. Here it is again.
forget-already = The history that this question was about has already been erased.

## Phrases

phrase-hello = Hello!
phrase-well_played = Well played!
phrase-thanks = Thanks!
phrase-oops = Oops…
phrase-thinking = Let me think…
phrase-hurry = Shall we speed up?
phrase-play_on = Let’s play on!
refused-too-chatty = Give the others a word. Try again in a few seconds.

## The table

app-we = We
app-they = They
app-you = You
app-free-seat = Free
app-bella = Bella
app-run-beaten = { $run } (beaten)
app-forced-bid = Forced bid for the dealer
app-plays-chosen = { $card } is about to be played
app-seven = Swap your 7{ $suit } for { $card }?
app-missed = You ran out of time, and a computer made the move. A second miss in a row gives it your seat.
app-left = You have left the table. To come back, tap Take a seat in the chat.
app-join-in-chat = You are watching. To play, tap Join in the chat.

## What a player can do

app-button-break = ⏸ Break ({ $left } left)
app-button-leave = Leave the table
app-confirm-stop = Stop the match? Any opponents at the table have to agree.
app-confirm-concede = Concede? The match counts as a loss.
app-confirm-leave = Leave? A computer keeps your seat, and you can take it back in the chat.
app-confirm-later = Put the match away, to finish within 30 days? Anyone else at the table has to agree.
app-rematch-waiting = Ready for a rematch: { $names }
app-lobby-held = Waiting for those whose seats are held.
app-holds = Seats are held for: { $names }
app-rematch-in-chat = Tap Rematch or send /play in the chat.

## A replay

app-replay-dealt = The cards are dealt
app-replay-move = { $name }: { $move }

## Why the app will not open

app-bye-launch = Open the table from its button in Telegram.
app-bye-expired = This link has been open for too long. Close the app, and open the table again.
app-bye-unknown-table = There is no such table. Open it from its button in the chat.
app-bye-no-table = You are at no table now. Send /play in a group or to the bot, and then tap Open table.
app-bye-set-aside = That table is set aside, because I can’t read it. You can open a new one.
app-bye-private-bot = This is a private bot, and it serves only its own groups.
app-bye-too-many = The table is open in too many windows. Close one, and open it here again.
app-bye-flood = Too fast. Connecting again…
app-bye-bad-frame = Something went wrong. Close the app, and open the table again.
app-bye-forgotten = Your data has been erased.
app-bye-unavailable = The bot is unavailable for a moment. Connecting again…

## Calls on a player

call-reminder = ⏱ { $name }, it’s your turn! A computer moves for you { $when }.
call-soon = soon
call-lost-panel = { $name }, it’s your turn. Tap to see your cards.
call-seat-kept = 🤖 { $name }, a computer keeps your seat while you are away.
call-stop = ✋ { $name } would like to stop the match with no winner. The opponents have to agree.

## A break, and gathering to play on

button-pause = ⏸ Break
button-resume = ▶️ Resume
button-finish-later = 📦 Finish later
button-put-away = 📦 Finish later
break-taken =
    ⏸ { $name } takes a break of 5 minutes, and has { $left ->
        [0] no more
       *[other] { $left } more
    } in this match.
gathering-silence = ⏸ Nobody is moving, so the match is paused.
gathering-outage = ⏸ The bot was out of reach, so the match is paused.
gathering-called = ▶️ Shall we finish the match?
gathering-ready = Ready: { $names }
gathering-awaited = { $names }, tap Resume when you are here. Otherwise the match is put away in half an hour.
play-goes-on = ▶️ { $names }: play goes on!
idle-warning = 💤 Nobody has moved for a long time. Unless someone does, the match will be put away, to be finished later.
call-put-away = 📦 Put the match away, to finish within 30 days? For: { $name }.
answer-break = The clock is stopped for 5 minutes.
answer-voted-put-away = The match is put away if the others agree.
answer-put-away = The match is put away.
answer-called-in-group = The match is back in its group. Your cards are there.
refused-on-a-break = It is a break. Only whoever took it can end it early.
refused-gathering = You are ready. Waiting for the others.
refused-already-paused = The match is paused already.
refused-not-paused = The match is not paused.

## A match that is put away

put-away-heading = 📦 <b>The match is put away</b>
put-away-silence = Nobody was moving.
put-away-outage = The bot was out of reach.
put-away-unreachable = The bot cannot write to the group.
put-away-until = Kept until { $date }
put-away-rule = Whoever is called back and never comes, loses. If nobody calls, the match does not count.
put-away-owing = Came to finish it: { $came }. { $names }, tap Resume before that day, or the match counts as your loss.
put-away-all-came = Everyone has come back, but not together. If it is not played on by then, the score decides.
put-away-void = If it is not played on by then, it does not count.
put-away-closed-by = { $name } shut the bot out. Unless it is let back by then, that counts as leaving, and is a loss for someone who is behind.
put-away-past = 📦 The match was put away here.
put-away-list = 📦 <b>Put away</b>
put-away-line =
    { $number }. <b>{ $score }</b> · until { $date }
    { $names }
button-resume-listed = ▶️ { $number }. Resume { $score }
refused-put-away = The match is put away. Resume it from its message, or from your history.
refused-nothing-to-resume = You have no match here that is paused or put away.
refused-place-taken = Some of its players are at another table there. Resume the match when they are free.

set-aside-match = ⚠️ I can’t read a match that was being played here, so I have set it aside. Its score is kept, and nobody loses by this. Tell whoever runs the bot: once it is mended, the match will be offered again. You can open a new table meanwhile.
set-aside-lobby = ⚠️ I can’t read a table that was gathering here, so I have set it aside. You can open a new one.

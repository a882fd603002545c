## The final sheet

final-winner = 🏆 <b>Won by { $side }</b>
final-debertz = A debertz, seven in a row, ended the match.
final-reached =
    They reached { $count } { $count ->
        [one] point
       *[other] points
    }.
final-conceded = 🏳 Conceded by { $side }
final-rating = { $name }: rating { $rating } ({ $change })
final-side = side { $mark }
final-no-winner = There is no winner.
final-not-counted = It counts for nobody.
final-ahead = Ahead at { $score }: { $sides }
final-level = The score was level at { $score }.
final-stopped-by-agreement = ✋ The match was stopped by agreement.
final-stopped-by-admin = ✋ The match was stopped by an admin: { $name }
final-stopped-anonymously = ✋ The match was stopped by an anonymous admin.
final-shut-out = The match was closed: { $name } removed or muted the bot, and it was not let back.
final-score-decided = Everyone came back, but never all at once, so the written score decides.
final-unrated = The match is unrated, since not everyone was there at the start.

## For whom the score does not tell it

final-cause-walked_out = Lost by not playing on: { $names }
final-cause-stayed_away = Lost by not coming back: { $names }
final-cause-stopped_behind = Lost by stopping it while behind: { $names }
final-cause-shut_out = Lost by shutting the bot out while behind: { $names }
final-cause-left_behind = Placed behind those who stayed longer: { $names }
final-cause-left_ahead = Not counted, left before the end: { $names }
final-cause-conceded_late = Not counted, conceded after the opponents had left: { $names }
final-cause-level = Not counted, level in first place: { $names }
final-cause-partner_left = Not counted, since a partner did not play on: { $names }
final-cause-took_over = Not counted, stood in: { $names }
final-cause-latecomer = Not counted, joined late: { $names }
final-cause-no_show = Not counted, took a seat but missed the start: { $names }

## Endings

ending-stopped = ✋ The match was stopped.
ending-abandoned = The match was closed: only computers were left.
ending-idle = The match was closed: nobody moved for too long.
ending-unreachable = The table was closed: the bot could not write to the chat.
ending-cancelled = The table was closed.
ending-expired = The table was closed: nobody started it.
ending-lapsed = The match was put away and not finished in time.

## The final sheet

final-winner = 🏆 <b>Won by { $side }</b>
final-reached =
    They reached { $count } { $count ->
        [one] point
       *[other] points
    }.
final-conceded = 🏳 Conceded by { $side }
final-walked-out = Lost by not playing on: { $names }
final-rating = { $name }: rating { $rating } ({ $change })
ending-stopped = ✋ The match was stopped.
ending-abandoned = The match was closed: only computers were left.
ending-idle = The match was closed: nobody moved for too long.
ending-unreachable = The table was closed: the bot could not write to the chat.
ending-cancelled = The table was closed.
ending-expired = The table was closed: nobody started it.
ending-lapsed = The match was put away and not finished in time.

## The final sheet

final-winner = 🏆 <b>Победа: { $side }</b>
final-reached =
    Цель достигнута: { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }.
final-conceded = 🏳 Сдались: { $side }
final-walked-out = Техническое поражение: { $names }
final-rating = { $name }: рейтинг { $rating } ({ $change })
ending-stopped = ✋ Партия остановлена.
ending-abandoned = Партия закрыта: за столом остались одни боты.
ending-idle = Партия закрыта: слишком долго никто не ходил.
ending-unreachable = Стол закрыт: бот не мог писать в чат.
ending-cancelled = Стол закрыт.
ending-expired = Стол закрыт: игру так и не начали.
ending-lapsed = Отложенную партию не доиграли в срок.

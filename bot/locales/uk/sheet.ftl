## The final sheet

final-winner = 🏆 <b>Перемога: { $side }</b>
final-reached =
    Мети досягнуто: { $count } { $count ->
        [one] очко
        [few] очки
       *[other] очок
    }.
final-conceded = 🏳 Здалися: { $side }
final-walked-out = Технічна поразка: { $names }
final-rating = { $name }: рейтинг { $rating } ({ $change })
ending-stopped = ✋ Партію зупинено.
ending-abandoned = Партію закрито: за столом лишилися самі боти.
ending-idle = Партію закрито: надто довго ніхто не ходив.
ending-unreachable = Стіл закрито: бот не міг писати в чат.
ending-cancelled = Стіл закрито.
ending-expired = Стіл закрито: гру так і не почали.
ending-lapsed = Відкладену партію не дограли вчасно.

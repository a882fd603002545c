## The final sheet

final-winner = 🏆 <b>Перемога: { $side }</b>
final-debertz = Партію вирішив деберц: сім карт поспіль.
final-reached =
    Мети досягнуто: { $count } { $count ->
        [one] очко
        [few] очки
       *[other] очок
    }.
final-conceded = 🏳 Здалися: { $side }
final-rating = { $name }: рейтинг { $rating } ({ $change })
final-side = сторона { $mark }
final-no-winner = Переможця немає.
final-not-counted = Результат нікому не зараховано.
final-ahead = За рахунку { $score } попереду: { $sides }
final-level = Рахунок був рівний: { $score }.
final-stopped-by-agreement = ✋ Партію зупинено за згодою сторін.
final-stopped-by-admin = ✋ Партію зупинено рішенням адміна: { $name }
final-stopped-anonymously = ✋ Партію зупинено рішенням анонімного адміна.
final-shut-out = Партію закрито: бота видалили або заборонили йому писати, а доступ не повернули. Чиє рішення: { $name }
final-score-decided = Поверталися всі, але разом так і не зібралися, тому вирішує записаний рахунок.
final-unrated = Партія без рейтингу: на початок прийшли не всі.

## For whom the score does not tell it

final-cause-walked_out = Технічна поразка за вихід із партії: { $names }
final-cause-stayed_away = Поразка за неявку на догравання: { $names }
final-cause-stopped_behind = Поразка за зупинку під час відставання в рахунку: { $names }
final-cause-shut_out = Поразка за вимкнення бота під час відставання в рахунку: { $names }
final-cause-left_behind = Через вихід — місце нижче за тих, хто грав довше: { $names }
final-cause-left_ahead = Не рахується через вихід до кінця партії: { $names }
final-cause-conceded_late = Не рахується, бо суперники пішли раніше: { $names }
final-cause-level = Не рахується, перше місце поділено: { $names }
final-cause-partner_left = Не рахується через вихід партнера: { $names }
final-cause-took_over = Не рахується, гра на заміні: { $names }
final-cause-latecomer = Не рахується, гра не з початку: { $names }
final-cause-no_show = Не рахується через неявку на початок: { $names }

## Endings

ending-stopped = ✋ Партію зупинено.
ending-abandoned = Партію закрито: за столом лишилися самі боти.
ending-idle = Партію закрито: надто довго ніхто не ходив.
ending-unreachable = Стіл закрито: бот не міг писати в чат.
ending-cancelled = Стіл закрито.
ending-expired = Стіл закрито: гру так і не почали.
ending-lapsed = Відкладену партію не дограли вчасно.

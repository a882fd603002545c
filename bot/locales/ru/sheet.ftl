## The final sheet

final-winner = 🏆 <b>Победа: { $side }</b>
final-debertz = Партию решил деберц: семь карт подряд.
final-reached =
    Цель достигнута: { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }.
final-conceded = 🏳 Сдались: { $side }
final-rating = { $name }: рейтинг { $rating } ({ $change })
final-side = сторона { $mark }
final-no-winner = Победителя нет.
final-not-counted = Результат никому не засчитан.
final-ahead = При счёте { $score } впереди: { $sides }
final-level = Счёт был равный: { $score }.
final-stopped-by-agreement = ✋ Партия остановлена по согласию сторон.
final-stopped-by-admin = ✋ Партия остановлена админом: { $name }
final-stopped-anonymously = ✋ Партия остановлена анонимным админом.
final-shut-out = Партия закрыта: бота удалили или запретили ему писать, а доступ не вернули. Чьё решение: { $name }
final-score-decided = Возвращались все, но вместе так и не собрались, поэтому решает записанный счёт.
final-unrated = Партия без рейтинга: к началу пришли не все.

## For whom the score does not tell it

final-cause-walked_out = Техническое поражение за уход из партии: { $names }
final-cause-stayed_away = Поражение за неявку на доигрывание: { $names }
final-cause-stopped_behind = Поражение за остановку при отставании в счёте: { $names }
final-cause-shut_out = Поражение за отключение бота при отставании в счёте: { $names }
final-cause-left_behind = Из-за ухода — место ниже тех, кто играл дольше: { $names }
final-cause-left_ahead = Не в счёт из-за ухода до конца партии: { $names }
final-cause-conceded_late = Не в счёт, ведь соперники ушли раньше: { $names }
final-cause-level = Не в счёт, первое место поделено: { $names }
final-cause-partner_left = Не в счёт из-за ухода партнёра: { $names }
final-cause-took_over = Не в счёт, игра на замене: { $names }
final-cause-latecomer = Не в счёт, игра не с начала: { $names }
final-cause-no_show = Не в счёт из-за неявки к началу: { $names }

## Endings

ending-stopped = ✋ Партия остановлена.
ending-abandoned = Партия закрыта: за столом остались одни боты.
ending-idle = Партия закрыта: слишком долго никто не ходил.
ending-unreachable = Стол закрыт: бот не мог писать в чат.
ending-cancelled = Стол закрыт.
ending-expired = Стол закрыт: игру так и не начали.
ending-lapsed = Отложенную партию не доиграли в срок.

## A break, and gathering to play on

button-pause = ⏸ Пауза
button-resume = ▶️ Продолжить
button-finish-later = 📦 Отложить
button-put-away = 📦 Отложить
break-taken =
    ⏸ { $name } берёт перерыв на 5 минут. { $left ->
        [0] Это последний в партии.
       *[other] В запасе ещё { $left }.
    }
gathering-silence = ⏸ Никто не ходит, поэтому партия на паузе.
gathering-outage = ⏸ С ботом не было связи, поэтому партия на паузе.
gathering-called = ▶️ Доиграем партию?
gathering-ready = На месте: { $names }
gathering-awaited = { $names }, нажмите «Продолжить», когда будете на месте. Иначе через полчаса партия будет отложена.
play-goes-on = ▶️ { $names }: играем дальше!
idle-warning = 💤 Давно никто не ходит. Если хода не будет, партия отложится, и её можно будет доиграть потом.
call-put-away = 📦 Отложить партию и доиграть в течение 30 дней? За: { $name }.
answer-break = Часы остановлены на 5 минут.
answer-voted-put-away = Отложим, если остальные согласны.
answer-put-away = Партия отложена.
answer-called-in-group = Партия вернулась в свою группу. Ваши карты там.
refused-on-a-break = Идёт перерыв. Закончить его раньше может только тот, кто его взял.
refused-gathering = Вы на месте. Ждём остальных.
refused-already-paused = Партия уже на паузе.
refused-not-paused = Партия не на паузе.

## A match that is put away

put-away-heading = 📦 <b>Партия отложена</b>
put-away-silence = Никто не ходил.
put-away-outage = С ботом не было связи.
put-away-unreachable = Бот не может писать в группу.
put-away-until = Хранится до { $date }
put-away-rule = Кто так и не придёт на зов, проиграет. Если никто не позовёт, партия не засчитается.
put-away-owing = Хотят доиграть: { $came }. { $names }, нажмите «Продолжить» до этого дня, иначе вам засчитается поражение.
put-away-all-came = Приходили все, но в разное время. Если до этого дня не продолжить, решит счёт.
put-away-void = Если до этого дня не продолжить, партия не засчитается.
put-away-closed-by = { $name } закрывает боту доступ. Если не вернуть его до этого дня, это уход из партии, а для отстающего — поражение.
put-away-past = 📦 Здесь партия была отложена.
put-away-list = 📦 <b>Отложенные</b>
put-away-line =
    { $number }. <b>{ $score }</b> · до { $date }
    { $names }
button-resume-listed = ▶️ { $number }. Доиграть { $score }
refused-put-away = Партия отложена. Продолжить можно из сообщения о ней или из истории.
refused-nothing-to-resume = Здесь у вас нет ни партии на паузе, ни отложенной.
refused-place-taken = Кто-то из игроков там за другим столом. Продолжите, когда они освободятся.

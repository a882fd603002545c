## A break, and gathering to play on

button-pause = ⏸ Пауза
button-resume = ▶️ Продовжити
button-finish-later = 📦 Відкласти
button-put-away = 📦 Відкласти
break-taken =
    ⏸ { $name } бере перерву на 5 хвилин. { $left ->
        [0] Це остання в партії.
       *[other] У запасі ще { $left }.
    }
gathering-silence = ⏸ Ніхто не ходить, тому партія на паузі.
gathering-outage = ⏸ З ботом не було зв’язку, тому партія на паузі.
gathering-called = ▶️ Дограємо партію?
gathering-ready = На місці: { $names }
gathering-awaited = { $names }, натисніть «Продовжити», коли будете на місці. Інакше за пів години партію буде відкладено.
play-goes-on = ▶️ { $names }: граємо далі!
idle-warning = 💤 Давно ніхто не ходить. Якщо ходу не буде, партію буде відкладено, і її можна буде дограти потім.
call-put-away = 📦 Відкласти партію і дограти протягом 30 днів? За: { $name }.
answer-break = Годинник зупинено на 5 хвилин.
answer-voted-put-away = Відкладемо, якщо решта згодні.
answer-put-away = Партію відкладено.
answer-called-in-group = Партія повернулася у свою групу. Ваші карти там.
refused-on-a-break = Триває перерва. Закінчити її раніше може лише той, хто її взяв.
refused-gathering = Ви на місці. Чекаємо на решту.
refused-already-paused = Партія вже на паузі.
refused-not-paused = Партія не на паузі.

## A match that is put away

put-away-heading = 📦 <b>Партію відкладено</b>
put-away-silence = Ніхто не ходив.
put-away-outage = З ботом не було зв’язку.
put-away-unreachable = Бот не може писати в групу.
put-away-until = Зберігається до { $date }
put-away-rule = Хто так і не прийде на поклик, програє. Якщо ніхто не покличе, партія не зарахується.
put-away-owing = Хочуть дограти: { $came }. { $names }, натисніть «Продовжити» до цього дня, інакше вам зарахують поразку.
put-away-all-came = Приходили всі, але в різний час. Якщо до цього дня не продовжити, вирішить рахунок.
put-away-void = Якщо до цього дня не продовжити, партія не зарахується.
put-away-closed-by = { $name } закриває ботові доступ. Якщо не повернути його до цього дня, це вихід із партії, а для того, хто відстає, — поразка.
put-away-past = 📦 Тут партію було відкладено.
put-away-list = 📦 <b>Відкладені</b>
put-away-line =
    { $number }. <b>{ $score }</b> · до { $date }
    { $names }
button-resume-listed = ▶️ { $number }. Дограти { $score }
refused-put-away = Партію відкладено. Продовжити можна з повідомлення про неї або з історії.
refused-nothing-to-resume = Тут у вас немає ні партії на паузі, ні відкладеної.
refused-place-taken = Хтось із гравців там за іншим столом. Продовжте, коли вони звільняться.

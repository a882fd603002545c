## The list of matches

history-none = Партій поки немає. Надішліть { $command }: у групі — щоб зіграти з друзями, в особистих — із ботами.
history-no-such = Таких партій поки немає.
history-heading = <b>Ваші партії: { $first }–{ $last } із { $total }</b>
history-with-against = у парі: { $partner } · проти: { $rivals }
history-against = проти: { $rivals }
history-computer = бот
history-rated = { $verdict } ({ $change })
history-verdict-won = Перемога
history-verdict-lost = Поразка
history-own-score = <b>у вас { $own }</b> · { $others }
history-place = Місце { $place } з { $sides }
history-verdict-void = Не рахується
history-ending-won = дограна
history-ending-conceded = здалися
history-ending-stopped = зупинена
history-ending-abandoned = покинута
history-ending-idle = ніхто не ходив
history-ending-unreachable = чат був закритий
history-ending-lapsed = не дограна вчасно
history-remark-walked_out = ви не дограли
history-remark-partner_left = партнер пішов
history-remark-forfeit = суперник пішов
history-remark-took_over = на заміні
history-remark-latecomer = ви підсіли під час партії
history-remark-no_show = ви пропустили початок
history-remark-stayed_away = ви не повернулися
history-remark-stopped_behind = ви перервали її, програючи
history-remark-shut_out = ви вимкнули бота, програючи
history-remark-left_behind = ви пішли до кінця партії
history-remark-left_ahead = дограли без вас
history-remark-conceded_late = суперники пішли раніше
history-remark-level = перше місце поділено
history-filters =
    <b>Які партії показати?</b>
    Підходить: { $total }
history-all = Усі
history-everywhere = Усюди
history-this-group = Ця група
history-this-chat = Цей чат
history-won = Перемоги
history-lost = Поразки
history-people = З людьми
history-computers = З ботами
history-all-modes = будь-який склад
history-all-time = За весь час
history-button-filters = Фільтри
history-button-stats = Статистика
history-button-export = Завантажити
history-button-show = Показати
history-busy = Зараз багато запитів. Спробуйте через кілька секунд.

## One match

history-match =
    <b>Деберц { $mode }, до { $target }</b>
    { $date }
history-your-rating = Ваш рейтинг: { $rating } ({ $change })
history-why-walked_out = Ви не дограли партію, тому це поразка.
history-why-partner_left = Партнер не дограв, тому поразка не рахується.
history-why-forfeit = Суперники не дограли, тому перемога ваша.
history-why-took_over = Ви сіли на заміну, тому результат не рахується.
history-why-latecomer = Ви сіли замість бота під час партії, тому результат не рахується.
history-why-no_show = Ви сіли за стіл, але пропустили початок, тому результат не рахується.
history-why-stayed_away = Ви не повернулися дограти, тому це поразка.
history-why-stopped_behind = Ви зупинили партію, програючи, тому це поразка.
history-why-shut_out = Ви видалили бота або заборонили йому писати, програючи, тому це поразка.
history-why-left_behind = Ви пішли, тому ваше місце нижче за тих, хто грав довше.
history-why-left_ahead = Партію дограли без вас, тому перемога не рахується.
history-why-conceded_late = Ви здалися, коли суперники вже пішли, тому це не перемога й не поразка.
history-why-level = Перше місце поділено, тому це не перемога й не поразка.
history-pick-deal = Оберіть роздачу:

## One deal

replay-heading =
    <b>Роздача { $number }</b> · відкрита { $turned }
    Здає { $dealer }
replay-handover = <i>Заміна під час роздачі: { $before } → { $after }</i>
replay-bids = <b>Торги</b>
replay-run-scored = { $run }: { $name } ({ $cards })
replay-run-beaten = { $run }: { $name } ({ $cards }), перебито
replay-run-withheld = { $run }: { $name } ({ $cards }), без оголошення
replay-outcome-made = Підсумок: гру зроблено.
replay-outcome-bait = Підсумок: байт.
replay-outcome-hanging = Підсумок: висячий байт.
replay-outcome-tied = Підсумок: нічия.
replay-outcome-debertz = На цьому партію закінчено.
replay-outcome-redeal = Усі спасували, перездача.
replay-unfinished = Роздачу не дограно.
replay-trick = <b>Роздача { $deal } · взятка { $number }</b>
replay-taken = Бере { $name }: +{ $points }
replay-taken-last = Бере { $name }: +{ $points } і 10 за останню
replay-left = <b>Лишилося на руках</b>
replay-previous = « Роздача { $number }
replay-next = Роздача { $number } »
replay-to-review = ‹ Розбір
replay-to-match = ‹ До партії

## The review

review-button = 🔍 Розбір
review-button-again = Оновити
review-button-deal = Усі карти
review-answer-waiting = Розбір ще готується.
review-waiting =
    🔍 <b>Розбираю партію…</b>
    Оцінюю кожне ваше рішення за тим, що ви могли знати. Розбір з’явиться тут сам.
review-failed = Розбір не вдався, пробую ще раз. Він з’явиться тут сам.
review-given_up = Розбір не вдався. Натисніть «Оновити», і я спробую ще раз.
review-queue_full = Спершу закінчу розбори, які ви вже замовили. Через кілька хвилин натисніть «Оновити».
review-clean =
    🔍 <b>Явних помилок не знайшлося</b>
    Жодне ваше рішення не виявилося помітно гіршим за найкраще.
review-summary = 🔍 <b>Розбір партії</b>
review-best =
    ⭐ Ваш найкращий хід: <b>{ $move }</b>
    { $where }
review-heading = 🔍 <b>Найдорожчі помилки: { $place } із { $total }</b>
review-heading-best = ⭐ <b>Ваш найкращий хід</b>
review-verdict =
    Ваш вибір: <b>{ $bad }</b>
    Краще: <b>{ $good }</b>
review-praise =
    ⭐ Ваш вибір: <b>{ $good }</b>
    Бот на рівні «Норма»: { $bad }
review-trick = Роздача { $deal }, взятка { $trick }
review-before-play = Роздача { $deal }, до першого ходу
review-hand =
    Ваші карти:
    { $cards }

## Statistics

stats-heading = 📊 <b>Ваша статистика</b>
stats-recent = 30 днів
stats-rating = Рейтинг ({ $mode }): <b>{ $rating }</b>
stats-rating-provisional = Рейтинг ({ $mode }): <b>{ $rating }</b>, поки неточний
stats-matches = Партій: <b>{ $matches }</b>
stats-wins = Перемог: <b>{ $won }</b> ({ $share }%), поразок: { $lost }
stats-places = <i>Утрьох і вчотирьох перемога — лише перше місце.</i>
stats-void = Не рахуються: { $void }
stats-streak-wins = Серія: { $count } { $count ->
        [one] перемога
        [few] перемоги
       *[other] перемог
    }
stats-streak-losses = Серія: { $count } { $count ->
        [one] поразка
        [few] поразки
       *[other] поразок
    }
stats-best-streak = Найкраща серія: { $count } { $count ->
        [one] перемога
        [few] перемоги
       *[other] перемог
    }
stats-deals =
    Роздач: <b>{ $deals }</b>
    Очок за роздачу: { $average }
stats-declared = Грали ви: { $declared } ({ $share }% роздач)
stats-made = Зроблено: { $made } ({ $share }%), байтів: { $baits }
stats-melds =
    Терців: { $terzes }, полтинників: { $fifties }
    Бела: { $count } { $count ->
        [one] раз
        [few] рази
       *[other] разів
    }
stats-best-deal = Найкраща роздача: { $points }
stats-best-partner = <b>Найкращий партнер</b>
stats-rivals = <b>Ваш рахунок із суперниками</b>
stats-button-rivals = Усі суперники
stats-button-best = Найкраща роздача
stats-button-history = Мої партії
stats-button-rating = 📈 Рейтинг

## Pictures

chart-button = 📈 Графік
chart-totals-title = Рахунок після кожної роздачі, до { $target }
chart-rating-title = Рейтинг за партіями: { $mode }
chart-rating =
    Ваш рейтинг ({ $mode }): <b>{ $rating }</b>
    Максимум за ці партії: { $best }
chart-no-photos = У цьому чаті не можна надсилати зображення, тому текстом.
chart-no-rating = Рейтинг з’явиться після партії, де на всіх місцях люди.

## The group's table

top-none = У цій групі ще не дограли жодної партії. Почніть: { $command }
top-groups-only = У кожної групи своя таблиця: надішліть /top там. Ваші особисті цифри — у /stats.
top-players = 🏆 <b>Найкращі гравці групи</b>
top-pairs = 🏆 <b>Найкращі пари групи</b>
top-this-month = Цей місяць
top-line = { $place }. { $name } — <b>{ $share }%</b> ({ $won }:{ $lost })
top-line-provisional = { $name } — { $won }:{ $lost }
top-legend = <i>Частка перемог і перемоги:поразки</i>
top-provisional = <b>Менше ніж { $least } партій</b>
top-button-players = Гравці
top-button-pairs = Пари

## Files

export-menu =
    <b>Ваші партії файлом</b>
    CSV — таблиця для Excel, по рядку на партію.
    JSON — усі карти й ходи, для програм.
    Файл надійде в особисті.
export-button-csv = Таблиця CSV
export-button-jsonl = Записи JSON
export-button-rest = Наступний файл
export-caption-csv = Партій у таблиці: { $matches }. Час указано за UTC.
export-caption-jsonl = Партій у файлі: { $matches }. У ньому всі карти й ходи.
# The list separator of Excel where this language is spoken.
export-separator = ;
export-computer = (бот)
export-column-match = Партія
export-column-ended = Закінчена (UTC)
export-column-mode = Склад
export-column-company = З ким
export-column-verdict = Результат
export-column-ending = Завершення
export-column-remark = Примітка
export-column-score = Ваші очки
export-column-score-1 = Очки суперника 1
export-column-score-2 = Очки суперника 2
export-column-score-3 = Очки суперника 3
export-column-partner = Партнер
export-column-rival-1 = Суперник 1
export-column-rival-2 = Суперник 2
export-column-rival-3 = Суперник 3
export-column-rating = Рейтинг
export-column-change = Зміна рейтингу
export-column-deals = Ваших роздач
export-column-points = Очок у них
export-column-declared = Грали ви
export-column-made = Зроблено
export-column-baits = Байти
export-column-terzes = Терци
export-column-fifties = Полтинники
export-column-bellas = Бели
export-column-place = Місце

## Forgetting

forget-question =
    <b>Стерти ваші дані?</b>
    Я забуду ваше ім’я, Telegram ID і налаштування. Історія, статистика й рейтинг зникнуть для вас назавжди, а за поточними столами вас замінить бот.
    В інших гравців партії лишаться, з «Анонімом» замість вас. Уже надіслані повідомлення не зміняться. Якщо ви заборонили повтори своїх партій, заборона збережеться.
    Завантажити партії перед цим: /export
forget-button-yes = Так, стерти назавжди
forget-button-no = Ні, залишити
forget-cancelled = Гаразд, усе лишається як було.
forget-done = Готово: ваше ім’я та Telegram ID стерто. Якщо напишете боту знову, почнете з чистого аркуша.

## The list of matches

history-none = Партий пока нет. Отправьте { $command }: в группе — чтобы сыграть с друзьями, в личке — с ботами.
history-no-such = Таких партий пока нет.
history-heading = <b>Ваши партии: { $first }–{ $last } из { $total }</b>
history-with-against = в паре: { $partner } · против: { $rivals }
history-against = против: { $rivals }
history-computer = бот
history-rated = { $verdict } ({ $change })
history-verdict-won = Победа
history-verdict-lost = Поражение
history-own-score = <b>у вас { $own }</b> · { $others }
history-place = { $place }-е место из { $sides }
history-verdict-void = Не в счёт
history-ending-won = доиграна
history-ending-conceded = сдались
history-ending-stopped = остановлена
history-ending-abandoned = брошена
history-ending-idle = никто не ходил
history-ending-unreachable = чат был закрыт
history-ending-lapsed = не доиграна в срок
history-remark-walked_out = вы не доиграли
history-remark-partner_left = партнёр ушёл
history-remark-forfeit = соперник ушёл
history-remark-took_over = на замене
history-remark-latecomer = вы подсели по ходу партии
history-remark-no_show = вы пропустили начало
history-remark-stayed_away = вы не вернулись
history-remark-stopped_behind = вы прервали её, проигрывая
history-remark-shut_out = вы отключили бота, проигрывая
history-remark-left_behind = вы ушли до конца партии
history-remark-left_ahead = доиграли без вас
history-remark-conceded_late = соперники ушли раньше
history-remark-level = первое место поделено
history-filters =
    <b>Какие партии показать?</b>
    Подходит: { $total }
history-all = Все
history-everywhere = Везде
history-this-group = Эта группа
history-this-chat = Этот чат
history-won = Победы
history-lost = Поражения
history-people = С людьми
history-computers = С ботами
history-all-modes = любой состав
history-all-time = За всё время
history-button-filters = Фильтры
history-button-stats = Статистика
history-button-export = Скачать
history-button-show = Показать
history-busy = Сейчас много запросов. Попробуйте через несколько секунд.

## One match

history-match =
    <b>Деберц { $mode }, до { $target }</b>
    { $date }
history-your-rating = Ваш рейтинг: { $rating } ({ $change })
history-why-walked_out = Вы не доиграли партию, поэтому это поражение.
history-why-partner_left = Партнёр не доиграл, поэтому поражение не в счёт.
history-why-forfeit = Соперники не доиграли, поэтому победа ваша.
history-why-took_over = Вы сели на замену, поэтому результат не в счёт.
history-why-latecomer = Вы сели вместо бота по ходу партии, поэтому результат не в счёт.
history-why-no_show = Вы сели за стол, но пропустили начало, поэтому результат не в счёт.
history-why-stayed_away = Вы не вернулись доиграть, поэтому это поражение.
history-why-stopped_behind = Вы остановили партию, проигрывая, поэтому это поражение.
history-why-shut_out = Вы удалили бота или запретили ему писать, проигрывая, поэтому это поражение.
history-why-left_behind = Вы ушли, поэтому ваше место ниже тех, кто играл дольше.
history-why-left_ahead = Партию доиграли без вас, поэтому победа не в счёт.
history-why-conceded_late = Вы сдались, когда соперники уже ушли, поэтому это не победа и не поражение.
history-why-level = Первое место поделено, поэтому это не победа и не поражение.
history-pick-deal = Выберите сдачу:

## One deal

replay-heading =
    <b>Сдача { $number }</b> · открыта { $turned }
    Сдаёт { $dealer }
replay-handover = <i>Замена по ходу сдачи: { $before } → { $after }</i>
replay-bids = <b>Торговля</b>
replay-run-scored = { $run }: { $name } ({ $cards })
replay-run-beaten = { $run }: { $name } ({ $cards }), перебит
replay-run-withheld = { $run }: { $name } ({ $cards }), не объявлен
replay-outcome-made = Итог: игра сделана.
replay-outcome-bait = Итог: байт.
replay-outcome-hanging = Итог: висячий байт.
replay-outcome-tied = Итог: ничья.
replay-outcome-debertz = На этом партия окончена.
replay-outcome-redeal = Все спасовали, пересдача.
replay-unfinished = Сдача не доиграна.
replay-trick = <b>Сдача { $deal } · взятка { $number }</b>
replay-taken = Берёт { $name }: +{ $points }
replay-taken-last = Берёт { $name }: +{ $points } и послед
replay-left = <b>Осталось на руках</b>
replay-previous = « Сдача { $number }
replay-next = Сдача { $number } »
replay-to-review = ‹ Разбор
replay-to-match = ‹ К партии

## The review

review-button = 🔍 Разбор
review-button-again = Обновить
review-button-deal = Все карты
review-answer-waiting = Разбор ещё готовится.
review-waiting =
    🔍 <b>Разбираю партию…</b>
    Оцениваю каждое ваше решение по тому, что вы могли знать. Разбор появится здесь сам.
review-failed = Разбор не получился, пробую ещё раз. Он появится здесь сам.
review-given_up = Разбор не получился. Нажмите «Обновить», и я попробую ещё раз.
review-queue_full = Сначала закончу разборы, которые вы уже заказали. Через пару минут нажмите «Обновить».
review-clean =
    🔍 <b>Явных ошибок не нашлось</b>
    Ни одно ваше решение не оказалось заметно хуже лучшего.
review-summary = 🔍 <b>Разбор партии</b>
review-best =
    ⭐ Ваш лучший ход: <b>{ $move }</b>
    { $where }
review-heading = 🔍 <b>Самые дорогие ошибки: { $place } из { $total }</b>
review-heading-best = ⭐ <b>Ваш лучший ход</b>
review-verdict =
    Ваш выбор: <b>{ $bad }</b>
    Лучше: <b>{ $good }</b>
review-praise =
    ⭐ Ваш выбор: <b>{ $good }</b>
    Бот на уровне «Норма»: { $bad }
review-trick = Сдача { $deal }, взятка { $trick }
review-before-play = Сдача { $deal }, до первого хода
review-hand =
    Ваши карты:
    { $cards }

## Statistics

stats-heading = 📊 <b>Ваша статистика</b>
stats-recent = 30 дней
stats-rating = Рейтинг ({ $mode }): <b>{ $rating }</b>
stats-rating-provisional = Рейтинг ({ $mode }): <b>{ $rating }</b>, пока неточный
stats-matches = Партий: <b>{ $matches }</b>
stats-wins = Побед: <b>{ $won }</b> ({ $share }%), поражений: { $lost }
stats-places = <i>Втроём и вчетвером победа — только первое место.</i>
stats-void = Не в счёт: { $void }
stats-streak-wins = Серия: { $count } { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
stats-streak-losses = Серия: { $count } { $count ->
        [one] поражение
        [few] поражения
       *[other] поражений
    }
stats-best-streak = Лучшая серия: { $count } { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
stats-deals =
    Сдач: <b>{ $deals }</b>
    Очков за сдачу: { $average }
stats-declared = Играли вы: { $declared } ({ $share }% сдач)
stats-made = Сделано: { $made } ({ $share }%), байтов: { $baits }
stats-melds =
    Терцев: { $terzes }, полтинников: { $fifties }
    Белла: { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
stats-best-deal = Лучшая сдача: { $points }
stats-best-partner = <b>Лучший партнёр</b>
stats-rivals = <b>Ваш счёт с соперниками</b>
stats-button-rivals = Все соперники
stats-button-best = Лучшая сдача
stats-button-history = Мои партии
stats-button-rating = 📈 Рейтинг

## Pictures

chart-button = 📈 График
chart-totals-title = Счёт по сдачам, до { $target }
chart-rating-title = Рейтинг по партиям: { $mode }
chart-rating =
    Ваш рейтинг ({ $mode }): <b>{ $rating }</b>
    Максимум за эти партии: { $best }
chart-no-photos = В этом чате нельзя отправлять картинки, поэтому текстом.
chart-no-rating = Рейтинг появится после партии, где на всех местах люди.

## The group's table

top-none = В этой группе ещё не доиграли ни одной партии. Начните: { $command }
top-groups-only = У каждой группы своя таблица: отправьте /top там. Ваши личные цифры — в /stats.
top-players = 🏆 <b>Лучшие игроки группы</b>
top-pairs = 🏆 <b>Лучшие пары группы</b>
top-this-month = Этот месяц
top-line = { $place }. { $name } — <b>{ $share }%</b> ({ $won }:{ $lost })
top-line-provisional = { $name } — { $won }:{ $lost }
top-legend = <i>Доля побед и победы:поражения</i>
top-provisional = <b>Меньше { $least } партий</b>
top-button-players = Игроки
top-button-pairs = Пары

## Files

export-menu =
    <b>Ваши партии файлом</b>
    CSV — таблица для Excel, по строке на партию.
    JSON — все карты и ходы, для программ.
    Файл придёт в личный чат.
export-button-csv = Таблица CSV
export-button-jsonl = Записи JSON
export-button-rest = Следующий файл
export-caption-csv = Партий в таблице: { $matches }. Время указано по UTC.
export-caption-jsonl = Партий в файле: { $matches }. В нём все карты и ходы.
# The list separator of Excel where this language is spoken.
export-separator = ;
export-computer = (бот)
export-column-match = Партия
export-column-ended = Окончена (UTC)
export-column-mode = Состав
export-column-company = С кем
export-column-verdict = Результат
export-column-ending = Окончание
export-column-remark = Примечание
export-column-score = Ваши очки
export-column-score-1 = Очки соперника 1
export-column-score-2 = Очки соперника 2
export-column-score-3 = Очки соперника 3
export-column-partner = Партнёр
export-column-rival-1 = Соперник 1
export-column-rival-2 = Соперник 2
export-column-rival-3 = Соперник 3
export-column-rating = Рейтинг
export-column-change = Изменение рейтинга
export-column-deals = Ваших сдач
export-column-points = Очков в них
export-column-declared = Играли вы
export-column-made = Сделано
export-column-baits = Байты
export-column-terzes = Терцы
export-column-fifties = Полтинники
export-column-bellas = Беллы
export-column-place = Место

## Forgetting

forget-question =
    <b>Стереть ваши данные?</b>
    Я забуду ваше имя, Telegram ID и настройки. История, статистика и рейтинг пропадут для вас навсегда, а за текущими столами вас заменит бот.
    У других игроков партии останутся, с «Анонимом» вместо вас. Уже отправленные сообщения не изменятся. Если вы запретили повторы своих партий, запрет сохранится.
    Сохранить партии перед этим: /export
forget-button-yes = Да, стереть навсегда
forget-button-no = Нет, оставить
forget-cancelled = Хорошо, всё остаётся как было.
forget-done = Готово: ваше имя и Telegram ID стёрты. Если напишете боту снова, начнёте с чистого листа.

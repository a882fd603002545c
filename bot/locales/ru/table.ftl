## Names and cards

name-computers = Болт Гайка Диод Реле
name-blank = Игрок
name-forgotten = Аноним
name-you = вы
card-ranks = 7 8 9 10 В Д К Т
run-terz = Терц
run-fifty = Полтинник
move-pass = пас
move-trump = играю { $suit }
move-swap = меняю семёрку
move-keep = оставляю семёрку
move-declare = объявляю
move-withhold = не объявляю
move-bella = { $card } и белла

## Buttons

button-join = Сесть
button-start = Начать
button-leave = Встать
button-options = Настройки
button-house-rules = Договорённости
button-back = ‹ Назад
button-done = Готово
button-new-table = 🃏 Новый стол
button-my-cards = 🃏 Мои карты
button-score = Счёт
button-ranks = Очки карт
button-hint = 💡 Совет
button-to-private = Играть в личке
button-to-group = Играть в группе
button-stop = Закончить
button-concede = Сдаться
button-play-on = Играем дальше
button-rematch = Реванш
button-look-back = Все сдачи
button-seed = Проверить тасовку
button-take = Играю { $suit }
button-pass = Пас
button-declare = Объявить
button-withhold = Не объявлять
button-swap = Поменять
button-keep = Оставить
button-take-back = Вернуться в игру
button-seat-kept = { $name }: вернуться в игру
button-seat-free = Сесть на замену ({ $name })
button-open = Открыть
tool-to-private = В личку
tool-to-group = В группу

## Options

setup-title = 🃏 <b>Деберц { $mode }, до { $target }</b>
mode-pairs = пара на пару
mode-two = вдвоём
mode-three = втроём
mode-four = вчетвером
mode-short-pairs = 2 на 2
mode-short-two = Двое
mode-short-three = Трое
mode-short-four = Четверо
mode-tiny-pairs = 2×2
mode-tiny-two = 2
mode-tiny-three = 3
mode-tiny-four = 4
label-mode = Стол:
label-target = До:
label-turn-seconds = Ход:
label-level = Боты:
turn-30 = 30 с
turn-60 = 60 с
turn-300 = 5 мин
turn-0 = ∞
level-easy = Легко
level-normal = Норма
level-strong = Трудно
level-adjective-easy = слабые
level-adjective-normal = средние
level-adjective-strong = сильные
option-forced-bid = Обязы вместо пересдачи
option-declarer-leads = Первым ходит играющий
options-language = Язык стола: { $language }
summary-forced-bid = С обязами
summary-redeal = Без обязов
summary-clock = { $span } на ход
summary-no-clock = без таймера
summary-lead-left = Первый ход слева от сдающего
summary-lead-declarer = Первым ходит играющий
tab-house = Игра
tab-runs = Терцы
tab-scoring = Счёт
house-melds-need-trick = Без взятки комбинации горят
house-bait-penalty = Штраф за байты
house-no-trick-penalty = Штраф без взяток («лыжи»)
house-seven-swap = Обмен семёрки
choice-must-trump-always = Бить козырем: всегда
choice-must-trump-unless-partner-wins = Взятку партнёра можно не бить
choice-must-trump-never = Бить козырем: по желанию
choice-overtrump-off = Перебивать: по желанию
choice-overtrump-trump-lead = Перебивать: при ходе с козыря
choice-overtrump-always = Перебивать: всегда
choice-debertz-wins-off = Деберц не даёт победы
choice-debertz-wins-trumps = Деберц в козыре — победа
choice-debertz-wins-any = Любой деберц — победа
choice-bait-penalty-when-every-third = За каждый третий байт
choice-bait-penalty-when-from-third = Начиная с третьего байта
choice-bait-penalty-when-from-second = Начиная со второго байта
choice-no-trick-cost-100 = За «лыжи»: −100
choice-no-trick-cost-50 = За «лыжи»: −50
choice-next-dealer-left = Сдают по кругу
choice-next-dealer-winner = Сдаёт победитель сдачи
choice-tie-hangs = Поровну: висячий байт
choice-tie-bait = Поровну: обычный байт
choice-tie-keep = Поровну: каждый пишет своё
rule-forced-bid-true = Обязы: во втором круге сдающему пасовать нельзя.
rule-forced-bid-false = Без обязов: если все дважды спасовали — пересдача.
rule-first-lead-left = Первый ход — слева от сдающего.
rule-first-lead-declarer = Первым ходит играющий.
rule-must-trump-always = Нет масти — обязательно козырь.
rule-must-trump-unless-partner-wins = Нет масти — козырь, но взятку партнёра можно не бить.
rule-must-trump-never = Нет масти — можно любую карту.
rule-overtrump-off = Перебивать козырь не обязательно.
rule-overtrump-trump-lead = Ход с козыря нужно перебить, если есть чем.
rule-overtrump-always = Козырь всегда нужно перебить, если есть чем.
rule-melds-need-trick-false = Терц, полтинник и белла идут в счёт и без взяток.
rule-melds-need-trick-true = Без взятки терц, полтинник и белла сгорают.
rule-bait-penalty-false = За байты штрафа нет.
rule-bait-penalty-when-every-third = Каждый третий байт: −100.
rule-bait-penalty-when-from-third = Третий байт и каждый следующий: −100.
rule-bait-penalty-when-from-second = Второй байт и каждый следующий: −100.
rule-debertz-wins-off = Деберц, семь карт подряд, — это просто полтинник и терц.
rule-debertz-wins-trumps = Деберц, семь козырей подряд, сразу выигрывает партию.
rule-debertz-wins-any = Деберц, семь карт подряд в любой масти, сразу выигрывает партию.
rule-next-dealer-left = Сдают по кругу.
rule-next-dealer-winner = Следующим сдаёт тот, кто набрал больше всех.
rule-tie-hangs = Если очков поровну, очки играющего висят.
rule-tie-bait = Если очков поровну, у играющего байт.
rule-tie-keep = Если очков поровну, каждый пишет своё.
rule-no-trick-penalty-false = За сдачу без взяток штрафа нет.
rule-no-trick-cost-100 = Сдача без взяток: −100.
rule-no-trick-cost-50 = Сдача без взяток: −50.
rule-seven-swap-true = Козырную семёрку можно поменять на открытую карту.
rule-seven-swap-false = Семёрку не меняют.

## The lobby

lobby-free = <i>свободно</i>
lobby-computers = Нажмёте «Начать» — свободные места займут боты ({ $level }).
lobby-full = Все на месте, можно начинать.
opening-hash =
    Колоду на все сдачи перетасовали до начала партии. После партии кнопка «Проверить тасовку» покажет этот же код:
    <tg-spoiler>{ $hash }</tg-spoiler>

## A deal in progress

board-heading = <b>Сдача { $number }</b> · до { $target }
board-heading-trumps = <b>Сдача { $number }</b> · <b>{ $suit }</b>, играет { $name }
board-invitation = { board-heading } · карты сданы!
board-second-round = Круг 2
deal-turned = Открыта <b>{ $card }</b> · круг { $round }
deal-turned-by = Открыта <b>{ $card }</b> · сдаёт { $name }
deal-turned-by-you = Открыта <b>{ $card }</b> · сдаёте вы
deal-dealer = Сдаёт { $name }
deal-dealer-you = Сдаёте вы
deal-dealer-forced = { $dealer } (на обязах)
deal-trumps = Козырь <b>{ $suit }</b> · играет { $name }
deal-trumps-yours = Козырь <b>{ $suit }</b> · играете вы
deal-hanging = Висят { $points }: { $side }
deal-stock = Открыта { $turned } · нижняя { $bottom }
deal-swapped = { $name } меняет 7 на { $turned }
deal-bottom = Нижняя { $bottom }
deal-run = { $run } до { $top }: { $name }
deal-run-beaten = { $run }: { $name } (перебит)
deal-bella = Белла: { $name }
deal-no-melds = Комбинаций нет
deal-partner = { $name } (партнёр)
deal-question-open = Ждём объявлений…
deal-trick = Взятка { $number }:
deal-their-turn = Ходит { $name }
deal-their-bid = Слово: { $name }
pause-deserted = ⏸ За столом одни боты. Ждём людей 5 минут.
pause-unreachable = ⏸ Бот не может писать в группу. Партия ждёт.
pause-break = ⏸ Перерыв
pause-silence = ⏸ Пауза: никто не ходил
pause-outage = ⏸ Пауза: с ботом не было связи
pause-called = ⏸ Собираемся доиграть
vote-stop = ✋ Закончить? За: { $names }
vote-concede = 🏳 Сдаться? За: { $names }
vote-put-away = 📦 Отложить? За: { $names }

## The panel

panel-waiting =
    Вы за столом { $side }
    Здесь появятся ваши карты.
    Их видите только вы.
panel-gone = Вы больше не за этим столом.
panel-finished = <b>Партия окончена</b>
panel-in-private = Ваши карты — в личке с ботом.
panel-in-group = Ваши карты — в группе.
panel-kept = 🤖 <b>За вас играет бот</b>
panel-others-turn = Ждём остальных
panel-your-turn = 👉 <b>Ваш ход</b>
panel-your-bid = 👉 <b>Ваше слово</b>
panel-must-bid = 👉 <b>Назовите козырь</b>
panel-last-trick = Послед разыграется сам
panel-plays-itself = Автоход: выбора нет
panel-declares-itself = Объявляю ваши комбинации
panel-bella = 👉 <b>{ $card }: объявить беллу (+20)?</b>
panel-question-seven = 👉 <b>Поменять семёрку?</b>
panel-question-runs = 👉 <b>Объявить комбинацию?</b>
panel-runs =
    { $runs }
    Через 15 с объявлю сам.
panel-seven = 7{ $suit } на { $card }. На ответ 15 с.
panel-we-they = Мы { $we }, они { $they }
panel-own-total = <b>Вы { $total }</b>
panel-target = до { $target }
panel-hanging =
    { $who ->
        [we] Висят наши { $points }
        [they] Висят их { $points }
        [you] Висят ваши { $points }
       *[other] Висят { $points }: { $name }
    }
panel-written = Записано: нам { $we }, им { $they }
panel-previous = Прошлая сдача:
panel-previous-redeal = Все спасовали, это пересдача.
panel-deal-made =
    { $who ->
        [we] Мы сыграли
        [they] Они сыграли
        [you] Вы сыграли
       *[other] { $name }: игра сделана
    }
panel-deal-bait =
    { $who ->
        [we] Байт у нас
        [they] Байт у них
        [you] Байт у вас
       *[other] { $name }: байт
    }
panel-deal-hanging =
    { $who ->
        [we] Висячий у нас
        [they] Висячий у них
        [you] Висячий у вас
       *[other] { $name }: висячий байт
    }
panel-deal-tied =
    { $who ->
        [we] Мы сыграли вничью
        [they] Они сыграли вничью
        [you] Вы сыграли вничью
       *[other] { $name }: ничья
    }
panel-deal-debertz =
    { $who ->
        [we] У нас деберц!
        [they] У них деберц!
        [you] У вас деберц!
       *[other] { $name }: деберц!
    }
panel-debertz = Это деберц! Объявите его — и партия ваша.
deal-debertz =
    { $name } объявляет <b>деберц</b>:
    { $cards }
panel-deal-redeal = Все спасовали: пересдача

## Sheets

outcome-made = игра сделана
outcome-bait = байт
outcome-hanging = висячий байт
outcome-tied = ничья
outcome-debertz = деберц
remark-bait = байт
remark-hanging = висят
remark-redeal = пересдача
remark-tied = ничья
remark-debertz = деберц
remark-letter-tied = Н
remark-letter-bait = Б
remark-letter-hanging = В
table-running-totals = Счёт после каждой сдачи
sheet-heading = <b>Сдача { $number }: { $outcome }</b>
sheet-redeal = <b>Сдача { $number }:</b> все спасовали, пересдача.
sheet-bait = Байт у { $side }: { $own } против { $best }, все очки пишут { $sides }
sheet-hanging = { $own }:{ $own }, висячий байт. Очки { $side } висят, следующая сдача с обязами.
sheet-tied = { $own }:{ $own }, ничья. Каждый пишет своё.
sheet-debertz = У { $side } деберц, семь карт подряд: партия окончена.
sheet-bait-penalty = { $side } { $number }-й байт: −{ $cost }
sheet-no-trick = { $side } ни одной взятки: −{ $cost }
sheet-tricks = Взятки с конца (✓ — кто взял)
sheet-tip-private = ⚡ Telegram ограничивает скорость в группах. С кнопкой «Играть в личке» карты приходят быстрее.
row-cards = Карты
row-last-trick = Послед
row-bella = Белла
row-bait = За байт
row-hanging = Висячие
row-penalty = Штраф
row-written = Записано
row-total = Всего
score-none = Первая сдача ещё идёт. Играем до { $target }.
seed = ✓ Колоду перетасовали до начала партии, код сходится.
seed-codes =
    Все сдачи следуют из одного ключа, так что подтасовать их по ходу игры было нельзя. Код ключа показали до первой сдачи.
    Код: <code>{ $hash }</code>
    Ключ: <code>{ $seed }</code>

## Answers to taps and commands

answer-move = ✓ { $move }
answer-bella = { $card }: объявить беллу? Ответьте кнопкой под картами.
answer-hand = Ваши карты: { $cards }
answer-no-cards = Карты ещё не сданы.
answer-hint = 💡 Совет: { $move }
answer-empty-slot = Эта карта уже сыграна.
answer-seated = Вы за столом { $side }
answer-started = Сдаю карты!
answer-saved = ✓ Сохранено
answer-left = Вы встали из-за стола.
answer-left-kept = За вас доиграет бот. Вернуться можно одной кнопкой.
answer-back = С возвращением!
answer-took-over = Место ваше.
answer-in-group = Карты снова будут в группе.
answer-voted-stop = Ждём согласия соперников.
answer-voted-concede = Ждём согласия партнёра.
answer-play-on = Играем дальше.
answer-ended = Партия окончена.
answer-failed = Что-то пошло не так. Попробуйте ещё раз.
answer-flood = Слишком часто, подождите полминуты. Ходить можно.
answer-private-bot = Это частный бот, и здесь он не работает. Номер этого чата: { $chat }
answer-private-bot-member = Если вы состоите в его группе, отправьте ему там любую команду и возвращайтесь.
answer-hands-here = Теперь карты будут приходить сюда. Садитесь за стол в группе.
answer-alerts-here = Буду писать сюда, когда в группе ваш ход.
answer-bad-target = Играть можно до 101, 301, 501 или 1001. Например: { $command } 301
answer-open = Нажмите, и это увидите только вы.
ranks-trumps = Козыри{ $suit }, от старшей:
ranks-plain = Остальные масти:
ranks-last = Послед: +10

## Refusals

refused-no-table = Здесь сейчас не играют.
refused-table-closed = Этот стол уже закрыт.
refused-set-aside = Этот стол убран: не удаётся его прочитать. Можно открыть новый.
refused-unreadable = Не удаётся прочитать эту партию. Сообщите владельцу бота.
refused-table-busy = Здесь уже есть стол.
refused-already-started = Партия уже началась.
refused-not-started = Партия ещё не началась.
refused-not-seated = Вы не за этим столом.
refused-already-seated = Вы уже за столом.
refused-table-full = Все места заняты. Нажмите «В очередь» или откройте ещё один стол: /play
refused-side-full = В этой паре мест нет.
refused-too-many-seated = В этот состав все не поместятся.
refused-opener-only = Это может сделать только тот, кто открыл стол.
refused-too-early-to-start = Первую минуту начать может только тот, кто открыл стол. Подождём остальных.
refused-seat-taken = Это место не свободно.
refused-played-other-seat = В этой партии вы уже играли на другом месте.
refused-already-played = Этот ход уже сделан.
refused-stale = Эта кнопка устарела.
refused-paused = Партия на паузе: бот не может писать в группу.
refused-no-hints = Советы работают, только когда вы один против ботов.
refused-no-vote = Заканчивать никто не предлагает.
refused-players-only = Это только для тех, кто играл эту партию.
refused-not-ended = Партия ещё идёт.
refused-deal-over = Сдача окончена, сейчас будет новая.
refused-not-your-turn = Сейчас не ваш ход.
refused-their-turn = Сейчас ходит { $name }.
refused-not-now = Сейчас такой ход сделать нельзя.
refused-still-bidding = Сначала выбираем козырь.
refused-not-asked = Вам сейчас отвечать не нужно.
refused-question-open = Первый ход — после объявлений.
refused-only-turned-suit = В первом круге играют только открытую масть.
refused-not-turned-suit = Во втором круге нужна другая масть.
refused-must-bid = Обязы: пасовать нельзя.
refused-not-in-hand = Этой карты у вас нет.
refused-must-follow = Нужно в масть: у вас есть { $suit }
refused-must-trump = Масти нет — бейте козырем { $suit }
refused-must-trump-house = Правило стола «Бить козырем»: взятка чужая, нужен { $suit }
refused-must-overtrump = Правило стола «Перебивать козырь»: у вас есть козырь старше.
refused-must-overtrump-lead = Правило стола «Перебивать козырь»: ход с козыря, а у вас есть старше.
refused-no-bella = Для беллы нужны козырные король и дама.
refused-anonymous = Для этого нужно писать от своего имени, не анонимно.
refused-admins-only = Это доступно только админам группы.
refused-which-table = Вы играете за несколькими столами. Отправьте команду в нужной группе.

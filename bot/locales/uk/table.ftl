## Names and cards

name-computers = Болт Гайка Діод Реле
name-blank = Гравець
name-forgotten = Анонім
name-you = ви
card-ranks = 7 8 9 10 В Д К Т
run-terz = Терц
run-fifty = П’ятдесят
move-pass = пас
move-trump = граю { $suit }
move-swap = міняю сімку
move-keep = залишаю сімку
move-declare = оголошую
move-withhold = не оголошую
move-bella = { $card } і бела

## Buttons

button-join = Сісти
button-start = Почати
button-leave = Встати
button-options = Налаштування
button-house-rules = Свої правила ›
button-back = ‹ Назад
button-done = Готово
button-new-table = 🃏 Новий стіл
button-my-cards = 🃏 Мої карти
button-score = Рахунок
button-ranks = Очки карт
button-hint = 💡 Порада
button-to-private = Грати в приваті
button-to-group = Грати в групі
button-stop = Закінчити
button-concede = Здатися
button-play-on = Граємо далі
button-rematch = Реванш
button-look-back = Усі роздачі
button-seed = Перевірити тасування
button-take = Граю { $suit }
button-pass = Пас
button-declare = Оголосити
button-withhold = Не оголошувати
button-swap = Поміняти
button-keep = Залишити
button-take-back = Повернутися до гри
button-seat-kept = { $name }: повернутися до гри
button-seat-free = Зайняти місце: { $name }
button-open = Відкрити
tool-to-private = В особисті
tool-to-group = У групу

## Options

setup-title = 🃏 <b>Деберц { $mode }, до { $target }</b>
mode-pairs = пара на пару
mode-two = удвох
mode-three = утрьох
mode-four = учотирьох
mode-long-pairs = пара на пару
mode-long-two = сам на сам
mode-long-three = троє, кожен за себе
mode-long-four = четверо, без пар
mode-short-pairs = 2 на 2
mode-short-two = Двоє
mode-short-three = Троє
mode-short-four = Четверо
turn-30 = 30 с
turn-60 = 60 с
turn-300 = 5 хв
turn-0 = ∞
level-easy = 🤖 Слабкий
level-normal = 🤖 Середній
level-strong = 🤖 Сильний
level-adjective-easy = слабкі
level-adjective-normal = середні
level-adjective-strong = сильні
option-forced-bid = Об’язи
option-declarer-leads = Першим ходить той, хто грає
options-legend =
    <b>Склад:</b> { $mode }
    <b>Граємо до:</b> { $target }
    <b>Якщо всі пас:</b> { $bid }
    <b>Перший хід:</b> { $lead }
    <b>Час на хід:</b> { $clock }
    <b>Боти:</b> { $level }
options-forced-bid = грає роздавач
options-redeal = перездача
options-lead-left = після роздавача
options-lead-declarer = у того, хто грає
options-no-clock = без ліміту
summary-forced-bid = З об’язами
summary-redeal = Без об’язів
summary-clock = { $span } на хід
summary-no-clock = без таймера
summary-lead-left = Перший хід після роздавача
summary-lead-declarer = Першим ходить той, хто грає
house-must-trump = Бити козирем
house-overtrump = Перебивати козир
house-melds-need-trick = Комбінації лише зі взяткою
house-bait-penalty = Штраф за третій байт
house-no-trick-penalty = Штраф за нуль взяток
house-seven-swap = Обмін сімки
choice-must-trump-always = Бити козирем: завжди
choice-must-trump-unless-partner-wins = Бити козирем: крім партнера
choice-must-trump-never = Бити козирем: за бажанням
choice-overtrump-off = Перебивати: за бажанням
choice-overtrump-trump-lead = Перебивати: коли хід козирем
choice-overtrump-always = Перебивати: завжди
rule-forced-bid-true = Об’язи: у другому колі роздавачеві пасувати не можна.
rule-forced-bid-false = Без об’язів: якщо всі двічі спасували — перездача.
rule-first-lead-left = Перший хід — ліворуч від роздавача.
rule-first-lead-declarer = Першим ходить той, хто грає.
rule-must-trump-always = Немає масті — обов’язково козир.
rule-must-trump-unless-partner-wins = Немає масті — козир, але взятку партнера можна не бити.
rule-must-trump-never = Немає масті — можна будь-яку карту.
rule-overtrump-off = Перебивати козир не обов’язково.
rule-overtrump-trump-lead = Хід козирем треба перебити, якщо є чим.
rule-overtrump-always = Козир завжди треба перебити, якщо є чим.
rule-melds-need-trick-false = Терц, п’ятдесят і бела рахуються й без взяток.
rule-melds-need-trick-true = Без взятки терц, п’ятдесят і бела згорають.
rule-bait-penalty-false = За байти штрафу немає.
rule-bait-penalty-true = Кожен третій байт: −100.
rule-no-trick-penalty-false = За роздачу без взяток штрафу немає.
rule-no-trick-penalty-true = Роздача без взяток: −100.
rule-seven-swap-true = Козирну сімку можна поміняти на відкриту карту.
rule-seven-swap-false = Сімку не міняють.

## The lobby

lobby-free = <i>вільно</i>
lobby-computers = Натиснете «Почати» — вільні місця займуть боти ({ $level }).
lobby-full = Усі на місці, можна починати.
opening-hash =
    Партія почалася. Колоду вже перетасовано, і після гри це можна перевірити за кодом:
    <code>{ $hash }</code>

## A deal in progress

board-heading = <b>Роздача { $number }</b> · до { $target }
board-heading-trumps = <b>Роздача { $number }</b> · <b>{ $suit }</b>, грає { $name }
board-invitation = { $names }: карти роздано!
board-second-round = Коло 2
deal-turned = Відкрита <b>{ $card }</b> · коло { $round }
deal-turned-by = Відкрита <b>{ $card }</b> · здає { $name }
deal-turned-by-you = Відкрита <b>{ $card }</b> · здаєте ви
deal-dealer = Здає { $name }
deal-dealer-you = Здаєте ви
deal-dealer-forced = { $dealer } (на об’язах)
deal-trumps = Козир <b>{ $suit }</b> · грає { $name }
deal-trumps-yours = Козир <b>{ $suit }</b> · граєте ви
deal-hanging = Висять { $points }: { $side }
deal-stock = Відкрита { $turned } · нижня { $bottom }
deal-swapped = { $name } міняє 7 на { $turned }
deal-bottom = Нижня { $bottom }
deal-run = { $run } до { $top }: { $name }
deal-run-beaten = { $run }: { $name } (перебито)
deal-bella = Бела: { $name }
deal-no-melds = Комбінацій немає
deal-partner = { $name } (партнер)
deal-question-open = Чекаємо на оголошення…
deal-trick = Взятка { $number }:
deal-their-turn = Ходить { $name }
deal-their-bid = Говорить { $name }
pause-deserted = ⏸ За столом самі боти. Чекаємо на людей 5 хвилин.
pause-unreachable = ⏸ Бот не може писати в групу. Партія чекає 10 хвилин.
vote-stop = ✋ Закінчити? За: { $names }
vote-concede = 🏳 Здатися? За: { $names }

## The panel

panel-waiting =
    Ви за столом { $side }
    Тут з’являться ваші карти.
    Їх бачите лише ви.
panel-gone = Ви більше не за цим столом.
panel-finished = <b>Партію завершено</b>
panel-in-private = Ваші карти — в особистому чаті з ботом.
panel-in-group = Ваші карти — у групі.
panel-kept = 🤖 <b>За вас грає бот</b>
panel-your-turn = 👉 <b>Ваш хід</b>
panel-your-bid = 👉 <b>Ваше слово</b>
panel-must-bid = 👉 <b>Назвіть козир</b>
panel-last-trick = Остання взятка зіграється сама
panel-plays-itself = Автохід: вибору немає
panel-declares-itself = Оголошую ваші комбінації
panel-bella = 👉 <b>{ $card }: оголосити белу (+20)?</b>
panel-question-seven = 👉 <b>Поміняти сімку?</b>
panel-question-runs = 👉 <b>Оголосити комбінацію?</b>
panel-runs =
    { $runs }
    Через 15 с оголошу сам.
panel-seven = 7{ $suit } на { $card }. На відповідь 15 с.
panel-we-they = Ми { $we }, вони { $they }
panel-own-total = <b>Ви { $total }</b>
panel-target = до { $target }
panel-hanging =
    { $who ->
        [we] Висять наші { $points }
        [they] Висять їхні { $points }
        [you] Висять ваші { $points }
       *[other] Висять { $points }: { $name }
    }
panel-written = Записано: нам { $we }, їм { $they }
panel-previous = Попередня роздача:
panel-previous-redeal = Усі спасували, це перездача.
panel-deal-made =
    { $who ->
        [we] Ми зіграли
        [they] Вони зіграли
        [you] Ви зіграли
       *[other] { $name }: гру зроблено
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
panel-deal-redeal = Усі спасували: перездача

## Sheets

outcome-made = зіграно
outcome-bait = байт
outcome-hanging = висячий байт
remark-bait = байт
remark-hanging = висять
remark-redeal = пас
sheet-heading =
    <b>Роздача { $number }: { $outcome }</b>
    Козир { $suit } · грає { $name }
sheet-redeal = <b>Роздача { $number }:</b> усі спасували, перездача.
sheet-bait = { $own } проти { $best }: усе забирає { $sides }
sheet-hanging = Порівну: { $own } у { $side } висять до наступної роздачі, вона на об’язах.
sheet-bait-penalty = { $side } третій байт: −100
sheet-no-trick = { $side } жодної взятки: −100
sheet-tip-private = ⚡ Telegram обмежує швидкість у групах. З кнопкою «Грати в приваті» карти надходять швидше.
row-cards = Карти
row-last-trick = За останню
row-bella = Бела
row-bait = За байт
row-hanging = Висячі
row-penalty = Штраф
row-written = Записано
row-total = Разом
score-none = Перша роздача ще триває. Граємо до { $target }.
final-winner = 🏆 <b>Перемога: { $side }</b>
final-conceded = 🏳 Дострокова поразка: { $side }
final-rating = { $name }: рейтинг { $rating } ({ $change })
ending-stopped = ✋ Партію зупинено.
ending-abandoned = Партію закрито: за столом лишилися самі боти.
ending-idle = Партію закрито: надто довго ніхто не ходив.
ending-unreachable = Стіл закрито: бот не міг писати в чат.
ending-cancelled = Стіл закрито.
ending-expired = Стіл закрито: гру так і не почали.
seed =
    <b>Ключ тасування</b>
    <code>{ $seed }</code>

    Його SHA-256 ви бачили до першої роздачі:
    <code>{ $hash }</code>

    Порядок карт у кожній роздачі випливає з ключа, тож підтасувати їх під час гри було неможливо. Вивантажте партію з історії, і <code>debertz replay</code> звірить кожну карту.

## Answers to taps and commands

answer-move = ✓ { $move }
answer-bella = { $card }: оголосити белу? Дайте відповідь кнопкою під картами.
answer-hand = Ваші карти: { $cards }
answer-no-cards = Карти ще не роздано.
answer-hint = 💡 Порада: { $move }
answer-empty-slot = Цю карту вже зіграно.
answer-seated = Ви за столом { $side }
answer-started = Роздаю карти!
answer-saved = ✓ Збережено
answer-left = Ви встали з-за столу.
answer-left-kept = За вас дограє бот. Повернутися можна одним дотиком.
answer-back = З поверненням!
answer-took-over = Місце ваше.
answer-in-group = Карти знову будуть у групі.
answer-voted-stop = Чекаємо на згоду суперників.
answer-voted-concede = Чекаємо на згоду партнера.
answer-play-on = Граємо далі.
answer-ended = Партію завершено.
answer-failed = Щось пішло не так. Спробуйте ще раз.
answer-flood = Надто часто. Зачекайте пів хвилини, ходити при цьому можна.
answer-private-bot = Це приватний бот, і тут він не працює. Номер цього чату: { $chat }
answer-hands-here = Тепер карти надходитимуть сюди. Сідайте за стіл у групі.
answer-bad-target = Грати можна до 101, 301, 501 або 1001. Наприклад: { $command } 301
answer-open = Натисніть, і це побачите лише ви.
ranks-trumps = Козирі{ $suit }, від старшої:
ranks-plain = Інші масті:
ranks-last = Остання взятка: +10

## Refusals

refused-no-table = Тут зараз не грають.
refused-table-closed = Цей стіл уже закрито.
refused-table-busy = Тут уже є стіл.
refused-already-started = Партія вже почалася.
refused-not-started = Партія ще не почалася.
refused-not-seated = Ви не за цим столом.
refused-already-seated = Ви вже за столом.
refused-table-full = Усі місця зайнято.
refused-side-full = У цій парі місць немає.
refused-too-many-seated = Для цього за столом забагато гравців.
refused-opener-only = Це може лише той, хто відкрив стіл.
refused-too-early-to-start = Першу хвилину почати може лише той, хто відкрив стіл. Зачекаймо на інших.
refused-seat-taken = Це місце не вільне.
refused-played-other-seat = У цій партії ви вже грали на іншому місці.
refused-already-played = Цей хід уже зроблено.
refused-stale = Ця кнопка застаріла.
refused-paused = Партія на паузі: бот не може писати в групу.
refused-no-hints = Поради є лише в грі із самими ботами.
refused-no-vote = Закінчувати ніхто не пропонує.
refused-players-only = Це лише для тих, хто грав цю партію.
refused-not-ended = Партія ще триває.
refused-deal-over = Роздачу завершено, зараз буде нова.
refused-not-your-turn = Зараз не ваш хід.
refused-their-turn = Зараз ходить { $name }.
refused-not-now = Зараз так походити не можна.
refused-still-bidding = Спершу обираємо козир.
refused-not-asked = Вам зараз відповідати не потрібно.
refused-question-open = Перший хід — після оголошень.
refused-only-turned-suit = У першому колі грають лише відкриту масть.
refused-not-turned-suit = У другому колі потрібна інша масть.
refused-must-bid = Об’язи: пасувати не можна.
refused-not-in-hand = Цієї карти у вас немає.
refused-must-follow = Треба в масть: у вас є { $suit }
refused-must-trump = Масті немає — бийте козирем { $suit }
refused-must-trump-house = Правило столу «Бити козирем»: взятка чужа, потрібен { $suit }
refused-must-overtrump = Правило столу «Перебивати козир»: у вас є старший козир.
refused-must-overtrump-lead = Правило столу «Перебивати козир»: хід козирем, а у вас є старший.
refused-no-bella = Для бели потрібні козирні король і дама.
refused-anonymous = Для цього треба писати від свого імені, не анонімно.
refused-admins-only = Це можуть лише адміни групи.
refused-which-table = Ви граєте за кількома столами. Надішліть команду в потрібній групі.

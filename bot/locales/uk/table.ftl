## Names and cards

name-computers = Болт Гайка Діод Реле
name-blank = Гравець
name-forgotten = Анонім
name-you = ви
card-ranks = 7 8 9 10 В Д К Т
run-terz = Терц
run-fifty = Полтинник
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
button-house-rules = Домовленості ›
button-back = ‹ Назад
button-done = Готово
button-new-table = 🃏 Новий стіл
button-my-cards = 🃏 Мої карти
button-score = Рахунок
button-ranks = Вартість карт
button-hint = 💡 Порада
button-to-private = Грати в особистих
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
button-seat-free = Сісти на заміну ({ $name })
button-open = Відкрити
tool-to-private = В особисті
tool-to-group = У групу

## Options

setup-title = 🃏 <b>Деберц { $mode }, до { $target }</b>
mode-pairs = пара на пару
mode-two = удвох
mode-three = утрьох
mode-four = учотирьох
mode-short-pairs = 2 на 2
mode-short-two = Двоє
mode-short-three = Троє
mode-short-four = Четверо
mode-tiny-pairs = 2×2
mode-tiny-two = 2
mode-tiny-three = 3
mode-tiny-four = 4
label-mode = Стіл:
label-target = До:
label-turn-seconds = Хід:
label-level = Боти:
turn-30 = 30 с
turn-60 = 60 с
turn-300 = 5 хв
turn-0 = ∞
level-easy = Легко
level-normal = Норма
level-strong = Важко
level-adjective-easy = слабкі
level-adjective-normal = середні
level-adjective-strong = сильні
option-forced-bid = Об’язи замість перездачі
option-declarer-leads = Перший хід: хто взяв козир
options-language = Мова столу: { $language }
summary-forced-bid = З об’язами
summary-redeal = Без об’язів
summary-clock = { $span } на хід
summary-no-clock = без таймера
summary-lead-left = Перший хід ліворуч від того, хто здає
summary-lead-declarer = Першим ходить той, хто взяв козир
tab-house = Гра
tab-runs = Терци
tab-scoring = Рахунок
house-melds-need-trick = Без взятки комбінації горять
house-bait-penalty = Штраф за байти
house-no-trick-penalty = Штраф без взяток («лижі»)
house-seven-swap = Обмін сімки
choice-must-trump-always = Бити козирем: завжди
choice-must-trump-unless-partner-wins = Взятку партнера можна не бити
choice-must-trump-never = Бити козирем: за бажанням
choice-overtrump-off = Перебивати: за бажанням
choice-overtrump-trump-lead = Перебивати: коли хід козирем
choice-overtrump-always = Перебивати: завжди
choice-debertz-wins-off = Деберц не дає перемоги
choice-debertz-wins-trumps = Козирний деберц — перемога
choice-debertz-wins-any = Будь-який деберц — перемога
choice-bait-penalty-when-every-third = За кожен третій байт
choice-bait-penalty-when-from-third = Починаючи з третього байта
choice-bait-penalty-when-from-second = Починаючи з другого байта
choice-no-trick-cost-100 = За «лижі»: −100
choice-no-trick-cost-50 = За «лижі»: −50
choice-next-dealer-left = Здають по колу
choice-next-dealer-winner = Здає переможець роздачі
choice-tie-hangs = Порівну: висячий байт
choice-tie-bait = Порівну: звичайний байт
choice-tie-keep = Порівну: кожен пише своє
rule-forced-bid-true = Об’язи: у другому колі тому, хто здає, пасувати не можна.
rule-forced-bid-false = Без об’язів: якщо всі двічі спасували — перездача.
rule-first-lead-left = Перший хід — ліворуч від того, хто здає.
rule-first-lead-declarer = Першим ходить той, хто взяв козир.
rule-must-trump-always = Немає масті — обов’язково козир.
rule-must-trump-unless-partner-wins = Немає масті — козир, але взятку партнера можна не бити.
rule-must-trump-never = Немає масті — можна будь-яку карту.
rule-overtrump-off = Перебивати козир не обов’язково.
rule-overtrump-trump-lead = Хід козирем треба перебити, якщо є чим.
rule-overtrump-always = Козир завжди треба перебити, якщо є чим.
rule-melds-need-trick-false = Терц, полтинник і бела рахуються й без взяток.
rule-melds-need-trick-true = Без взятки терц, полтинник і бела згорають.
rule-bait-penalty-false = За байти штрафу немає.
rule-bait-penalty-when-every-third = Кожен третій байт: −100.
rule-bait-penalty-when-from-third = Третій байт і кожен наступний: −100.
rule-bait-penalty-when-from-second = Другий байт і кожен наступний: −100.
rule-debertz-wins-off = Деберц, сім карт поспіль, — це лише полтинник і терц.
rule-debertz-wins-trumps = Деберц, сім козирів поспіль, одразу виграє партію.
rule-debertz-wins-any = Деберц, сім карт поспіль у будь-якій масті, одразу виграє партію.
rule-next-dealer-left = Здають по колу.
rule-next-dealer-winner = Наступним здає той, хто набрав найбільше.
rule-tie-hangs = Якщо очок порівну, очки того, хто грає, висять.
rule-tie-bait = Якщо очок порівну, у того, хто грає, байт.
rule-tie-keep = Якщо очок порівну, кожен пише своє.
rule-no-trick-penalty-false = За роздачу без взяток штрафу немає.
rule-no-trick-cost-100 = Роздача без взяток: −100.
rule-no-trick-cost-50 = Роздача без взяток: −50.
rule-seven-swap-true = Козирну сімку можна поміняти на відкриту карту.
rule-seven-swap-false = Сімку не міняють.

## The lobby

lobby-free = <i>вільно</i>
lobby-computers = Натиснете «Почати» — вільні місця займуть боти ({ $level }).
lobby-full = Усі на місці, можна починати.
opening-hash =
    Колоду на всі роздачі перетасовано до початку партії. Після партії кнопка «Перевірити тасування» покаже цей самий код:
    <tg-spoiler>{ $hash }</tg-spoiler>

## A deal in progress

board-heading = <b>Роздача { $number }</b> · до { $target }
board-heading-trumps = <b>Роздача { $number }</b> · <b>{ $suit }</b>, грає { $name }
board-invitation = { board-heading } · карти роздано!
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
deal-their-bid = Слово: { $name }
pause-deserted = ⏸ За столом самі боти. Чекаємо на людей 5 хвилин.
pause-unreachable = ⏸ Бот не може писати в групу. Партія чекає.
pause-break = ⏸ Перерва
pause-silence = ⏸ Пауза: ніхто не ходив
pause-outage = ⏸ Пауза: з ботом не було зв’язку
pause-called = ⏸ Збираємося дограти
vote-stop = ✋ Закінчити? За: { $names }
vote-concede = 🏳 Здатися? За: { $names }
vote-put-away = 📦 Відкласти? За: { $names }

## The panel

panel-waiting =
    Ви за столом { $side }
    Тут з’являться ваші карти.
    Їх бачите лише ви.
panel-gone = Ви більше не за цим столом.
panel-finished = <b>Партію завершено</b>
panel-in-private = Ваші карти — в особистих із ботом.
panel-in-group = Ваші карти — у групі.
panel-kept = 🤖 <b>За вас грає бот</b>
panel-others-turn = Чекаємо на інших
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
panel-deal-tied =
    { $who ->
        [we] Ми зіграли внічию
        [they] Вони зіграли внічию
        [you] Ви зіграли внічию
       *[other] { $name }: нічия
    }
panel-deal-debertz =
    { $who ->
        [we] У нас деберц!
        [they] У них деберц!
        [you] У вас деберц!
       *[other] { $name }: деберц!
    }
panel-debertz = Це деберц! Оголосіть його — і партія ваша.
deal-debertz =
    { $name } оголошує <b>деберц</b>:
    { $cards }
panel-deal-redeal = Усі спасували: перездача

## Sheets

outcome-made = гру зроблено
outcome-bait = байт
outcome-hanging = висячий байт
outcome-tied = нічия
outcome-debertz = деберц
remark-bait = байт
remark-hanging = висять
remark-redeal = перездача
remark-tied = нічия
remark-debertz = деберц
remark-letter-tied = Н
remark-letter-bait = Б
remark-letter-hanging = В
table-running-totals = Рахунок після кожної роздачі
sheet-heading = <b>Роздача { $number }: { $outcome }</b>
sheet-redeal = <b>Роздача { $number }:</b> усі спасували, перездача.
sheet-bait = Байт у { $side }: { $own } проти { $best }, усі очки пишуть { $sides }
sheet-hanging = { $own }:{ $own }, висячий байт. Очки { $side } висять, наступна роздача з об’язами.
sheet-tied = { $own }:{ $own }, нічия. Кожен пише своє.
sheet-debertz = У { $side } деберц, сім карт поспіль: партію закінчено.
sheet-bait-penalty = { $side } { $number }-й байт: −{ $cost }
sheet-no-trick = { $side } жодної взятки: −{ $cost }
sheet-tricks = Взятки з кінця (✓ — хто взяв)
sheet-tip-private = ⚡ Telegram обмежує швидкість у групах. З кнопкою «Грати в особистих» карти надходять швидше.
row-cards = Карти
row-last-trick = Остання
row-bella = Бела
row-bait = За байт
row-hanging = Висячі
row-penalty = Штраф
row-written = Записано
row-total = Разом
score-none = Перша роздача ще триває. Граємо до { $target }.
seed = ✓ Колоду перетасовано до початку партії, код збігається.
seed-codes =
    Усі роздачі випливають з одного ключа, тож підтасувати їх під час гри було неможливо. Код ключа показали до першої роздачі.
    Код: <code>{ $hash }</code>
    Ключ: <code>{ $seed }</code>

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
answer-left-kept = За вас дограє бот. Повернутися можна однією кнопкою.
answer-back = З поверненням!
answer-took-over = Місце ваше.
answer-in-group = Карти знову будуть у групі.
answer-voted-stop = Чекаємо на згоду суперників.
answer-voted-concede = Чекаємо на згоду партнера.
answer-play-on = Граємо далі.
answer-ended = Партію завершено.
answer-failed = Щось пішло не так. Спробуйте ще раз.
answer-flood = Надто часто, зачекайте пів хвилини. Ходити можна.
answer-private-bot = Це приватний бот, і тут він не працює. Номер цього чату: { $chat }
answer-private-bot-member = Якщо ви є в його групі, надішліть йому там будь-яку команду й повертайтеся.
answer-hands-here = Тепер карти надходитимуть сюди. Сідайте за стіл у групі.
answer-alerts-here = Писатиму сюди, коли в групі ваш хід.
answer-bad-target = Грати можна до 101, 301, 501 або 1001. Наприклад: { $command } 301
answer-open = Натисніть, і це побачите лише ви.
ranks-trumps = Козирі{ $suit }, від старшої:
ranks-plain = Інші масті:
ranks-last = Остання взятка: +10

## Refusals

refused-no-table = Тут зараз не грають.
refused-table-closed = Цей стіл уже закрито.
refused-set-aside = Цей стіл прибрано: не вдається його прочитати. Можна відкрити новий.
refused-unreadable = Не вдається прочитати цю партію. Повідомте власника бота.
refused-table-busy = Тут уже є стіл.
refused-already-started = Партія вже почалася.
refused-not-started = Партія ще не почалася.
refused-not-seated = Ви не за цим столом.
refused-already-seated = Ви вже за столом.
refused-table-full = Усі місця зайнято. Натисніть «У чергу» або відкрийте ще один стіл: /play
refused-side-full = У цій парі місць немає.
refused-too-many-seated = У цей склад усі не вмістяться.
refused-opener-only = Це може зробити лише той, хто відкрив стіл.
refused-too-early-to-start = Першу хвилину почати може лише той, хто відкрив стіл. Зачекаймо на інших.
refused-seat-taken = Це місце не вільне.
refused-played-other-seat = У цій партії ви вже грали на іншому місці.
refused-already-played = Цей хід уже зроблено.
refused-stale = Ця кнопка застаріла.
refused-paused = Партія на паузі: бот не може писати в групу.
refused-no-hints = Поради працюють, лише коли ви наодинці з ботами.
refused-no-vote = Закінчувати ніхто не пропонує.
refused-players-only = Це лише для тих, хто грав цю партію.
refused-not-ended = Партія ще триває.
refused-deal-over = Роздачу завершено, зараз буде нова.
refused-not-your-turn = Зараз не ваш хід.
refused-their-turn = Зараз ходить { $name }.
refused-not-now = Зараз такий хід зробити не можна.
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
refused-admins-only = Це можуть зробити лише адміни групи.
refused-which-table = Ви граєте за кількома столами. Надішліть команду в потрібній групі.

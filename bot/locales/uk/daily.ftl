## The group's message

command-daily = Роздачі дня: в усіх ті самі карти
daily-title = 📅 <b>Роздачі дня · { $date }</b>
daily-about = Шість роздач із ботами, карти в усіх однакові. Хто витисне з них більше?
daily-until = Можна грати до { $date }
daily-matchpoints = Бали:
daily-played = Уже є результат:
daily-partly = роздач: { $played } з { $deals }
daily-more = і ще { $more }
daily-par = Сильний бот
daily-awaits-par = Для порівняння ті самі карти зіграє сильний бот.
daily-awaits-others = Порівняти поки немає з ким.
daily-playing = Ще грають: { $names }
daily-this-week = <b>За тиждень</b>
daily-week = 📅 <b>Роздачі дня · { $first }–{ $last }</b>
daily-week-empty = За цей тиждень результатів немає.
daily-rule = Бали: у кожній роздачі 1 за кожного, кого ви випередили, і ½ за рівний результат.
daily-week-rule = За тиждень бали додаються. Відсоток — від найбільшого можливого.
daily-button-play = ▶️ Зіграти сьогодні
daily-button-results = 📊 Результати
daily-button-week = 🗓 Тиждень
daily-button-earlier = ◀ Раніше
daily-button-later = Пізніше ▶

## An attempt

daily-opening = Шість роздач, кожна з 0:0, боти { $level }. Мета — якнайбільше випередити суперників за очками. Спроба одна, підказок немає, але можна перерватися й повернутися.
daily-deal = Роздача { $number } з { $deals }
daily-no-deals = Перша роздача ще триває. Кожна з шести починається з 0:0.
daily-scores = Ваші результати
daily-row-score = Баланс
daily-sheet-passed = <b>Роздача { $number }:</b> усі спасували. Результат — 0.
daily-sheet-hanging = { $own }:{ $own }, висячий байт. { $side } нічого не пишуть.
daily-put-away = 📦 <b>Роздачі за { $date } відкладено</b>
daily-cut-short = День закінчився. Дограні роздачі зараховано.
ending-completed = <b>Усі шість роздач зіграно</b>
daily-own-days = 📅 <b>Ваші роздачі дня</b>
daily-button-go-on = ▶️ { $date } · Грати
daily-button-results-of = 📊 { $date } · Результати

## Results

daily-own-place =
    Ваше місце: <b>{ $place } з { $field }</b>
    Ваші бали: { $points } з { $most }
daily-own-uncompared = Ваш результат записано.
daily-own-none = Ви не дограли жодної роздачі.
daily-own-deals = Ваші роздачі:
daily-share = { $points } з { $most }
daily-best = найкращий { $score }
daily-may-change = Місця ще можуть змінитися.
daily-pick-a-deal = Натисніть на номер роздачі, щоб побачити, як її зіграли всі.
daily-rest-in-chat = Результати всіх і найкращий розіграш кожної роздачі — в особистому чаті з ботом.
daily-deal-unplayed = Цю роздачу ніхто не дограв.
daily-all-passed = усі пас
daily-score-rule = Результат — скільки записала пара гравця { $own } мінус скільки записали { $other }. Значок біля козиря — хто грав.
daily-button-refresh = 🔄 Оновити
daily-button-replay = ▶️ Розіграш: { $name }
daily-button-own = ▶️ Мій розіграш

## Refusals

refused-play-first = Ці результати бачать ті, хто дограв роздачі того дня.
refused-no-second-try = Ці роздачі ви вже грали. Завтра будуть нові.
refused-day-is-over = Той день закінчився. Щоб отримати нові роздачі, натисніть «Зіграти сьогодні» в групі.
refused-daily-in-group = У кожної групи свої роздачі дня. Надішліть там /daily і натисніть «Зіграти сьогодні».
refused-daily-for-members = Роздачі дня — для учасників групи.

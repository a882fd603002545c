## Phrases

phrase-hello = Усім привіт!
phrase-well_played = Гарно!
phrase-thanks = Дякую!
phrase-oops = Ой…
phrase-thinking = Дайте подумати…
phrase-hurry = Нумо жвавіше!
phrase-play_on = Граємо далі!
refused-too-chatty = Дайте й іншим сказати. Повторіть за кілька секунд.

## The table

app-we = Ми
app-they = Вони
app-you = Ви
app-free-seat = Вільно
app-bella = Бела
app-run-beaten = { $run } (перебито)
app-forced-bid = Той, хто здає, на об’язах
app-plays-chosen = Зараз піде { $card }
app-seven = Поміняти 7{ $suit } на { $card }?
app-missed = Час вийшов, і хід за вас зробив бот. Ще один пропуск поспіль — і він займе ваше місце.
app-left = Ви встали з-за столу. Щоб повернутися, натисніть у чаті «Сісти за стіл».
app-join-in-chat = Ви глядач. Щоб грати, натисніть у чаті «Сісти».

## What a player can do

app-button-break = ⏸ Перерва (лишилося { $left })
app-button-leave = Встати з-за столу
app-confirm-stop = Закінчити партію? Якщо за столом є суперники, потрібна їхня згода.
app-confirm-concede = Здатися? Вам зарахується поразка.
app-confirm-leave = Встати з-за столу? За вас гратиме бот, а повернутися можна з чату.
app-confirm-later = Відкласти партію й дограти протягом 30 днів? Якщо ви не самі за столом, потрібна згода решти.
app-rematch-waiting = Чекають на реванш: { $names }
app-lobby-held = Чекаємо на тих, для кого тримаємо місця.
app-holds = Тримаємо місця: { $names }
app-rematch-in-chat = Натисніть «Реванш» або надішліть /play у чаті.

## A replay

app-replay-dealt = Карти роздано
app-replay-move = { $name }: { $move }

## Why the app will not open

app-bye-launch = Відкрийте стіл його кнопкою в Telegram.
app-bye-expired = Вікно відкрите надто давно. Закрийте його й відкрийте стіл знову.
app-bye-unknown-table = Такого столу немає. Відкрийте його кнопкою в чаті.
app-bye-no-table = Ви зараз не за столом. Надішліть /play у групі або боту й відкрийте стіл кнопкою.
app-bye-set-aside = Цей стіл прибрано: не вдається його прочитати. Можна відкрити новий.
app-bye-private-bot = Це приватний бот, він працює лише для своїх груп.
app-bye-too-many = Стіл відкрито в надто багатьох вікнах. Закрийте одне й відкрийте його тут знову.
app-bye-flood = Надто часто. Під’єднуюся знову…
app-bye-bad-frame = Щось пішло не так. Закрийте вікно й відкрийте стіл знову.
app-bye-forgotten = Ваші дані стерто.
app-bye-unavailable = Бот ненадовго недоступний. Під’єднуюся знову…

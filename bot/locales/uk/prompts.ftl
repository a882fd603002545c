## A turn that is waiting

call-turn = { $name }, ваш хід.
call-turn-in-group = 🔔 { $name }, ваш хід у групі.
call-waiting = { $name }, усі чекають на ваш хід.
call-reminder = { $name }, ваш хід! Не встигнете — бот зробить хід за вас.
call-reminder-last = { $name }, ваш хід! Пропустите і його — на ваше місце сяде бот.
call-soon = час спливає
call-lost-panel = { $name }, ваш хід. Натисніть, щоб побачити карти.

## News of a seat

call-missed = ⏱ { $name }: час вийшов, хід зробив бот. Другий пропуск поспіль — і він займе місце.
call-seat-kept = 🤖 { $name }: два ходи поспіль пропущено. Місце поки тримає бот.
call-left = 🤖 { $name } виходить із гри. Місце тримає бот: можна повернутися або сісти на заміну.
call-return-or-lose = Не повернутися — означає програти.
call-back = { $name } знову за столом.
call-replaced = Заміна: виходить { $replaced }, сідає { $name }.
button-sit-in = Сісти за стіл

## Votes

call-stop = ✋ Закінчити партію без переможця? За: { $name }.
call-concede = 🏳 Здатися і програти партію? За: { $name }.
call-asking = { $names }, згодні?
call-play-on = { $name } хоче грати далі.
call-stop-at-a-cost = ✋ Закінчити партію? За: { $name }.
call-losers = Поразку зарахують: { $names }.
call-others-concede = 🏳 { $side }: вирішують, чи здаватися.
call-admin-stop = ✋ Закінчити партію зараз, рішенням адміна, без голосування?
call-admin-stop-void = Ніхто не виграє і не програє, а в підсумках буде сказано, як її зупинили.
call-admin-stop-behind = Але адмінові, який грає і відстає, зарахують поразку.
button-put-to-vote = Спитати гравців
button-stop-now = Закінчити
refused-cost-changed = Тепер це коштуватиме більше, ніж було сказано. Прочитайте нове питання.
refused-not-your-vote = Це питання до іншої пари.

## Admin rights

call-admin-offer = 📌 Зробіть мене адміном — і карти будуть унизу чату, хоч скільки листуйтеся, на всіх ваших пристроях і з закріпленою кнопкою. Потрібне лише право закріплювати.
button-make-admin = Зробити бота адміном

## Replies that everyone sees

reply-to-one = ↩️ { $name }: { $text }

## The question about erasing

forget-expired = Це питання застаріло. Питаю знову.
forget-already = Дані, про які було це питання, уже стерто.

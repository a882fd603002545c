## Calls on a player

call-reminder = ⏱ { $name }, ваш хід! Інакше { $when } за вас походить бот.
call-soon = скоро
call-lost-panel = { $name }, ваш хід. Натисніть, щоб побачити карти.
call-seat-kept = 🤖 { $name }, поки вас немає, за вас грає бот.
call-stop = ✋ { $name } пропонує закінчити партію без переможця. Потрібна згода суперників.

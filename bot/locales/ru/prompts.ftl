## Calls on a player

call-reminder = ⏱ { $name }, ваш ход! Иначе { $when } за вас сходит бот.
call-soon = скоро
call-lost-panel = { $name }, ваш ход. Нажмите, чтобы увидеть карты.
call-seat-kept = 🤖 { $name }, пока вас нет, за вас играет бот.
call-stop = ✋ { $name } предлагает закончить партию без победителя. Нужно согласие соперников.

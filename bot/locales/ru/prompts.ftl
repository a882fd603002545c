## A turn that is waiting

call-turn = { $name }, ваш ход.
call-turn-in-group = 🔔 { $name }, ваш ход в группе.
call-waiting = { $name }, все ждут вашего хода.
call-reminder = { $name }, ваш ход! Не успеете — бот сделает ход за вас.
call-reminder-last = { $name }, ваш ход! Пропустите и его — на ваше место сядет бот.
call-soon = время на исходе
call-lost-panel = { $name }, ваш ход. Нажмите, чтобы увидеть карты.

## News of a seat

call-missed = ⏱ { $name }: время вышло, ход сделал бот. Второй пропуск подряд — и он займёт место.
call-seat-kept = 🤖 { $name }: два хода подряд пропущены. Место пока держит бот.
call-left = 🤖 { $name } выходит из игры. Место держит бот: можно вернуться или сесть на замену.
call-back = { $name } снова за столом.
call-replaced = Замена: выходит { $replaced }, садится { $name }.
button-sit-in = Сесть за стол

## Votes

call-stop = ✋ Закончить партию без победителя? За: { $name }.
call-concede = 🏳 Сдаться и проиграть партию? За: { $name }.
call-asking = { $names }, согласны?
call-play-on = { $name } хочет играть дальше.
refused-not-your-vote = Это вопрос к другой паре.

## Admin rights

call-admin-offer = 📌 Сделайте меня админом — и карты будут внизу чата при любой переписке, на всех ваших устройствах и с кнопкой в закрепе. Нужно только право закреплять.
button-make-admin = Сделать бота админом

## Replies that everyone sees

reply-to-one = ↩️ { $name }: { $text }

## The question about erasing

forget-expired = Этот вопрос устарел. Спрашиваю заново.
forget-already = Данные, о которых был этот вопрос, уже стёрты.

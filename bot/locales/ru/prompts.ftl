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
call-return-or-lose = Не вернуться — значит проиграть.
call-back = { $name } снова за столом.
call-replaced = Замена: выходит { $replaced }, садится { $name }.
button-sit-in = Сесть за стол

## Votes

call-stop = ✋ Закончить партию без победителя? За: { $name }.
call-concede = 🏳 Сдаться и проиграть партию? За: { $name }.
call-asking = { $names }, согласны?
call-play-on = { $name } хочет играть дальше.
call-stop-at-a-cost = ✋ Закончить партию? За: { $name }.
call-losers = Поражение засчитается: { $names }.
call-others-concede = 🏳 { $side }: решают, сдаваться ли.
call-admin-stop = ✋ Закончить партию сейчас, решением админа, без голосования?
call-admin-stop-void = Никто не выиграет и не проиграет, а в итогах будет сказано, как её остановили.
call-admin-stop-behind = Но админу, который играет и отстаёт, засчитается поражение.
button-put-to-vote = Спросить игроков
button-stop-now = Закончить
refused-cost-changed = Теперь это обойдётся дороже, чем было сказано. Прочтите новый вопрос.
refused-not-your-vote = Это вопрос к другой паре.

## Admin rights

call-admin-offer = 📌 Сделайте меня админом — и карты будут внизу чата при любой переписке, на всех ваших устройствах и с кнопкой в закрепе. Нужно только право закреплять.
button-make-admin = Сделать бота админом

## Replies that everyone sees

reply-to-one = ↩️ { $name }: { $text }

## The question about erasing

forget-expired = Этот вопрос устарел. Спрашиваю заново.
forget-already = Данные, о которых был этот вопрос, уже стёрты.

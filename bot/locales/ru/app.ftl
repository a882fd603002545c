## Phrases

phrase-hello = Всем привет!
phrase-well_played = Красиво!
phrase-thanks = Спасибо!
phrase-oops = Ой…
phrase-thinking = Дайте подумать…
phrase-hurry = Давайте поживее!
phrase-play_on = Играем дальше!
refused-too-chatty = Дайте и другим сказать. Повторите через несколько секунд.

## The table

app-we = Мы
app-they = Они
app-you = Вы
app-free-seat = Свободно
app-bella = Белла
app-run-beaten = { $run } (перебит)
app-forced-bid = Сдающий на обязах
app-plays-chosen = Сейчас пойдёт { $card }
app-seven = Поменять 7{ $suit } на { $card }?
app-missed = Время вышло, и ход за вас сделал бот. Ещё один пропуск подряд — и он займёт ваше место.
app-left = Вы встали из-за стола. Чтобы вернуться, нажмите в чате «Сесть за стол».
app-join-in-chat = Вы зритель. Чтобы играть, нажмите в чате «Сесть».

## What a player can do

app-button-break = ⏸ Перерыв (осталось { $left })
app-button-leave = Встать из-за стола
app-confirm-stop = Закончить партию? Если за столом есть соперники, нужно их согласие.
app-confirm-concede = Сдаться? Вам засчитается поражение.
app-confirm-leave = Встать из-за стола? За вас будет играть бот, а вернуться можно из чата.
app-confirm-later = Отложить партию и доиграть в течение 30 дней? Если вы не одни за столом, нужно согласие остальных.
app-rematch-waiting = Ждут реванша: { $names }
app-lobby-held = Ждём тех, для кого держим места.
app-holds = Держим места: { $names }
app-rematch-in-chat = Нажмите «Реванш» или отправьте /play в чате.

## A replay

app-replay-dealt = Карты сданы
app-replay-move = { $name }: { $move }

## Why the app will not open

app-bye-launch = Откройте стол его кнопкой в Telegram.
app-bye-expired = Окно открыто слишком давно. Закройте его и откройте стол заново.
app-bye-unknown-table = Такого стола нет. Откройте его кнопкой в чате.
app-bye-no-table = Вы сейчас не за столом. Отправьте /play в группе или боту и откройте стол кнопкой.
app-bye-set-aside = Этот стол убран: не удаётся его прочитать. Можно открыть новый.
app-bye-private-bot = Это частный бот, он работает только для своих групп.
app-bye-too-many = Стол открыт в слишком многих окнах. Закройте одно и откройте его здесь заново.
app-bye-flood = Слишком часто. Подключаюсь заново…
app-bye-bad-frame = Что-то пошло не так. Закройте окно и откройте стол заново.
app-bye-forgotten = Ваши данные стёрты.
app-bye-unavailable = Бот ненадолго недоступен. Подключаюсь заново…

## Which table a message is of

table-number = <b>Стіл { $number }</b>
table-number-short = <b>№{ $number }</b>

## A lobby whose hands the group cannot carry

crowded = ⚠️ Telegram обмежує мою швидкість у групі, а тут уже карти іншого столу. Якщо й ваші будуть тут, гальмуватимуть обидва.
crowded-private = Сідайте й натисніть «Грати в особистих»: там без затримок.
crowded-app-or-private = Сідайте й натисніть «Грати в особистих» або «Стіл у застосунку»: там без затримок.
crowded-staying = Карти поки в групі: { $names }

## To someone who has left the group

call-not-in-group = Вас немає в цій групі, тому місця за столом і в черзі у вас більше немає. Вступіть до групи, щоб грати там.

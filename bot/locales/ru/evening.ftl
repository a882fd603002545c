## The queue

button-queue = В очередь
queue = ✋ В очереди: { $names }
queue-may-sit = ✋ { $names }: здесь есть места, если не хотите ждать.
queue-may-open = ✋ { $names }: ждать не нужно. /play в группе откроет новый стол.
rotation-turns = В новой партии садимся по очереди.
rotation-losers = Играем на вылет: проигравшие уступают места.
rotation-same = Состав не меняется. Очереди достаются только свободные места.
answer-queued = Вы в очереди, перед вами никого.
answer-queued-after = Ваш номер в очереди: { $place }. Перед вами { $name }.
answer-queue-exit = Выйти из очереди: /leave
answer-left-queue = Вы больше не ждёте места.
answer-seat-held = Для вас держат место. Нажмите «Сесть».

## Held seats

holds = ⏳ Полторы минуты держим места: { $names }. Нажмите «Сесть», а если не играете — «Встать».
holds-in-play = ⏳ Полторы минуты место ждёт тех, кто в очереди: { $names }.
holds-soon = осталось недолго

## Options

button-company = Очередь и опоздавшие ›
choice-rotation-turns = Все по очереди
choice-rotation-losers = На вылет
choice-rotation-same = Тем же составом
option-latecomers = Опоздавшие сменяют ботов
options-company = Кто играет следующую партию, если есть очередь:
lobby-no-latecomers = Сменить их потом будет нельзя.

## Partners

button-partners = Пары ›
button-pairing-lot = 🎲 По жребию
button-pairing-rating = ⚖️ По рейтингу
options-partners = Составьте пары заново или поменяйте двоих местами:
pairing-lot = 🎲 Пары составлены по жребию.
pairing-rating = ⚖️ Пары уравнены по рейтингу.

## The evening’s score

evening-heading = 🌙 <b>Победы за вечер</b>
evening-wins = { $names }: { $won } из { $played }

## Refusals

refused-too-many-tables = Здесь уже четыре стола, больше нельзя. Нажмите «В очередь» у любого из них.
refused-at-another-table = Вы играете здесь за другим столом. Сначала доиграйте или встаньте из-за него.
refused-place-at-another-table = У вас уже есть место за другим столом.
refused-seats-held = Свободные места пока держат для своих игроков. Нажмите «В очередь».
refused-still-queued = Свободные места держат для других. Вы в очереди, вас позовут.
refused-waiting-for-owners = Некоторые места ещё держат. Начать можно, когда эти игроки сядут или откажутся либо выйдет время.
refused-no-latecomers = За этот стол после начала не садятся.
refused-not-shared = Пересмотреть эту партию могут только те, кто её играл.
refused-not-a-member = Это только для участников группы.

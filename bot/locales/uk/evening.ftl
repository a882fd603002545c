## The queue

button-queue = У чергу
queue = ✋ У черзі: { $names }
queue-may-sit = ✋ { $names }: тут є місця, якщо не хочете чекати.
queue-may-open = ✋ { $names }: чекати не треба. /play у групі відкриє новий стіл.
rotation-turns = У новій партії сідаємо по черзі.
rotation-losers = Граємо на виліт: хто програв, поступається місцем.
rotation-same = Склад не змінюється. Черзі дістаються лише вільні місця.
answer-queued = Ви в черзі, перед вами нікого.
answer-queued-after = Ваш номер у черзі: { $place }. Перед вами { $name }.
answer-queue-exit = Вийти з черги: /leave
answer-left-queue = Ви більше не чекаєте на місце.
answer-seat-held = Для вас тримають місце. Натисніть «Сісти».

## Held seats

holds = ⏳ Півтори хвилини тримаємо місця: { $names }. Натисніть «Сісти», а якщо не граєте — «Встати».
holds-in-play = ⏳ Півтори хвилини місце чекає на тих, хто в черзі: { $names }.
holds-soon = лишилося недовго

## Options

button-company = Черга й запізнення ›
choice-rotation-turns = Усі по черзі
choice-rotation-losers = На виліт
choice-rotation-same = Тим самим складом
option-latecomers = Хто запізнився, замінює бота
options-company = Хто грає наступну партію, якщо є черга:
lobby-no-latecomers = Замінити їх потім не вдасться.

## Partners

button-partners = Пари ›
button-pairing-lot = 🎲 За жеребом
button-pairing-rating = ⚖️ За рейтингом
options-partners = Складіть пари наново або поміняйте двох місцями:
pairing-lot = 🎲 Пари складено за жеребом.
pairing-rating = ⚖️ Пари зрівняно за рейтингом.

## The evening’s score

evening-heading = 🌙 <b>Перемоги за вечір</b>
evening-wins = { $names }: { $won } із { $played }

## Refusals

refused-too-many-tables = Тут уже чотири столи, більше не можна. Натисніть «У чергу» біля будь-якого з них.
refused-at-another-table = Ви граєте тут за іншим столом. Спершу дограйте або встаньте з-за нього.
refused-place-at-another-table = У вас уже є місце за іншим столом.
refused-seats-held = Вільні місця поки тримають для своїх гравців. Натисніть «У чергу».
refused-still-queued = Вільні місця тримають для інших. Ви в черзі, вас покличуть.
refused-waiting-for-owners = Деякі місця ще тримають. Почати можна, коли ці гравці сядуть чи відмовляться або вийде час.
refused-no-latecomers = За цей стіл після початку не сідають.
refused-not-shared = Переглянути цю партію можуть лише ті, хто її грав.
refused-not-a-member = Це лише для учасників групи.

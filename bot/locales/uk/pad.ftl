command-score = Вести рахунок гри наживо

## Before the start

pad-title = 📝 <b>Запис гри { $mode }, до { $target }</b>
pad-about = Ви граєте своїми картами, я рахую.
pad-how-group = Оберіть своє місце: вони йдуть за годинниковою стрілкою. <b>У відповідь на це повідомлення</b> можна написати ім’я гостя або початковий рахунок, наприклад { $score }.
pad-how-private = Місця йдуть за годинниковою стрілкою. <b>Напишіть мені</b> імена інших через кому або початковий рахунок, наприклад { $score }.
pad-how-to-join = Оберіть своє місце: партія потрапить у вашу історію, і ви зможете вести запис.
pad-unnamed = Гравець { $number }
pad-guest = { $name } <i>(гість)</i>
pad-opening = Початковий рахунок: { $score }
pad-closed-unused = 📝 Запис закрито.
pad-button-sit = Місце { $number }
pad-button-guest = { $name } — це я
pad-button-dealer = 🔄 Першим здає: { $name }
pad-button-no-guests = Без гостей
pad-button-leave = Встати
pad-button-close = Закрити

## The sheet

pad-brief = грає { $name }, { $points }
pad-last-deal =
    Роздача { $number }: { $deal }
    <i>Запис: { $name }</i>
pad-hanging-settled = Висячі { $points } пишуть { $side }
pad-undone = ↩️ { $name } скасовує роздачу { $number } (було: { $old })
pad-corrected = ✏️ { $name } виправляє роздачу { $number } (було: { $old })
pad-next-deal = <b>Роздача { $number }.</b> { $dealer }
pad-who-declared = Хто грав?
pad-who-declared-at-first = Коли дограєте роздачу, натисніть, хто її грав.
pad-which-deal = Натисніть номер роздачі, щоб записати її заново.
pad-closed = { $name } закриває запис, переможця немає.
pad-in-history =
    Грали наживо, без рейтингу.
    { $date }
pad-button-redeal = Усі спасували
pad-button-undo = ↩️ Скасувати
pad-button-more = ✏️ Виправити, ще
pad-button-join = Зайняти місце
pad-button-places = Місця
pad-button-setup = Місця й правила
pad-button-reopen = Продовжити
pad-button-again = Ще партію
pad-answer-written = ✓ Роздача { $number }: { $outcome }.
pad-answer-undone = Роздачу { $number } скасовано.
pad-answer-again = Новий запис — унизу чату.

## Entering a deal

pad-entering = <b>Роздача { $number }</b>
pad-correcting = <b>Виправляємо роздачу { $number }</b> (було: { $old })
pad-so-far = Поки так: { $deal }
pad-card-points = <b>{ $side }</b>: скільки очок на картах, з останньою взяткою?
pad-pick-tens = Позначте комбінації, потім оберіть десятки.
pad-pick-exact = Оберіть число.
pad-pick-last = Оберіть число — і роздачу записано.
pad-or-type-group = <i>Або напишіть у відповідь число чи все одразу: { $deal }</i>
pad-or-type-private = <i>Або напишіть число чи все одразу: { $deal }</i>
pad-any-trick = <b>{ $side }</b>: нуль очок. А взятка була?
pad-button-terz = Терц
pad-button-fifty = Полтинник
pad-button-debertz = Деберц!
pad-button-other-side = Рахувати { $side }
pad-button-no-trick = Жодної взятки
pad-button-empty-trick = Була, але порожня
pad-button-cancel = Не треба

## Why an entry is refused

pad-fault-too-many-points = Виходить { $total }, а на картах з останньою взяткою лише { $pack }. Комбінації пишіть через плюс: { $deal }
pad-fault-wrong-sum = Разом { $total }, а на картах з останньою взяткою { $pack }. Комбінації пишіть через плюс: { $deal }
pad-fault-too-few-points = Разом { $total }, а на картах у грі з останньою взяткою щонайменше { $least }.
pad-fault-one-point = У когось виходить 1 очко, а такої карти немає.
pad-fault-too-many-runs = Стільки терців і полтинників в однієї сторони не буває.
pad-fault-runs-of-two-sides = Терци й полтинники пише лише сторона зі старшою комбінацією.
pad-fault-two-bellas = Бела в роздачі лише одна.
pad-fault-two-last-tricks = Остання взятка в роздачі одна, тож +10 буває лише раз.
pad-fault-no-such-melds = З комбінацій стільки не скласти: терц — 20, полтинник — 50, бела — 20.
pad-fault-no-redeal = Ця роздача на об’язах, отже, хтось грав.
pad-fault-later-redeal = Тоді очки висіли б і роздача { $number } йшла б на об’язах, а там усі спасували. Спершу скасуйте або виправте ту роздачу.
pad-fault-no-debertz = У цій партії деберц не дає перемоги. Запишіть його як полтинник і терц.
pad-fault-won-earlier = Тоді партія скінчилася б на роздачі { $number }. Спершу скасуйте наступні.
pad-fault-won-at-the-start = З таким рахунком партію до { $target } вже виграно.
pad-fault-unreadable-deal = Потрібні очки кожної сторони, у тому ж порядку, що в записі: { $deal }. Або спершу натисніть, хто грав, — тоді вистачить одного числа.
pad-fault-unreadable-score = У початковому рахунку по числу на кожну сторону: { $score }. Грати можна до 101, 301, 501 або 1001.
pad-fault-unreadable-names = Щоб додати гостей, напишіть лише їхні імена через кому.
refused-pad-under-way = Запис уже триває, і мета не змінюється. Очки напишіть у відповідь на запис.
refused-just-counted = Це число щойно ввів інший гравець. Якщо в цієї сторони стільки ж, оберіть його кнопками.
refused-pad-players-only = Це можуть лише учасники партії. Спершу займіть місце.
refused-pad-full = Вільних місць не вистачає.
refused-pad-changed = Запис уже змінився. Погляньте ще раз.
refused-already-written = Цю роздачу вже записано. Якщо там помилка, скасуйте або виправте її.
refused-pad-ended = Цю партію вже закінчено.
refused-pad-sealed = Партію закінчено понад добу тому, змінити її вже не можна.
refused-pad-used-up = У цьому записі скінчилося місце. Закрийте його й почніть новий з того ж рахунку.

## In the history

history-cards = Наживо
history-cards-mark = 📝 наживо
export-no-records = У партій, зіграних наживо, немає ходів. Вони є в таблиці.

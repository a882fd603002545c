command-score = Вести счёт игры вживую

## Before the start

pad-title = 📝 <b>Запись игры { $mode }, до { $target }</b>
pad-about = Вы играете своими картами, я считаю.
pad-how-group = Выберите своё место: они идут по часовой стрелке. <b>В ответ на это сообщение</b> можно написать имя гостя или начальный счёт, например { $score }.
pad-how-private = Места идут по часовой стрелке. <b>Напишите мне</b> имена остальных через запятую или начальный счёт, например { $score }.
pad-how-to-join = Выберите своё место: партия попадёт в вашу историю, и вы сможете вести запись.
pad-unnamed = Игрок { $number }
pad-guest = { $name } <i>(гость)</i>
pad-opening = Начальный счёт: { $score }
pad-closed-unused = 📝 Запись закрыта.
pad-button-sit = Место { $number }
pad-button-guest = { $name } — это я
pad-button-dealer = 🔄 Первым сдаёт: { $name }
pad-button-no-guests = Без гостей
pad-button-leave = Встать
pad-button-close = Закрыть

## The sheet

pad-brief = играет { $name }, { $points }
pad-last-deal =
    Сдача { $number }: { $deal }
    <i>Запись: { $name }</i>
pad-hanging-settled = Висячие { $points } пишут { $side }
pad-undone = ↩️ { $name } отменяет сдачу { $number } (было: { $old })
pad-corrected = ✏️ { $name } исправляет сдачу { $number } (было: { $old })
pad-next-deal = <b>Сдача { $number }.</b> { $dealer }
pad-who-declared = Кто играл?
pad-who-declared-at-first = Когда доиграете сдачу, нажмите, кто её играл.
pad-which-deal = Нажмите номер сдачи, чтобы записать её заново.
pad-closed = { $name } закрывает запись, победителя нет.
pad-in-history =
    Играли вживую, без рейтинга.
    { $date }
pad-button-redeal = Все спасовали
pad-button-undo = ↩️ Отменить
pad-button-more = ✏️ Исправить, ещё
pad-button-join = Занять место
pad-button-places = Места
pad-button-setup = Места и правила
pad-button-reopen = Продолжить
pad-button-again = Ещё партию
pad-answer-written = ✓ Сдача { $number }: { $outcome }.
pad-answer-undone = Сдача { $number } отменена.
pad-answer-again = Новая запись — внизу чата.

## Entering a deal

pad-entering = <b>Сдача { $number }</b>
pad-correcting = <b>Исправляем сдачу { $number }</b> (было: { $old })
pad-so-far = Пока так: { $deal }
pad-card-points = <b>{ $side }</b>: сколько очков на картах, с последом?
pad-pick-tens = Отметьте комбинации, затем выберите десятки.
pad-pick-exact = Выберите число.
pad-pick-last = Выберите число — и сдача записана.
pad-or-type-group = <i>Или напишите в ответ число либо всё сразу: { $deal }</i>
pad-or-type-private = <i>Или напишите число либо всё сразу: { $deal }</i>
pad-any-trick = <b>{ $side }</b>: ноль очков. А взятка была?
pad-button-terz = Терц
pad-button-fifty = Полтинник
pad-button-debertz = Деберц!
pad-button-other-side = Считать { $side }
pad-button-no-trick = Ни одной взятки
pad-button-empty-trick = Была, но пустая
pad-button-cancel = Отмена

## Why an entry is refused

pad-fault-too-many-points = Выходит { $total }, а на картах с последом всего { $pack }. Комбинации пишите через плюс: { $deal }
pad-fault-wrong-sum = В сумме { $total }, а на картах с последом { $pack }. Комбинации пишите через плюс: { $deal }
pad-fault-too-few-points = В сумме { $total }, а на картах в игре с последом не меньше { $least }.
pad-fault-one-point = У кого-то выходит 1 очко, а такой карты нет.
pad-fault-too-many-runs = Столько терцев и полтинников у одной стороны не бывает.
pad-fault-runs-of-two-sides = Терцы и полтинники пишет только сторона со старшей комбинацией.
pad-fault-two-bellas = Белла в сдаче только одна.
pad-fault-two-last-tricks = Последняя взятка в сдаче одна, так что +10 бывает только раз.
pad-fault-no-such-melds = Из комбинаций столько не сложить: терц — 20, полтинник — 50, белла — 20.
pad-fault-no-redeal = Эта сдача на обязах, значит, кто-то играл.
pad-fault-later-redeal = Тогда очки висели бы и сдача { $number } шла бы на обязах, а там все спасовали. Сначала отмените или исправьте ту сдачу.
pad-fault-no-debertz = В этой партии деберц не даёт победы. Запишите его как полтинник и терц.
pad-fault-won-earlier = Тогда партия кончилась бы на сдаче { $number }. Сначала отмените следующие.
pad-fault-won-at-the-start = С таким счётом партия до { $target } уже выиграна.
pad-fault-unreadable-deal = Нужны очки каждой стороны, в том же порядке, что в записи: { $deal }. Или сначала нажмите, кто играл, — тогда хватит одного числа.
pad-fault-unreadable-score = В начальном счёте по числу на каждую сторону: { $score }. Играть можно до 101, 301, 501 или 1001.
pad-fault-unreadable-names = Чтобы добавить гостей, напишите только их имена через запятую.
refused-pad-under-way = Запись уже идёт, и цель не меняется. Очки напишите в ответ на запись.
refused-just-counted = Это число только что ввёл другой игрок. Если у этой стороны столько же, выберите его кнопками.
refused-pad-players-only = Это могут только участники партии. Сначала займите место.
refused-pad-full = Свободных мест не хватает.
refused-pad-changed = Запись уже изменилась. Взгляните ещё раз.
refused-already-written = Эта сдача уже записана. Если там ошибка, отмените или исправьте её.
refused-pad-ended = Эта партия уже окончена.
refused-pad-sealed = Партия окончена больше суток назад, изменить её уже нельзя.
refused-pad-used-up = В этой записи кончилось место. Закройте её и начните новую с того же счёта.

## In the history

history-cards = Вживую
history-cards-mark = 📝 вживую
export-no-records = У партий, сыгранных вживую, нет ходов. Они есть в таблице.

## The group's message

command-daily = Сдачи дня: у всех одни карты
daily-title = 📅 <b>Сдачи дня · { $date }</b>
daily-about = Шесть сдач с ботами, карты у всех одинаковые. Кто выжмет из них больше?
daily-until = Можно играть до { $date }
daily-matchpoints = Баллы:
daily-played = Уже есть результат:
daily-partly = сдач: { $played } из { $deals }
daily-more = и ещё { $more }
daily-par = Сильный бот
daily-awaits-par = Для сравнения те же карты сыграет сильный бот.
daily-awaits-others = Сравнить пока не с кем.
daily-playing = Ещё играют: { $names }
daily-this-week = <b>За неделю</b>
daily-week = 📅 <b>Сдачи дня · { $first }–{ $last }</b>
daily-week-empty = За эту неделю результатов нет.
daily-rule = Баллы: в каждой сдаче 1 за каждого, кого вы обошли, и ½ за равный результат.
daily-week-rule = За неделю баллы складываются. Процент — от наибольшего возможного.
daily-button-play = ▶️ Сыграть сегодня
daily-button-results = 📊 Результаты
daily-button-week = 🗓 Неделя
daily-button-earlier = ◀ Раньше
daily-button-later = Позже ▶

## An attempt

daily-opening = Шесть сдач, каждая с 0:0, боты { $level }. Цель — как можно сильнее обойти соперников по очкам. Попытка одна, подсказок нет, но можно прерваться и вернуться.
daily-deal = Сдача { $number } из { $deals }
daily-no-deals = Первая сдача ещё идёт. Каждая из шести начинается с 0:0.
daily-scores = Ваши результаты
daily-row-score = Итог
daily-sheet-passed = <b>Сдача { $number }:</b> все спасовали. Результат — 0.
daily-sheet-hanging = { $own }:{ $own }, висячий байт. { $side } ничего не пишут.
daily-put-away = 📦 <b>Сдачи за { $date } отложены</b>
daily-cut-short = День закончился. Доигранные сдачи засчитаны.
ending-completed = <b>Все шесть сдач сыграны</b>
daily-own-days = 📅 <b>Ваши сдачи дня</b>
daily-button-go-on = ▶️ { $date } · Играть
daily-button-results-of = 📊 { $date } · Результаты

## Results

daily-own-place =
    Ваше место: <b>{ $place } из { $field }</b>
    Ваши баллы: { $points } из { $most }
daily-own-uncompared = Ваш результат записан.
daily-own-none = Вы не доиграли ни одной сдачи.
daily-own-deals = Ваши сдачи:
daily-share = { $points } из { $most }
daily-best = лучший { $score }
daily-may-change = Места ещё могут измениться.
daily-pick-a-deal = Нажмите на номер сдачи, чтобы увидеть, как её сыграли все.
daily-rest-in-chat = Результаты всех и лучший розыгрыш каждой сдачи — в личке с ботом.
daily-deal-unplayed = Эту сдачу никто не доиграл.
daily-all-passed = все пас
daily-score-rule = Результат — сколько записала пара игрока { $own } минус сколько записали { $other }. Значок у козыря — кто играл.
daily-button-refresh = 🔄 Обновить
daily-button-replay = ▶️ Розыгрыш: { $name }
daily-button-own = ▶️ Мой розыгрыш

## Refusals

refused-play-first = Эти результаты видят те, кто доиграл сдачи того дня.
refused-no-second-try = Эти сдачи вы уже играли. Завтра будут новые.
refused-day-is-over = Тот день закончился. За новыми сдачами нажмите «Сыграть сегодня» в группе.
refused-daily-in-group = У каждой группы свои сдачи дня. Отправьте там /daily и нажмите «Сыграть сегодня».
refused-daily-for-members = Сдачи дня — для участников группы.

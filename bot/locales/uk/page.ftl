## Cards

page-ranks = { card-ranks }
page-rank-names = сімка вісімка дев’ятка десятка валет дама король туз
page-suits = піки чирви бубни трефи
page-suits-of = пік чирв бубен треф
page-card = { $rank } { $suit }

## The link

page-unstarted = Стіл не відкрився. Поверніться до чату: грати можна й кнопками.
page-title = Деберц
page-connecting = Відкриваємо стіл…
page-offline = Немає зв’язку. Підключаємося…
page-try-again = { answer-failed }

## The table

page-deal = Роздача { $number }
page-target = до { $target }
page-of-deals = з { $deals }
page-round = Коло { $round }
page-trumps = Козир
page-plays = грає { $name }
page-you-play = граєте ви
page-turned = Відкрита
page-dealers-card = Відкривали
page-bottom = Нижня
page-trick = Взятка
page-takes = Бере { $name }
page-you-take = Взятка ваша
page-you = Ви
page-free = вільно
page-kept = грає бот
page-dealer = здає
page-declarer = грає
page-held = Карт на руках: { $number }
page-taken = Взяток: { $number }
page-watching = Ви дивитеся гру

## One's own turn

page-your-turn = Ваш хід
page-your-bid = Ваше слово
page-must-bid = Назвіть козир
page-ask-seven = Поміняти сімку?
page-ask-runs = Оголосити?
page-bella = Бела
page-no-bella = без бели
page-tap-again = Натисніть на карту ще раз
page-may-choose = Карту можна вибрати наперед
page-chosen = піде у ваш хід
page-unchoose = Натисніть на неї ще раз, щоб скасувати
page-chosen-illegal = Вибраною картою ({ $card }) зараз ходити не можна. Виберіть іншу.
page-hint = Порада

## For a screen reader

page-hand = Ваші карти
page-unplayable = ходити не можна
page-to-move = черга ходити
page-spoken-deal = Роздача { $number }. Відкрита карта: { $card }.
page-spoken-trumps = Козир — { $suit }, грає { $name }.

## Dialogs

page-menu = Меню
page-close = Закрити
page-cancel = Скасувати
page-sure = Ви впевнені?
page-say = Сказати за столом
page-say-short = Сказати
page-last-trick = Попередня взятка
page-no-trick = У цій роздачі взяток ще не було.
page-values = { button-ranks }
page-values-short = Пам’ятка
page-values-trumps = Козирі, від старшої
page-values-plain = Інші масті
page-values-extras = Остання взятка 10 · терц 20 · полтинник 50 · бела 20
page-score = { button-score }
page-no-deals = { score-none }
page-no-daily-deals = { daily-no-deals }
page-redeal = { remark-redeal }
page-deals-legend = Рахунок після кожної роздачі. Масть стоїть у того, хто грав. Натисніть на роздачу, щоб побачити підрахунок.

## Settings

page-settings = Налаштування
page-four-colours = Чотириколірна колода
page-tap-twice = Хід у два натискання
page-tap-twice-why = Перше вибирає карту, друге ходить
page-order = Порядок карт
page-order-high = { setting-card-order-high }
page-order-low = { setting-card-order-low }
page-order-runs = { setting-card-order-runs }
page-language = Мова
page-language-auto = { setting-language-auto }

## A finished match

page-won = Ви перемогли!
page-lost = Ви програли
page-all-deals = { button-look-back }
page-replay = Переглянути
page-deal-of = Роздача { $number }/{ $deals }
page-previous-deal = Попередня роздача
page-next-deal = Наступна роздача
page-previous-trick = На взятку назад
page-next-trick = На взятку вперед
page-previous-move = На хід назад
page-next-move = На хід вперед
page-review = Розбір
page-played = Зіграно
page-better = Краще

## Cards

page-ranks = { card-ranks }
page-rank-names = семёрка восьмёрка девятка десятка валет дама король туз
page-suits = пики червы бубны трефы
page-suits-of = пик червей бубен треф
page-card = { $rank } { $suit }

## The link

page-unstarted = Стол не открылся. Вернитесь в чат: играть можно и кнопками.
page-title = Деберц
page-connecting = Открываем стол…
page-offline = Нет связи. Подключаемся…
page-try-again = { answer-failed }

## The table

page-deal = Сдача { $number }
page-target = до { $target }
page-of-deals = из { $deals }
page-round = Круг { $round }
page-trumps = Козырь
page-plays = играет { $name }
page-you-play = играете вы
page-turned = Открыта
page-dealers-card = Открывали
page-bottom = Нижняя
page-trick = Взятка
page-takes = Берёт { $name }
page-you-take = Взятка ваша
page-you = Вы
page-free = свободно
page-kept = играет бот
page-dealer = сдаёт
page-declarer = играет
page-held = Карт на руках: { $number }
page-taken = Взяток: { $number }
page-watching = Вы смотрите игру

## One's own turn

page-your-turn = Ваш ход
page-your-bid = Ваше слово
page-must-bid = Назовите козырь
page-ask-seven = Поменять семёрку?
page-ask-runs = Объявить?
page-bella = Белла
page-no-bella = без беллы
page-tap-again = Нажмите на карту ещё раз
page-may-choose = Карту можно выбрать заранее
page-chosen = пойдёт в ваш ход
page-unchoose = Нажмите на неё ещё раз, чтобы отменить
page-chosen-illegal = Выбранной картой ({ $card }) сейчас ходить нельзя. Выберите другую.
page-hint = Совет

## For a screen reader

page-hand = Ваши карты
page-unplayable = ходить нельзя
page-to-move = очередь ходить
page-spoken-deal = Сдача { $number }. Открытая карта: { $card }.
page-spoken-trumps = Козырь — { $suit }, играет { $name }.

## Dialogs

page-menu = Меню
page-close = Закрыть
page-cancel = Отмена
page-sure = Вы уверены?
page-say = Сказать за столом
page-say-short = Сказать
page-last-trick = Прошлая взятка
page-no-trick = В этой сдаче взяток ещё не было.
page-values = { button-ranks }
page-values-short = Памятка
page-values-trumps = Козыри, от старшей
page-values-plain = Остальные масти
page-values-extras = Послед 10 · терц 20 · полтинник 50 · белла 20
page-score = { button-score }
page-no-deals = { score-none }
page-no-daily-deals = { daily-no-deals }
page-redeal = { remark-redeal }
page-deals-legend = Счёт после каждой сдачи. Масть стоит у того, кто играл. Нажмите на сдачу, чтобы увидеть подсчёт.

## Settings

page-settings = Настройки
page-four-colours = Четырёхцветная колода
page-tap-twice = Ход в два нажатия
page-tap-twice-why = Первое выбирает карту, второе ходит
page-order = Порядок карт
page-order-high = { setting-card-order-high }
page-order-low = { setting-card-order-low }
page-order-runs = { setting-card-order-runs }
page-language = Язык
page-language-auto = { setting-language-auto }

## A finished match

page-won = Вы победили!
page-lost = Вы проиграли
page-all-deals = { button-look-back }
page-replay = Пересмотреть
page-deal-of = Сдача { $number }/{ $deals }
page-previous-deal = Предыдущая сдача
page-next-deal = Следующая сдача
page-previous-trick = На взятку назад
page-next-trick = На взятку вперёд
page-previous-move = На ход назад
page-next-move = На ход вперёд
page-review = Разбор
page-played = Сыграно
page-better = Лучше

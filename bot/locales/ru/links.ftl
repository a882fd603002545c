## The ways into the Mini App. Its button must not read like `button-open-table`, which starts a new table.

button-open-app = 📱 Стол в приложении
tool-open-app = 📱 В приложение
button-open-replay = 📱 Повтор партии
offer-table = Нажмите на кнопку — откроется стол. Если вы за ним не играете, можно посмотреть со стороны.
offer-replay = Нажмите на кнопку, чтобы пересмотреть партию с открытыми картами.
answer-wrong-link = По этой ссылке стола нет. Попросите новую или нажмите 📱 под счётом в группе.
help-app = Во время партии кнопка 📱 открывает приложение с нарисованными картами. Там же за игрой могут следить друзья.

## What the keyboards show of the app

deal-phrase = 💬 { $name }: { $phrase }
panel-chosen = Выбрано заранее: { $card }
panel-plays-chosen = Ход выбран заранее: { $card }

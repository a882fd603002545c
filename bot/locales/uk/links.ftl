## The ways into the Mini App. Its button must not read like `button-open-table`, which starts a new table.

button-open-app = 📱 Стіл у застосунку
tool-open-app = 📱 У застосунок
button-open-replay = 📱 Повтор партії
offer-table = Натисніть кнопку — відкриється стіл. Якщо ви за ним не граєте, можна подивитися збоку.
offer-replay = Натисніть кнопку, щоб переглянути партію з відкритими картами.
answer-wrong-link = За цим посиланням столу немає. Попросіть нове або натисніть 📱 під рахунком у групі.
help-app = Під час партії кнопка 📱 відкриває застосунок із намальованими картами. Там само за грою можуть стежити друзі.

## What the keyboards show of the app

deal-phrase = 💬 { $name }: { $phrase }
panel-chosen = Обрано заздалегідь: { $card }
panel-plays-chosen = Хід обрано заздалегідь: { $card }

## The ways into the Mini App. Its button must not read like `button-open-table`, which starts a new table.

button-open-app = 📱 Open table
tool-open-app = 📱 Open table
button-open-replay = 📱 Watch the replay
offer-table = Tap the button to open the table. If you have no seat at it, you can watch.
offer-replay = Tap the button to go through the match with all the cards face up.
answer-wrong-link = This link opens no table. Ask for a new one, or tap 📱 under the board in the group.
help-app = During a match, 📱 Open table opens the app, with drawn cards. Friends can watch there too.

## What the keyboards show of the app

deal-phrase = 💬 { $name }: { $phrase }
panel-chosen = Chosen ahead: { $card }
panel-plays-chosen = Playing your chosen { $card }

## Cards

page-ranks = { card-ranks }
page-rank-names = seven eight nine ten jack queen king ace
page-suits = spades hearts diamonds clubs
page-suits-of = spades hearts diamonds clubs
page-card = { $rank } of { $suit }

## The link

page-unstarted = The table did not open. Go back to the chat: you can play with its buttons.
page-title = Debertz
page-connecting = Opening the table…
page-offline = Offline. Reconnecting…
page-try-again = { answer-failed }

## The table

page-deal = Deal { $number }
page-target = to { $target }
page-of-deals = of { $deals }
page-round = Round { $round }
page-trumps = Trumps
page-plays = { $name } plays
page-you-play = you play
page-turned = Turned
page-dealers-card = Turned up
page-bottom = Bottom
page-trick = Trick
page-takes = { $name } takes it
page-you-take = You take it
page-you = You
page-free = free
page-kept = computer plays
page-dealer = dealer
page-declarer = plays
page-held = Cards in hand: { $number }
page-taken = Tricks: { $number }
page-watching = You are watching

## One's own turn

page-your-turn = Your turn
page-your-bid = Your bid
page-must-bid = Name trumps
page-ask-seven = Swap the seven?
page-ask-runs = Declare?
page-bella = Bella
page-no-bella = no bella
page-tap-again = Tap the card again
page-may-choose = You can choose a card ahead
page-chosen = will be played on your turn
page-unchoose = Tap it again to take it back
page-chosen-illegal = The card you chose, the { $card }, cannot be played now. Pick another.
page-hint = Hint

## For a screen reader

page-hand = Your cards
page-unplayable = cannot be played
page-to-move = to move
page-spoken-deal = Deal { $number }. The turned card is the { $card }.
page-spoken-trumps = Trumps are { $suit }, and { $name } plays.

## Dialogs

page-menu = Menu
page-close = Close
page-cancel = Cancel
page-sure = Are you sure?
page-say = Say something
page-say-short = Say
page-last-trick = The last trick
page-no-trick = No trick has been taken in this deal.
page-values = { button-ranks }
page-values-short = Values
page-values-trumps = Trumps, high to low
page-values-plain = Other suits
page-values-extras = Last trick 10 · terz 20 · fifty 50 · bella 20
page-score = { button-score }
page-no-deals = { score-none }
page-no-daily-deals = { daily-no-deals }
page-redeal = { remark-redeal }
page-deals-legend = Totals after each deal. The suit marks who played. Tap a deal for its sheet.

## Settings

page-settings = Settings
page-four-colours = Four-colour pack
page-tap-twice = Tap twice to play
page-tap-twice-why = One tap picks a card, the next plays it
page-order = Card order
page-order-high = { setting-card-order-high }
page-order-low = { setting-card-order-low }
page-order-runs = { setting-card-order-runs }
page-language = Language
page-language-auto = { setting-language-auto }

## A finished match

page-won = You won!
page-lost = You lost
page-all-deals = { button-look-back }
page-replay = Replay
page-deal-of = Deal { $number }/{ $deals }
page-previous-deal = Previous deal
page-next-deal = Next deal
page-previous-trick = Previous trick
page-next-trick = Next trick
page-previous-move = Previous move
page-next-move = Next move
page-review = Review
page-played = Played
page-better = Better

## The bot's profile and menus

profile-short-description = Debertz in your group: in pairs, or each for themselves. Only you see your cards, and the bot keeps the score.
profile-description =
    🃏 Debertz with friends, right in your group: two against two, or two to four players each for themselves.

    Only you see your cards. The bot deals, counts runs and bella, and keeps the score and your history. Computers take the free seats, so you can also play alone.
command-play =
    { $chat ->
        [private] Play against computers
       *[group] Open a table
    }
command-table = Bring the board down here
command-hand = Show my cards
command-pause = Take a break, or finish later
command-resume = Go on with a match
command-leave = Leave the table
command-stop = Stop the match
command-concede = Concede
command-history = My matches
command-stats = My statistics
command-top = The best players
command-export = Download my matches
command-rules = The rules
command-settings = Settings
command-help = How to use the bot
command-start = The main menu
command-forget = Erase my data

## Welcome and help

greeting =
    🃏 I deal <b>Debertz</b> and keep the score.
    Only you will see your cards.
welcome =
    🃏 <b>Debertz</b>

    Play against computers here, or add me to a group and play with friends. I deal and keep the score.

    New to the game? The rules take two minutes, and 💡 suggests a move.
help-group =
    <b>How to play here</b>
    1. Open a table and tap Join.
    2. Tap Start. Computers take the free seats.
    3. Your cards come in a message that only you see. Tap one to play it.

    Lost them? Tap My cards under the board.
help-private =
    <b>How to play</b>
    Here you play against computers. For a game with friends, add me to your group.

    Tap a card to play it. Those that may be played are green and have a dot.
help-pointer = I understand only buttons and commands.
button-open-table = 🃏 Open a table
button-play-computers = 🃏 Play against computers
button-play-my-way = Choose the options first
button-add-to-group = 👥 Add to a group
button-my-matches = 📜 History
button-rules = 📖 Rules
button-page-start = ‹ Menu
button-page-help = ❓ Help
button-page-settings = ⚙️ Settings
button-page-turns = 🔔 Alerts, cards in the chat ›

## The rules

topic-table = This table
topic-cards = Cards
topic-bidding = Bidding
topic-tricks = Tricks
topic-runs = Runs
topic-scoring = Scoring
rules-mode-pairs = Two against two. Partners sit opposite and add their points together.
rules-mode-two = One against one.
rules-mode-three = Three play, each for themselves.
rules-mode-four = Four play, each for themselves.
rules-outline = In a <b>deal</b> everyone plays a card in turn, and the best card takes that <b>trick</b> and its points. Whoever picks the strongest suit, <b>trumps</b>, is the <b>declarer</b> and must outscore the opponents. To fall short is a <b>bait</b>: the best opponents take those points.
rules-goal =
    The match goes to whoever ends a deal alone in the lead, with at least { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
rules-goal-hanging = If the declarer is level, those points <b>hang</b>, and nobody wins until a later deal settles them.
rules-clock = A turn may take { $span }. After that, a computer moves for you.
rules-no-clock = There is no turn clock.
rules-breaks = Anyone can take two breaks of 5 minutes. If all agree, the match is put away for up to 30 days. Whoever is called back and never comes loses it; if all come but never together, the score decides.
rules-differences = <b>Where this table differs</b>
rules-usual = This table plays by the usual rules.
rules-cards =
    <b>Cards and their points</b>
    32 cards, from high to low:
rules-trumps = Trumps
rules-other-suits = Other suits
rules-cards-example =
    The last trick is worth 10 more.

    <i>With ♥ as trumps, the trick A♠ 10♠ 9♥ K♠ goes to 9♥ and is worth 11 + 10 + 14 + 4 = 39.</i>
rules-bidding =
    <b>Bidding</b>
    Everyone gets six cards, and one more is turned up. Bidding starts at the dealer’s left.

    <b>Round 1:</b> take the turned suit as trumps, or pass.
    <b>Round 2:</b> name another suit, or pass.

    The first to choose trumps is the <b>declarer</b>, and has to outscore the opponents.

    <i>8♥ is turned, and you hold J♥ 9♥ A♠. Take it: you have the two best trumps.</i>
rules-draw =
    Then comes the draw: { $count ->
        [one] { $count } more card
       *[other] { $count } more cards
    } each.
rules-draw-dealer = The dealer gets the turned card.
rules-draw-stock = The pack’s bottom card is shown, and the rest stay out of play.
rules-tricks =
    <b>Tricks</b>
    A deal has { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }. The highest trump wins, or else the highest card of the suit led. The winner leads next.
rules-follow = Follow suit if you can.
rules-tricks-example = <i>With ♥ as trumps, 10♠ wins K♠ 10♠ A♦ 7♠, but 7♥ wins A♠ 10♠ 7♥ K♠.</i>
rules-runs =
    <b>Runs</b>
    Cards of one suit in this order:
    7 8 9 10 J Q K A

    Three in a row are a <b>terz</b>, 20:
    <i>8♠ 9♠ 10♠</i>
    Four are a <b>fifty</b>, 50:
    <i>J♦ Q♦ K♦ A♦</i>
    Five or six make one fifty, seven a fifty and a terz, eight two fifties.
rules-runs-best =
    I ask about your runs before the first lead. Only { $sides ->
        [pairs] the pair
       *[alone] the player
    } with the best run scores, for all their runs. A fifty beats a terz. Then the top card decides, then trumps, then who plays earlier.
rules-bella = <b>Bella</b>, 20: the king and queen of trumps. Declare it as you play the first of them. No run beats it.
rules-scoring =
    <b>Scoring and bait</b>
    The declarer’s points, with runs and bella, are set against the opponents’.

    <b>More:</b> everyone writes their own.
    <i>100 against 62: 100 and 62.</i>

    <b>Fewer is a bait:</b> all go to the opponents.
    <i>70 against 92: 0 and 162.</i>
rules-tie-hangs =
    <b>Level is a hanging bait:</b> the opponents write theirs, and the declarer’s hang. The next deal has a forced bid. Win it to get them back; otherwise they go to the opponents. Nobody wins the match while points hang.
    <i>81 against 81: 0 and 81, and 81 hang.</i>
rules-tie-bait =
    <b>Level is a bait too.</b>
    <i>81 against 81: 0 and 162.</i>
rules-tie-keep =
    <b>Level is a tie.</b>
    <i>81 against 81: 81 and 81.</i>
rules-bait-shared = Only the opponent with the most points counts here. Level opponents share what they gain.

## Settings

settings =
    ⚙️ <b>Your settings</b>
    <b>Language:</b> { $language ->
        [auto] the group’s or your app’s
       *[chosen] English
    }
    <b>Your cards:</b> { $place ->
        [private] in private
       *[group] in the group, hidden
    }
    <b>Order:</b> { $sample }
    <b>Auto-play</b> takes a pause, so nobody can tell that you had no choice.
settings-turns =
    🔔 <b>Your turn in a group</b>

    <b>Your cards</b> { $follows ->
        [off] stay where they are as people talk.
       *[on] move down the chat as people talk.
    }

    <b>Notify me of each turn:</b> { $alert ->
        [group] with a mention in the group.
        [private] with a private message.
       *[off] no, only when I am slow.
    }
settings-group-defaults =
    👥 <b>The group’s settings</b>
    New tables start with these.
settings-my-defaults =
    🤖 <b>Matches against computers</b>
    Your next match starts with these.
setting-language-auto = Automatic
setting-hand-place-group = In the group
setting-hand-place-private = In private
setting-card-order-high = High first
setting-card-order-low = Low first
setting-card-order-runs = As in runs
setting-always-declare = Always declare runs and bella
setting-auto-play = Auto-play an only legal card
setting-hand-follows = Cards follow the chat
setting-turn-alert-off = No alert for each turn
setting-turn-alert-group = In the group
setting-turn-alert-private = In private
button-group-defaults = 👥 Group settings (admins) ›
button-my-defaults = 🤖 Matches against computers ›

## Figures

coach-quoted = “{ $move }”
coach-written = The deal’s score on average, yours first:
coach-written-among-several = The deal’s score on average, yours against an average opponent’s:
coach-written-in-brief = On average the deal is written { $good_score } after { $good }, and { $bad_score } after { $bad }.
coach-lead-lost =
    On average it takes { $count } { $count ->
        [one] point
       *[other] points
    } off your lead.
coach-no-decisions = You made no decision in this match, so there is nothing to review.
coach-decisions =
    Decisions: { $decisions }
    As good as the best, or nearly: { $sound }
coach-no-mistakes = No clear mistakes.
coach-mistakes = Mistakes: { $mistakes }
coach-cost = Their cost on the sheet, on average: { $ours } for you, { $theirs } for the opponents
coach-cost-among-several = Their cost on the sheet, on average: { $ours } for you, { $theirs } for each opponent

## Reasons that the position shows

why-only-move = It is your only move.
why-sure-trick = No opponent can beat it in this trick.
why-partners-trick = No opponent can beat your partner’s card.
why-cheapest = You cannot take this trick, so give it as little as you can.
why-highest-left = No opponent can hold a higher { $suit }.
why-cheap-lead = This lead risks few points.
why-no-jack = You would be playing without the jack of trumps.
why-bella = Bella can add { $count } points.
why-runs = Your runs can add { $count } points, unless an opponent has a better one.
why-keeps-run = The swap would break a run, and lose { $count } points.
why-trumps-held = You are sure of { $count } in { $suit }, the best being { $card }.
why-level = No other move is much better or worse.
why-debertz = That is a debertz, and it wins the match at once.
why-swap = You get { $card }, a higher trump, for your seven.

## Reasons from the likely deals. $good is the move that is advised, and $bad is the other.

why-thrown = Played now, { $card } goes to their trick.
why-underplayed = Their { $rival } is winning the trick, and may take { $card } with it.
why-ruffed = { $name } has no { $suit }, and may trump { $card }.
why-outranked = { $rival } is still out, and can beat { $card }.
why-exposed = { $card } is at risk in this trick.
why-feeds = Your partner is winning the trick, so { $card } belongs on it.
why-cashes = Now is the time to play { $card }.
why-draws-trumps = Their trumps may still be out. Draw them, and { $card } is safer.
why-bares = Playing { $bad } leaves { $card } bare.
why-keeps = { $good } gives your { $card } a better chance later.
why-catches = { $good } helps to win { $card }, which is still out.
why-takes-trick =
    The trick already holds { $count } { $count ->
        [one] point
       *[other] points
    }.
why-partner-void = Your partner has no { $suit }, and may trump it.
why-bid-fails = With { $suit } as trumps you go bait in { $seldom } likely deals of 10.
why-bid-holds = With { $suit } as trumps you avoid a bait in { $often } likely deals of 10.
why-melds-lost = You go bait in { $seldom } likely deals of 10, and then your melds go to the opponents.
odds-kept = If you keep it, you take it in { $often } of 10 likely deals.
odds-card = You take { $card } in { $often } of 10 likely deals after { $good }, and in { $seldom } after { $bad }.
odds-trick = The trick is yours in { $often } of 10 likely deals after { $good }, and in { $seldom } after { $bad }.
odds-last-trick = The last trick is yours in { $often } of 10 likely deals after { $good }, and in { $seldom } after { $bad }.
odds-own-bait = You go bait in { $seldom } of 10 likely deals after { $bad }, and in { $often } after { $good }.
odds-their-bait = The declarer goes bait in { $often } of 10 likely deals after { $good }, and in { $seldom } after { $bad }.

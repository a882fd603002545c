"""Random games, and positions written as text."""

from hypothesis import strategies as st

from bot.rules import CHOICES, PACK, Deal, DealRecord, Layout, Move, Options, Record, Standing, parse_cards
from bot.rules.scoring import next_dealer

all_options = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in CHOICES.items()}).map(
    Options.from_json
)


def random_deal(options, random, dealer=0, standing=None):
    return Deal.start(
        options, dealer, Layout.from_pack(random.sample(PACK, 32), options.mode, dealer), standing
    )


def positions(deal, random):
    """Every position of a random playout, the last included."""
    yield deal
    while legal := deal.legal_moves():
        yield (deal := deal.apply(random.choice(legal)))


def random_match(options, random, most_deals):
    standing, deals, dealer = Standing.opening(options.mode), [], 0
    for _ in range(most_deals):
        *_, deal = positions(random_deal(options, random, dealer, standing), random)
        deals.append(DealRecord(deal.layout, deal.moves))
        dealer = next_dealer(options, deal.result)
        if (standing := deal.result.standing).winner(options.target) is not None:
            break
    return Record(options, 0, tuple(deals)), standing


def position(hands, moves="", **options):
    """Four hands of eight cards, dealt by seat 3, whose last card is the turned one."""
    cards = [parse_cards(hand) for hand in hands]
    layout = Layout(tuple(hand[:6] for hand in cards), tuple(hand[6:] for hand in cards), cards[3][-1])
    layout.check(Options().mode, 3)
    return Deal.start(Options.from_json(options), 3, layout).apply_all(
        Move.parse(m) for m in moves.split(",") if m
    )


def layout_with_long_rows(mode, dealer, random):
    """A shuffle gives seven in a row once in thousands of deals. Here most hands hold six to eight."""
    rows = [list(PACK[start : start + 8]) for start in range(0, len(PACK), 8)]
    random.shuffle(rows)
    hands = [row[random.choice((0, 0, 1)) : random.choice((7, 8, 8))] for row in rows[: mode.seats]]
    spare = [card for card in PACK if not any(card in hand for hand in hands)]
    random.shuffle(spare)
    for hand in hands:
        hand += [spare.pop() for _ in range(mode.tricks - len(hand))]
        random.shuffle(hand)
    turned, bottom = spare[:2] if mode.has_stock else (hands[dealer][-1], None)
    return Layout(tuple(tuple(h[:6]) for h in hands), tuple(tuple(h[6:]) for h in hands), turned, bottom)

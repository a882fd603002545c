"""Random games, and positions written as text."""

import itertools

from hypothesis import strategies as st

from bot.rules import CHOICES, PACK, Deal, DealRecord, Layout, Move, Options, Record, Standing, parse_cards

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
    standing, deals = Standing.opening(options.mode), []
    for dealer in itertools.islice(itertools.cycle(range(options.mode.seats)), most_deals):
        *_, deal = positions(random_deal(options, random, dealer, standing), random)
        deals.append(DealRecord(deal.layout, deal.moves))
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

import json
import tracemalloc

import pytest

from bot.cli.reading import MAX_CHARACTERS, MAX_DEALS, read_records
from bot.rules import Action, Deal, DealRecord, Mode, Options, Record, RecordError, Standing, replay, shuffle
from bot.screens.history.files import json_lines

SEED = b"s" * 32
NAME = 'Ю\u2028"moves" [{\\ 🂡'


def stored(layout, moves):
    """As storage gives a deal, with the longest values that it can hold."""
    notes = {"authors": "computer", "movers": None, "times": 31_536_000.125}
    return DealRecord(layout, tuple(moves), {key: [value] * len(moves) for key, value in notes.items()})


def passed_out_match(deals):
    """With no forced bid, people may throw in as many deals as they like."""
    options = Options(forced_bid=False)
    first, recorded = shuffle.first_dealer(SEED, Mode.PAIRS), []
    for number in range(deals):
        dealer = Mode.PAIRS.left_of(first, number)
        layout = shuffle.shuffled_layout(SEED, number + 1, Mode.PAIRS, dealer)
        deal = Deal.start(options, dealer, layout, Standing.opening(Mode.PAIRS))
        while deal.result is None:
            deal = deal.apply(next(move for move in deal.legal_moves() if move.action is Action.PASS))
        recorded.append(stored(layout, deal.moves))
    return Record(options, first, tuple(recorded), SEED, {"players": [{"seat": 0, "name": NAME}]})


def read(tmp_path, content):
    path = tmp_path / "records.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_records(str(path)))


def test_the_export_of_a_very_long_match_is_read_and_replayed(tmp_path):
    long, short = passed_out_match(1900), passed_out_match(1)
    assert len(json_lines([long])) > MAX_CHARACTERS

    records = read(tmp_path, json_lines([long, short]))

    assert [record.to_json() for record in records] == [long.to_json(), short.to_json()]
    assert len(replay(records[0]).results) == 1900


def test_the_longest_deals_fit_their_allowance_however_many_there_are(tmp_path):
    """Eight bids, a swap, four answers about runs and 32 cards. The padding uses up the first allowance."""
    record = passed_out_match(1).to_json()
    (deal,) = record["deals"]
    deal |= {key: deal[key][:1] * 45 for key in ("authors", "movers", "times")} | {
        "moves": ["0 withhold"] * 45
    }
    record |= {"deals": [deal] * 100, "padding": "," * (MAX_CHARACTERS - 1000)}

    for indent in (None, 4):
        (found,) = read(tmp_path, json.dumps(record, indent=indent))
        assert len(found.deals) == 100
    assert len(json.dumps(deal)) * MAX_DEALS < 80_000_000


@pytest.mark.parametrize(
    ("start", "filling", "limit"),
    [
        ("", "x", "1000000 characters"),
        ('"moves",' * 1000, "[],", "1250000 values"),
        ("", '"moves",', "30000 deals"),
    ],
    ids=["characters", "values", "deals"],
)
def test_an_endless_record_is_refused_without_being_held(tmp_path, start, filling, limit):
    path = tmp_path / "records.json"
    endless = '{"deals": [' + start + filling * (30 * MAX_CHARACTERS // len(filling))
    path.write_bytes(f"{endless}\n".encode() + json_lines([passed_out_match(1)]))

    tracemalloc.start()
    try:
        refusal, following = read_records(str(path))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert isinstance(refusal, RecordError)
    assert f"longer than the limit of {limit}" in str(refusal)
    assert len(following.deals) == 1
    assert peak < 15 * MAX_CHARACTERS

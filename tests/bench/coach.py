"""The review: how many of its remarks give a reason, and its CPU against the review that gave none.

Seat 0 plays whole matches to 301 as `easy` and `normal` in turn, against `normal`, and each match is
reviewed by both versions, one after the other. The earlier version is taken from git, and runs in a child.
"""

import argparse
import json
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from io import BytesIO
from itertools import count, cycle
from pathlib import Path

from bot.computer import coach_seat
from bot.computer.levels import prepare
from bot.computer.review import decisions_of
from bot.rules import DealRecord, Mode, Options, Record, Standing
from bot.screens import coach
from bot.screens.words import words_in
from tests.bench.arena import Player, dealt, play_deal

LEAST_WITH_A_REASON, MOST_CPU = 0.8, 1.3
WITHOUT_REASONS = "59ea84b"
_MODES = (Mode.PAIRS, Mode.PAIRS, Mode.TWO, Mode.PAIRS, Mode.PAIRS, Mode.THREE, Mode.FOUR)
_CHILD = """
import json, sys, time
from bot.computer import review_seat
from bot.computer.levels import prepare
from bot.rules import Record
prepare()
for line in sys.stdin:
    record, start = Record.from_json(json.loads(line)), time.process_time()
    review_seat(record, 0)
    print(time.process_time() - start, flush=True)
"""


def played_match(number, mode):
    options, lot = Options(mode=mode, target=301), random.Random(number)
    players = [Player("normal" if seat or number % 2 else "easy") for seat in range(mode.seats)]
    standing, deals = Standing.opening(mode), []
    while standing.winner(options.target) is None:
        deal = play_deal(dealt(options, lot, len(deals) % mode.seats, standing), players, number)
        standing = deal.result.standing
        deals.append(DealRecord(deal.layout, deal.moves))
    return Record(options, 0, tuple(deals))


def print_remarks(record, comments, language):
    words, views = words_in(language), {(one.deal, one.move): one.view for one in decisions_of(record, 0)}
    for deal, move, comparison in comments:
        view = views[deal, move]
        public, figures = view.public, coach.figures(words, comparison, record.options.mode)
        print(f"\n{public.options.mode}, trumps {public.trump!r}, declarer {public.declarer}")
        print(f"  hand {view.hand}, trick {[play.card for play in public.trick]}")
        print(f"  '{comparison.advised}' and not '{comparison.passed_over}'")
        print(
            *(f"  {line}" for line in coach.reasons(words, comparison, str) + figures.splitlines()), sep="\n"
        )


def measure(earlier, args):
    deals, kinds, seconds = 0, Counter(), Counter()
    for number, mode in zip(count(args.first), cycle(_MODES)):
        if deals >= args.deals:
            break
        record = played_match(number, mode)
        print(json.dumps(record.to_json()), file=earlier.stdin, flush=True)
        seconds["earlier"] += float(earlier.stdout.readline())
        start = time.process_time()
        review = coach_seat(record, 0)
        seconds["now"] += time.process_time() - start
        remarks = [*review.mistakes, *filter(None, [review.best])]
        kinds.update(next((one.why for one in r.comparison.explanations), None) for r in remarks)
        deals += len(record.deals)
        if args.read:
            print_remarks(record, random.Random(number).sample(remarks, min(len(remarks), 2)), args.read)
    return deals, kinds, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first match's number")
    parser.add_argument("--read", metavar="LANGUAGE", help="print two remarks of each match")
    args = parser.parse_args()
    prepare()
    archive = subprocess.check_output(
        ["git", "archive", WITHOUT_REASONS, "bot"], cwd=Path(__file__).parents[2]
    )
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", _CHILD], cwd=folder, text=True, **pipes) as earlier:
            deals, kinds, seconds = measure(earlier, args)
    share, ratio = 1 - kinds[None] / kinds.total(), seconds["now"] / seconds["earlier"]
    print(f"\n{__doc__}\n{deals} deals, {kinds.total()} remarks, {share:.1%} with a reason")
    print(", ".join(f"{kind or 'none'} {times}" for kind, times in kinds.most_common()))
    print(f"CPU a deal: {seconds['now'] / deals:.3f} s, {ratio:.2f} times the earlier review's")
    if share < LEAST_WITH_A_REASON or ratio > MOST_CPU:
        sys.exit(f"The targets are {LEAST_WITH_A_REASON:.0%} and {MOST_CPU} times.")


if __name__ == "__main__":
    main()

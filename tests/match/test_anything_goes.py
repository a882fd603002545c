"""A stateful property test. For a long run: EVENING_SEEDS=5000 pytest --timeout=0 tests/match"""

import os
from collections import Counter

from tests.match.evening import Evening

SEEDS = int(os.environ.get("EVENING_SEEDS", 300))


def test_whatever_happens_a_match_ends_or_is_put_away_and_nobody_pays_unwarned():
    met = Counter()
    for seed in range(SEEDS):
        evening = Evening(seed)
        try:
            evening.run()
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
        met.update(evening.met)

    endings = {"won", "conceded", "stopped", "abandoned", "unreachable", "lapsed"}
    pauses = {"break", "silence", "outage", "called", "put away"}
    charges = {"time-out", "lost the seat", "stayed away", "no-show"}
    assert endings | pauses | charges <= met.keys(), "the evenings are too tame to show anything"

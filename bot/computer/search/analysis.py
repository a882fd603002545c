"""One decision under study: rounds of sampled deals, and what they say about each move."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bot.computer.search.features import PASS
from bot.computer.search.instinct import first_impression
from bot.computer.search.outcomes import AGREE, KEEP, QUIET, TIED, WITHHOLD, played_out, solved
from bot.computer.search.setup import board_card
from bot.computer.search.solver import new_workspace
from bot.computer.search.stakes import Values, lead, worth
from bot.computer.search.worlds import Worlds
from bot.rules import PRIVATE_PHASES, Action, Move, Phase, SeatView

WORLDS_A_ROUND = 16
# The solver's say beside the instinct's. Three or four sides have no one value to solve for.
_SOLVER_SHARE = 0.2
_IMPRESSION_ROUNDS = 3  # the instinct's first impression counts as this many rounds
_FAIR_HEARING = 8  # rounds before a move may be dropped
_SURE, _TRIFLE = 2.5, 0.25  # drop a move that, at so many standard errors, cannot gain so many points
_ANSWERS = {Action.SWAP: AGREE, Action.DECLARE: AGREE, Action.KEEP: KEEP, Action.WITHHOLD: WITHHOLD}


class Estimate(NamedTuple):
    mean: float
    noise: float
    """The standard error."""

    @staticmethod
    def of(rounds: Values) -> "Estimate":
        return Estimate(float(rounds.mean()), float(rounds.std(ddof=1)) / math.sqrt(len(rounds)))


class Analysis:
    """The same view and seed give the same answers to the same questions."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self._view = view
        self._worlds = Worlds(view, seed % (1 << 62))
        self._workspace = new_workspace()
        self._codes = {move: self._code(move) for move in view.legal}

    def best(self, rounds: int, out_of_time: Callable[[], bool] = lambda: False) -> Move:
        """Races the legal moves for up to so many rounds, dropping those that fall clearly behind."""
        # Of equal moves the first wins, so announcing bella goes before keeping quiet.
        moves = sorted(self._view.legal, key=lambda move: self._codes[move] & QUIET)
        impressions = self._impressions(moves)
        results = np.empty((0, len(moves)))
        scores = impressions
        for _ in range(rounds):
            if len(moves) == 1 or out_of_time():
                break
            if (values := self._round(moves)) is None:
                continue
            results = np.vstack([results, values[0]])
            scores = results.sum(axis=0) + _IMPRESSION_ROUNDS * impressions
            if len(results) >= _FAIR_HEARING:
                gains = results - results[:, [scores.argmax()]]
                stay = gains.mean(axis=0) + _SURE * gains.std(axis=0, ddof=1) / len(gains) ** 0.5 > _TRIFLE
                stay[scores.argmax()] = True
                moves = [move for move, stays in zip(moves, stay, strict=True) if stays]
                results, impressions, scores = results[:, stay], impressions[stay], scores[stay]
        return moves[scores.argmax()]

    def compare(self, move: Move, other: Move, rounds: int) -> tuple[Estimate, Estimate] | None:
        """What `move` gains over `other` on fresh samples: toward the match, and in written points."""
        found = [values for _ in range(rounds) if (values := self._round([move, other])) is not None]
        if len(found) < _FAIR_HEARING:
            return None
        gains = np.array([values[:, 0] - values[:, 1] for values in found])
        return Estimate.of(gains[:, 0]), Estimate.of(gains[:, 1])

    def _round(self, moves: Sequence[Move]) -> Values | None:
        """Each move's mean over one walk of the sampler: a row of its worth, and a row of its points."""
        worlds = self._worlds.draw(WORLDS_A_ROUND)
        if worlds is None:
            return None
        public, seat, weights = self._view.public, self._view.seat, self._worlds.weights
        codes = np.array([self._codes[move] for move in moves])
        share = _SOLVER_SHARE if public.options.mode.sides == 2 else 0
        exact = self._worlds_to_solve() if share else 0
        outcomes = np.zeros((len(worlds) + exact, len(moves), TIED + 1), np.float32)
        played_out(weights, worlds, seat, codes, outcomes)
        says = np.full(len(outcomes), (1 - share) / len(worlds))
        if exact:
            spaced = worlds[:: len(worlds) // exact].copy()
            solved(
                weights, self._workspace, np.zeros(32, np.int64), spaced, seat, codes, outcomes[len(worlds) :]
            )
            says[len(worlds) :] = share / exact
        side = public.options.mode.side_of(seat)
        return np.array([says @ worth(outcomes, public, side), says @ lead(outcomes, public, side)])

    def _worlds_to_solve(self) -> int:
        """Fewer while a solve is dear."""
        public = self._view.public
        cards = public.options.mode.seats * (public.options.mode.tricks - len(public.tricks))
        return 2 if cards > 28 else 4 if cards > 24 else 8 if cards > 16 else WORLDS_A_ROUND

    def _impressions(self, moves: Sequence[Move]) -> Values:
        if self._view.public.phase in PRIVATE_PHASES:
            return np.zeros(len(moves))
        values = np.zeros(32, np.float32)
        first_impression(self._worlds.weights, self._worlds.position, values)
        return values[[self._codes[move] % QUIET for move in moves]].astype(np.float64)

    def _code(self, move: Move) -> int:
        public = self._view.public
        if public.phase is Phase.BIDDING:
            return PASS if move.suit is None else move.suit
        if move.card is None or public.trump is None:
            return _ANSWERS[move.action]
        quiet = not move.bella and move._replace(bella=True) in self._view.legal
        return board_card(move.card, public.trump) + QUIET * quiet

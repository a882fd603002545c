"""One decision under study: rounds of sampled deals, and what they say about each move."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.computer import normal
from bot.computer.evidence import Evidence
from bot.computer.gifts import is_needless_gift
from bot.computer.search import outcomes as columns
from bot.computer.search.features import PASS
from bot.computer.search.instinct import first_impression
from bot.computer.search.native import Floats
from bot.computer.search.outcomes import AGREE, KEEP, QUIET, TIED, WITHHOLD, played_out, solved
from bot.computer.search.rounds import FOR_THE_MATCH, Race, Study
from bot.computer.search.rounds import Estimate as Estimate
from bot.computer.search.setup import board_card
from bot.computer.search.solver import new_workspace
from bot.computer.search.stakes import Values, lead, worth
from bot.computer.search.worlds import Worlds
from bot.rules import PACK, PRIVATE_PHASES, Action, Move, Phase, SeatView
from bot.views.coach import Written

WORLDS_A_ROUND = 16
# The solver's say beside the instinct's. Three or four sides have no one value to solve for.
_SOLVER_SHARE = 0.2
_IMPRESSION_ROUNDS = 3  # the instinct's first impression counts as this many rounds
_FAIR_HEARING = 8  # rounds before a move may be dropped
_SURE, _TRIFLE = 2.5, 0.25  # drop a move that, at so many standard errors, cannot gain so many points
_ANSWERS = {Action.SWAP: AGREE, Action.DECLARE: AGREE, Action.KEEP: KEEP, Action.WITHHOLD: WITHHOLD}


class Analysis:
    """The same view and seed give the same answers to the same questions."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self._view = view
        self._worlds = Worlds(view, seed % (1 << 62))
        self._workspace = new_workspace()
        self._codes = {move: self._code(move) for move in view.legal}

    def best(self, rounds: int, out_of_time: Callable[[], bool] = lambda: False) -> Move:
        """Of cards that come out level, the one that a person would play, for which `normal` stands in."""
        race = self.race(rounds, out_of_time)
        if self._view.public.phase is not Phase.PLAY:
            return race.leader
        return normal.choose(self._view._replace(legal=race.level))

    def race(self, rounds: int, out_of_time: Callable[[], bool] = lambda: False) -> Race:
        """Races the legal moves for up to so many rounds, dropping those that fall clearly behind."""
        moves = [move for move in self._view.legal if not is_needless_gift(self._view, move)]
        # Of equal moves the first wins, so announcing bella goes before keeping quiet.
        moves.sort(key=lambda move: self._codes[move] & QUIET)
        impressions = self._impressions(moves)
        results = np.empty((0, len(moves)))
        scores = impressions
        by_move: dict[Move, list[float]] = {move: [] for move in self._view.legal}
        for _ in range(rounds):
            if len(moves) == 1 or out_of_time():
                break
            if (sampled := self._round(moves, TIED + 1)) is None:
                continue
            results = np.vstack([results, self._values(*sampled)[FOR_THE_MATCH]])
            for move, value in zip(moves, results[-1].tolist(), strict=True):
                by_move[move].append(value)
            scores = results.sum(axis=0) + _IMPRESSION_ROUNDS * impressions
            if len(results) >= _FAIR_HEARING:
                gains = results - results[:, [scores.argmax()]]
                stay = gains.mean(axis=0) + _SURE * gains.std(axis=0, ddof=1) / len(gains) ** 0.5 > _TRIFLE
                stay[scores.argmax()] = True
                moves = [move for move, stays in zip(moves, stay, strict=True) if stays]
                results, impressions, scores = results[:, stay], impressions[stay], scores[stay]
        return Race(moves[scores.argmax()], by_move)

    def compare(self, move: Move, other: Move, rounds: int) -> tuple[Estimate, Estimate] | None:
        """What `move` gains over `other` on fresh samples: toward the match, and in written points."""
        study = self.study([move, other], rounds)
        return None if study is None else study.gains(move, other)

    def study(self, moves: Sequence[Move], rounds: int) -> Study | None:
        """Plays each move in the same fresh samples. None if too few deals were found."""
        found = [
            sampled for _ in range(rounds) if (sampled := self._round(moves, columns.DETAILED)) is not None
        ]
        if len(found) < _FAIR_HEARING:
            return None
        values = np.array([self._values(*sampled) for sampled in found])
        outcomes, says = np.array([outcomes for outcomes, _ in found]), found[0][1]
        return Study(
            {move: values[:, :, index] for index, move in enumerate(moves)},
            {move: self._evidence(outcomes[:, :, index], says) for index, move in enumerate(moves)},
        )

    def _evidence(self, outcomes: Floats, says: Values) -> Evidence:
        """`outcomes` are one move's, by round and by sampled deal."""
        mode, trump = self._view.public.options.mode, self._view.public.trump
        # The search scores a debertz as points, but the sheet writes none, so those deals are left out.
        is_played = 1 - outcomes[..., [columns.DEBERTZ]]
        played = float((says @ is_played.mean(axis=0))[0]) or 1
        written = (says @ (outcomes[..., : mode.sides] * is_played).mean(axis=0) / played).tolist()
        ours = written.pop(mode.side_of(self._view.seat))
        # The solver gives only the points, so the rest is read from the deals that were played out.
        shares = outcomes[:, :WORLDS_A_ROUND].mean(axis=(0, 1)).tolist()
        cards = (
            () if trump is None else tuple(shares[columns.CARDS + board_card(card, trump)] for card in PACK)
        )
        figures = Written(round(ours, 1), round(sum(written) / len(written), 1))
        return Evidence(
            figures, shares[columns.OWN_BAIT], shares[columns.THEIR_BAIT], shares[columns.LAST_TRICK], cards
        )

    def _values(self, outcomes: Floats, says: Values) -> Values:
        """Each move's mean over a round: a row of its worth, and a row of its points."""
        public = self._view.public
        side = public.options.mode.side_of(self._view.seat)
        return np.array([says @ worth(outcomes, public, side), says @ lead(outcomes, public, side)])

    def _round(self, moves: Sequence[Move], width: int) -> tuple[Floats, Values] | None:
        """One walk of the sampler: the outcomes by deal and by move, and how much say each deal has."""
        worlds = self._worlds.draw(WORLDS_A_ROUND)
        if worlds is None:
            return None
        public, seat, weights = self._view.public, self._view.seat, self._worlds.weights
        codes = np.array([self._codes[move] for move in moves])
        share = _SOLVER_SHARE if public.options.mode.sides == 2 else 0
        exact = self._worlds_to_solve() if share else 0
        outcomes = np.zeros((len(worlds) + exact, len(moves), width), np.float32)
        played_out(weights, worlds, seat, codes, outcomes)
        says = np.full(len(outcomes), (1 - share) / len(worlds))
        if exact:
            spaced = worlds[:: len(worlds) // exact].copy()
            solved(
                weights, self._workspace, np.zeros(32, np.int64), spaced, seat, codes, outcomes[len(worlds) :]
            )
            says[len(worlds) :] = share / exact
        return outcomes, says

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

"""What rounds of sampled deals came to: the race for the best move, and the study of a few."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bot.computer.evidence import Evidence
from bot.computer.search.stakes import Values
from bot.rules import Move

FOR_THE_MATCH, IN_POINTS = 0, 1
_TRIFLE, _MOST_DOUBT = 0.3, 1.0  # points that a level move may lose: on average, and with its noise


class Estimate(NamedTuple):
    mean: float
    noise: float
    """The standard error."""

    @staticmethod
    def of(rounds: Values) -> "Estimate":
        return Estimate(float(rounds.mean()), float(rounds.std(ddof=1)) / math.sqrt(len(rounds)))


class Race(NamedTuple):
    leader: Move
    values: Mapping[Move, Sequence[float]]
    """Toward the match, for each round that the move stayed in."""

    @property
    def level(self) -> tuple[Move, ...]:
        """The leader, and the moves that the samples cannot tell from it."""
        return tuple(move for move in self.values if move == self.leader or self._is_level(move))

    def gain(self, move: Move, other: Move) -> float:
        gains = self._gains(move, other)
        return float(gains.mean()) if len(gains) else 0.0

    def _is_level(self, move: Move) -> bool:
        if len(losses := self._gains(self.leader, move)) < 2:
            return False
        loss = Estimate.of(losses)
        return loss.mean <= _TRIFLE and loss.mean + loss.noise <= _MOST_DOUBT

    def _gains(self, move: Move, other: Move) -> Values:
        return np.array([own - its for own, its in zip(self.values[move], self.values[other], strict=False)])


class Study(NamedTuple):
    values: Mapping[Move, Values]
    """By round: the move's value `FOR_THE_MATCH` and `IN_POINTS`."""
    evidence: Mapping[Move, Evidence]

    def gains(self, move: Move, other: Move) -> tuple[Estimate, Estimate]:
        """What `move` gains over `other`: toward the match, and in written points."""
        gains = self.values[move] - self.values[other]
        return Estimate.of(gains[:, FOR_THE_MATCH]), Estimate.of(gains[:, IN_POINTS])

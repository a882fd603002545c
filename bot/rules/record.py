"""The match record: its JSON form, and its check move by move."""

import difflib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules import shuffle
from bot.rules.deal import Deal
from bot.rules.errors import IllegalMove, Malformed, quoted
from bot.rules.layout import Layout
from bot.rules.moves import Move
from bot.rules.options import Options
from bot.rules.scoring import DealResult, Standing, next_dealer

FORMAT = "debertz-match"
VERSION = 1

_RECORD_KEYS = ("format", "version", "options", "first_dealer", "shuffle", "deals")
_DEAL_KEYS = ("hands", "draws", "turned", "bottom", "moves")


class RecordError(Exception):
    """A fault and its place. Deals and moves count from 1."""

    def __init__(self, reason: str, deal: int | None = None, move: int | None = None) -> None:
        super().__init__(reason, deal, move)
        self.reason, self.deal, self.move = reason, deal, move

    def __str__(self) -> str:
        place = ", ".join(f"{name} {n}" for name, n in (("deal", self.deal), ("move", self.move)) if n)
        return f"{place}: {self.reason}" if place else self.reason


@dataclass(frozen=True, slots=True)
class DealRecord:
    layout: Layout
    moves: tuple[Move, ...]
    extras: Mapping[str, object] = field(default_factory=dict)
    """Keys that do not bear on the rules, such as the moves' authors, kept as they are."""


@dataclass(frozen=True, slots=True)
class Record:
    options: Options
    first_dealer: int
    deals: tuple[DealRecord, ...]
    seed: bytes | None = None
    extras: Mapping[str, object] = field(default_factory=dict)
    """Keys that do not bear on the rules, such as the players, kept as they are."""

    @staticmethod
    def from_json(data: object) -> "Record":
        """Checks the form, and raises `RecordError`. It takes `replay` to check the game."""
        with _faults_at():
            if not isinstance(data, dict):
                raise Malformed("a record must be a JSON object")
            _check_header(data)
            options, dealer, deals = _options(data), data.get("first_dealer"), data.get("deals")
            if type(dealer) is not int or not 0 <= dealer < options.mode.seats:
                raise Malformed(f"first_dealer must be a seat from 0 to {options.mode.seats - 1}")
            if not isinstance(deals, list):
                raise Malformed("deals must be a list")
            seed = _seed(data.get("shuffle"))
        parsed = tuple(_deal(deal, number) for number, deal in enumerate(deals, 1))
        return Record(options, dealer, parsed, seed, _extras(data, _RECORD_KEYS))

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"format": FORMAT, "version": VERSION, "options": self.options.to_json()}
        data |= {"first_dealer": self.first_dealer, **self.extras}
        if self.seed is not None:
            data["shuffle"] = {"hash": shuffle.seed_hash(self.seed), "seed": self.seed.hex()}
        data["deals"] = [
            {**deal.layout.to_json(), "moves": [str(move) for move in deal.moves], **deal.extras}
            for deal in self.deals
        ]
        return data


class Replay(NamedTuple):
    deals: tuple[Deal, ...]
    """Each deal after its last recorded move."""
    standing: Standing
    winner: int | None

    @property
    def results(self) -> list[DealResult]:
        return [deal.result for deal in self.deals if deal.result is not None]

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.deals[-1].legal_moves() if self.deals else ()


def replay(record: Record) -> Replay:
    """Plays the record through, and raises `RecordError` at its first fault."""
    options, mode = record.options, record.options.mode
    if record.seed is not None and record.first_dealer != shuffle.first_dealer(record.seed, mode):
        raise RecordError("the first dealer does not follow from the shuffle's seed")
    standing, dealer = Standing.opening(mode), record.first_dealer
    deals: list[Deal] = []
    for number, recorded in enumerate(record.deals, 1):
        with _faults_at(number):
            if standing.winner(options.target) is not None:
                raise Malformed("the match was won before this deal")
            recorded.layout.check(mode, dealer)
            if record.seed is not None:
                _check_shuffle(recorded.layout, shuffle.shuffled_layout(record.seed, number, mode, dealer))
        deal = Deal.start(options, dealer, recorded.layout, standing)
        for index, move in enumerate(recorded.moves, 1):
            try:
                deal = deal.apply(move)
            except IllegalMove as error:
                raise RecordError(f"'{move}' is illegal: {error}", number, index) from None
        if deal.result is not None:
            standing, dealer = deal.result.standing, next_dealer(options, deal.result)
        elif number < len(record.deals):
            raise RecordError("the deal is unfinished, but another follows it", number)
        deals.append(deal)
    return Replay(tuple(deals), standing, standing.winner(options.target))


@contextmanager
def _faults_at(deal: int | None = None, move: int | None = None) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise RecordError(str(error), deal, move) from None


def _check_header(data: Mapping[str, object]) -> None:
    if data.get("format") != FORMAT:
        raise Malformed(f"format must be '{FORMAT}', not {quoted(data.get('format'))}")
    version = data.get("version")
    if type(version) is not int:
        raise Malformed(f"version must be a whole number, not {quoted(version)}")
    if version != VERSION:
        raise Malformed(f"version {quoted(version)} is unknown: this program reads version {VERSION}")


def _options(data: Mapping[str, object]) -> Options:
    # Other keys are ignored, but a slip in this one would score the match by the wrong rules.
    if "options" not in data and (slips := difflib.get_close_matches("options", data, cutoff=0.8)):
        raise Malformed(f"unknown key {quoted(slips[0])}: did you mean 'options'?")
    options = data.get("options", {})
    if not isinstance(options, dict):
        raise Malformed("options must be a JSON object")
    return Options.from_json(options)


def _seed(proof: object) -> bytes | None:
    if proof is None:
        return None
    if not isinstance(proof, dict) or not all(isinstance(proof.get(key), str) for key in ("seed", "hash")):
        raise Malformed("shuffle must hold a seed and its hash")
    try:
        seed = bytes.fromhex(proof["seed"])
    except ValueError:
        raise Malformed("the shuffle's seed must be hexadecimal") from None
    if shuffle.seed_hash(seed) != proof["hash"].strip().lower():
        raise Malformed("the shuffle's seed does not match its hash")
    return seed


def _check_shuffle(recorded: Layout, shuffled: Layout) -> None:
    def unordered(layout: Layout) -> object:
        return [set(cards) for cards in layout.hands + layout.draws], layout.turned, layout.bottom

    if unordered(recorded) != unordered(shuffled):
        raise Malformed("the cards do not follow from the shuffle's seed")


def _deal(data: object, number: int) -> DealRecord:
    with _faults_at(number):
        if not isinstance(data, dict):
            raise Malformed("a deal must be a JSON object")
        layout, texts = Layout.from_json(data), data.get("moves")
        if not isinstance(texts, list):
            raise Malformed("moves must be a list")
    moves = []
    for index, text in enumerate(texts, 1):
        with _faults_at(number, index):
            if not isinstance(text, str):
                raise Malformed(f"{quoted(text)} is not a move: expected a string such as '0 pass'")
            moves.append(Move.parse(text))
    return DealRecord(layout, tuple(moves), _extras(data, _DEAL_KEYS))


def _extras(data: Mapping[str, object], known: tuple[str, ...]) -> dict[str, object]:
    return {key: value for key, value in data.items() if key not in known}

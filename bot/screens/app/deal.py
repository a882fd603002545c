"""A deal as everyone sees it, and a hand as its owner does."""

from collections.abc import Iterable

from bot.rules import PRIVATE_PHASES, Move, Phase, Play, PublicView, Run
from bot.screens.app.parts import Json, capitalised, unmarked
from bot.screens.cards import answer_label, card_label, laid_out, move_label, seatless
from bot.screens.deal_text import DealText
from bot.screens.words import Words
from bot.views.table import PanelView, Presence


def deal_frame(text: DealText, number: int) -> Json:
    """The seven and the runs are one phase here, so that an answer to either changes nothing for others."""
    words, deal, seats = text.words, text.deal, range(text.mode.seats)
    cards = text.mode.tricks - (text.mode.draw_size if deal.trump is None else 0) - len(deal.tricks)
    has_played, last = {play.seat for play in deal.trick}, deal.tricks[-1] if deal.tricks else None
    winners = [trick.winner for trick in deal.tricks]
    return {
        "number": number,
        "phase": "declaring" if deal.phase in PRIVATE_PHASES else deal.phase,
        "round": deal.bidding_round,
        "dealer": deal.dealer,
        "turn": deal.turn,
        "turned": repr(deal.turned),
        "bottom": None if deal.bottom is None else repr(deal.bottom),
        "swapped_by": deal.swapped_by,
        "trump": None if deal.trump is None else deal.trump.letter,
        "declarer": deal.declarer,
        "held": [cards - (seat in has_played) for seat in seats],
        "taken": [winners.count(seat) for seat in seats],
        "bids": _bids(words, deal),
        "melds": [_melds(words, deal, seat) for seat in seats],
        "runs": _runs(words, deal.scoring_runs),
        "trick": _plays(deal.trick),
        "last_trick": last and {"plays": _plays(last.plays), "winner": last.winner},
        "notes": _notes(text),
    }


def hand_frame(words: Words, view: PanelView) -> Json | None:
    hand, table = view.hand, view.table
    if hand is None or table.ending is not None:
        return None
    deal, decisions = hand.public, view._replace(bella_card=None).decisions
    order = laid_out(hand, view.occupant.player.preferences.card_order)
    is_playing = view.occupant.presence is Presence.PRESENT and table.pause is None
    return {
        "cards": [repr(card) for card in order if card in hand.hand],
        "step": len(hand.played),
        "moves": [
            {"move": seatless(move), "step": decisions[0].step, "label": _label(words, deal, move)}
            for move in (hand.legal if decisions else ())
        ],
        "runs": _runs(words, hand.runs) if decisions and deal.phase is Phase.RUNS else [],
        "may_choose": is_playing and deal.phase is Phase.PLAY and not decisions and len(hand.hand) > 1,
        "chosen": None if view.chosen_card is None else repr(view.chosen_card),
        "hints": view.hints,
    }


def _label(words: Words, deal: PublicView, move: Move) -> str:
    return answer_label(words, move, deal.bidding_round) if move.card is None else move_label(words, move)


def _bids(words: Words, deal: PublicView) -> list[str | None]:
    latest = {} if deal.trick or deal.tricks else {bid.seat: bid for bid in deal.bids}
    return [
        capitalised(move_label(words, latest[seat])) if seat in latest and seat != deal.turn else None
        for seat in range(deal.options.mode.seats)
    ]


def _melds(words: Words, deal: PublicView, seat: int) -> list[str]:
    kinds = [words.plain(f"run-{kind}") for kind in deal.declared[seat]]
    if not any(run.seat == seat for run in deal.scoring_runs):
        kinds = [words.plain("app-run-beaten", run=kind) for kind in kinds]
    return [*kinds, words.plain("app-bella")] if deal.bella == seat else kinds


def _runs(words: Words, runs: Iterable[Run]) -> list[Json]:
    return [
        {"seat": run.seat, "label": words.plain(f"run-{run.kind}"), "cards": list(map(repr, run.cards))}
        for run in runs
    ]


def _plays(plays: Iterable[Play]) -> list[Json]:
    return [{"seat": play.seat, "card": repr(play.card)} for play in plays]


def _notes(text: DealText) -> list[str]:
    words, deal, notes = text.words, text.deal, [text.stakes()]
    if deal.phase is Phase.BIDDING and deal.bidding_round == 2 and deal.forced_bid:
        notes.append(words("app-forced-bid"))
    if deal.swapped_by is not None and not deal.tricks:
        turned = card_label(words, deal.turned)
        notes.append(words("deal-swapped", name=text.names[deal.swapped_by], turned=turned))
    return [unmarked(note) for note in notes if note]

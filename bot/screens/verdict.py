"""What a final sheet says happened: who won, how it ended, and for whom the score does not tell it."""

from collections.abc import Iterable, Iterator

from bot.rules import Outcome
from bot.screens.deal_text import DealText
from bot.screens.names import SIDE_MARKS, Names, player_name
from bot.screens.screen import lines
from bot.screens.words import Words
from bot.views.people import Player
from bot.views.table import Ending, FinalView, Occupant
from bot.views.verdict import Cause, Verdict

_LATECOMER = "latecomer"


def verdict(words: Words, final: FinalView, names: Names) -> str:
    """Who won and why, as each player's history has it."""
    told: list[str | None] = [_winner(words, final, names), *_ending(words, final, names)]
    if not final.decided:
        told += [words("final-not-counted"), _lead(words, final, names)]
    elif final.winner is None:
        told.append(words("final-no-winner"))
    return lines(*told, *_causes(words, final))


def scores(text: DealText, final: FinalView) -> str:
    """Three or four sides stand in the order of their places."""
    if not final.places:
        return text.scores()
    placed = sorted(
        zip(final.places, text.side_totals(text.totals), strict=True), key=lambda row: row[0] or 0
    )
    return lines(*(f"{place}. {total}" if place else f"– {total}" for place, total in placed))


def name_of(words: Words, final: FinalView, player: Player) -> str:
    """The person, as opposed to the computer that kept their seat. Namesakes keep their numbers."""
    people = [occupant and occupant.player for occupant in final.table.seats]
    if player not in people:
        return player_name(words, player)
    seats = tuple(person and Occupant(person) for person in people)
    return Names(words, seats, final.table.setup.options.mode)[people.index(player)]


def _winner(words: Words, final: FinalView, names: Names) -> str | None:
    """Names a person only if it is a win in their own history."""
    if final.winner is None:
        return None
    named = []
    for seat in final.table.setup.options.mode.seats_of(final.winner):
        occupant = final.table.seats[seat]
        if sat := [(player, result) for player, result in final.results if result.seat == seat]:
            named += [
                name_of(words, final, player) for player, result in sat if result.verdict is Verdict.WON
            ]
        elif occupant is None or occupant.player not in final.walked_out:
            named.append(names[seat])
    mark = SIDE_MARKS[final.winner]
    side = f"{mark} {', '.join(named)}" if named else words.plain("final-side", mark=mark)
    return words("final-winner", side=side)


def _ending(words: Words, final: FinalView, names: Names) -> Iterator[str]:
    ending = final.table.ending
    if final.conceded_by is not None:
        # The first rule gave the win to a side that conceded after its opponents had walked out.
        if final.conceded_by != final.winner:
            yield words("final-conceded", side=names.side(final.conceded_by))
    elif ending is Ending.WON:
        if final.deals and final.deals[-1].outcome is Outcome.DEBERTZ:
            yield words("final-debertz")
        elif _won_on_points(final):
            yield words("final-reached", count=final.table.setup.options.target)
    elif final.stopped_anonymously:
        yield words("final-stopped-anonymously")
    elif final.agreed:
        yield words("final-stopped-by-agreement")
    elif final.ended_by is not None and ending is Ending.STOPPED and not final.table.private:
        yield words("final-stopped-by-admin", name=name_of(words, final, final.ended_by))
    elif final.ended_by is not None and ending is Ending.UNREACHABLE:
        yield words("final-shut-out", name=name_of(words, final, final.ended_by))
    else:
        yield words(f"ending-{ending}")
        if ending is Ending.LAPSED and final.on_score:
            yield words("final-score-decided")


def _lead(words: Words, final: FinalView, names: Names) -> str | None:
    """So that a match which someone was losing is not voided in silence."""
    assert final.table.deal is not None
    totals = DealText(words, final.table, final.table.deal).totals
    score = ":".join(map(str, totals)).replace("-", "−")
    leaders = [side for side, total in enumerate(totals) if total == max(totals)]
    if len(leaders) < len(totals):
        return words("final-ahead", score=score, sides=", ".join(map(names.side, leaders)))
    return words("final-level", score=score) if any(totals) or final.stopped_anonymously else None


def _causes(words: Words, final: FinalView) -> Iterator[str]:
    def line(cause: str, players: Iterable[Player]) -> str:
        return words(f"final-cause-{cause}", names=", ".join(name_of(words, final, p) for p in players))

    if final.walked_out and not final.results:
        yield line(Cause.WALKED_OUT, final.walked_out)
    began = [result for _, result in final.results if result.cause is not Cause.TOOK_OVER]
    peoples_seats = {result.seat for result in began}
    causes = [(p, own.cause if own.seat in peoples_seats else _LATECOMER) for p, own in final.results]
    for cause in (*Cause, _LATECOMER):
        # The lines of those who gave the win away already explain a forfeit.
        needless = cause is Cause.FORFEIT or (cause in (Cause.TOOK_OVER, _LATECOMER) and not final.decided)
        if not needless and (players := [player for player, own in causes if own is cause]):
            yield line(cause, players)
    if len(began) == len(final.table.seats) and any(result.cause is Cause.NO_SHOW for result in began):
        yield words("final-unrated")


def _won_on_points(final: FinalView) -> bool:
    """A side that has walked out loses even when its computers reach the target."""
    totals = final.deals[-1].totals if final.deals else ()
    return final.winner is not None and bool(totals) and totals[final.winner] == max(totals)

"""A pad while a deal is being entered. A number takes two taps, its tens and then itself."""

from bot.rules import DebertzWins, RunKind
from bot.rules.pad import WHOLE_PACK, Impossible, allows_redeal, with_the_rest
from bot.screens.names import SIDE_MARKS
from bot.screens.pad import parts
from bot.screens.pad.buttons import EnterStep
from bot.screens.screen import Button, Row, Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.pad import NO_TENS, Draft, Pad, Step


def form(words: Words, pad: Pad, draft: Draft) -> Screen:
    return _Form(words, pad, draft).screen()


def so_far(words: Words, pad: Pad, draft: Draft) -> str:
    """Plain text. A tap is answered with it too, since in a busy group the message may lag."""
    points = parts.counted(draft.cards, draft.melds)
    if draft.declarer is None:
        return points
    return words.plain("pad-brief", name=parts.names_of(words, pad).with_mark(draft.declarer), points=points)


class _Form:
    def __init__(self, words: Words, pad: Pad, draft: Draft) -> None:
        self.words, self.pad, self.draft = words, pad, draft
        self.names, self.mode = parts.names_of(words, pad), pad.mode

    def screen(self) -> Screen:
        words, pad, draft = self.words, self.pad, self.draft
        if draft.number < pad.next_number:
            old = parts.in_brief(words, pad, pad.deals[draft.number - 1])
            heading = words("pad-correcting", number=draft.number, old=old)
        else:
            heading = words("pad-entering", number=draft.number)
        is_blank = draft.declarer is None and len(draft.uncounted) == self.mode.sides
        entered = None if is_blank else words("pad-so-far", deal=so_far(words, pad, draft))
        question, keyboard = self._question()
        head = lines(parts.title(words, pad), parts.totals(words, pad))
        return Screen(paragraphs(head, lines(heading, entered), question), keyboard)

    def _question(self) -> tuple[str, list[Row]]:
        words, pad, draft = self.words, self.pad, self.draft
        cancel = self._step(Step.CANCEL, words.plain("pad-button-cancel"))
        if draft.declarer is None:
            may_pass = allows_redeal(pad.options, pad.standing_before(draft.number))
            passing = self._step(Step.REDEAL, words.plain("pad-button-redeal")) if may_pass else None
            return words("pad-who-declared"), rows(
                *parts.declarer_rows(words, pad, draft.number), [passing, cancel]
            )
        if not draft.uncounted:
            side = draft.side_in_doubt(pad.options)
            assert side is not None
            answers = enumerate(("pad-button-no-trick", "pad-button-empty-trick"))
            keyboard = rows(
                *([self._step(Step.TRICK, words.plain(key), side, took)] for took, key in answers), [cancel]
            )
            return words("pad-any-trick", side=self.names.side(side)), keyboard
        side, *later = draft.uncounted
        is_last = len(later) == (0 if self.mode.has_stock else 1)
        question = lines(
            words("pad-card-points", side=self.names.side(side)),
            words(
                "pad-pick-tens" if draft.tens is None else "pad-pick-last" if is_last else "pad-pick-exact"
            ),
            words("pad-or-type-private" if pad.private else "pad-or-type-group", **parts.examples(self.mode)),
        )
        if draft.tens is not None:
            other = self._step(Step.TENS, words.plain("button-back"), side, NO_TENS)
            return question, rows(*self._melds(), *self._exact(side, draft.tens), [other, cancel])
        label = words.plain("pad-button-other-side", side=SIDE_MARKS[later[0]]) if later else None
        switch = self._step(Step.TENS, label, later[0], NO_TENS) if label else None
        return question, rows(*self._melds(), *self._tens(side), self._debertzes(), [switch, cancel])

    def _tens(self, side: int) -> list[Row]:
        left = WHOLE_PACK - sum(filter(None, self.draft.cards))
        tens = [tens for tens in range(0, left + 1, 10) if self._possible(side, tens)]
        return list(in_rows_of(6, [self._step(Step.TENS, f"{value}…", side, value) for value in tens]))

    def _exact(self, side: int, tens: int) -> list[Row]:
        buttons = [
            self._step(Step.CARDS, str(points), side, points, "success")
            for points in self._possible(side, tens)
        ]
        return list(in_rows_of(5, buttons))

    def _possible(self, side: int, tens: int) -> list[int]:
        def is_possible(points: int) -> bool:
            cards = self.draft.cards
            try:
                with_the_rest([*cards[:side], points, *cards[side + 1 :]], self.mode)
            except Impossible:
                return False
            return True

        return list(filter(is_possible, range(tens, tens + 10)))

    def _melds(self) -> list[Row]:
        return [
            [*(self._run(side, kind) for kind in RunKind), self._bella(side)]
            for side in range(self.mode.sides)
        ]

    def _run(self, side: int, kind: RunKind) -> Button:
        """Each tap adds one, and the tap past the most that there can be clears them."""
        melds, field = self.draft.melds, "terzes" if kind is RunKind.TERZ else "fifties"
        count = getattr(melds, field) if melds.runs_side == side else 0
        has_room = not count or melds._replace(**{field: count + 1}).fit_in(self.mode)
        return self._meld(Step(kind.value), f"pad-button-{kind}", side, count, count + 1 if has_room else 0)

    def _bella(self, side: int) -> Button:
        count = int(self.draft.melds.bella_side == side)
        return self._meld(Step.BELLA, "row-bella", side, count, 1 - count)

    def _meld(self, step: Step, key: str, side: int, count: int, following: int) -> Button:
        # No colour, which would swallow the blue mark.
        ticks = "" if not count else " ✓" if count == 1 else f" ×{count}"
        return self._step(step, f"{SIDE_MARKS[side]} {self.words.plain(key)}{ticks}", side, following)

    def _debertzes(self) -> Row:
        sides = range(0 if self.pad.options.debertz_wins is DebertzWins.OFF else self.mode.sides)
        label = self.words.plain("pad-button-debertz")
        return [self._step(Step.DEBERTZ, f"{SIDE_MARKS[side]} {label}", side) for side in sides]

    def _step(
        self, step: Step, label: str, subject: int = 0, value: int = 0, style: str | None = None
    ) -> Button:
        return EnterStep(self.pad.id, self.draft.number, step, subject, value).button(label, style)

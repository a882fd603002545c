"""The rules on a few short pages, as one table plays them."""

from bot.rules import Subject, Tie
from bot.screens import house
from bot.screens import setup as setup_text
from bot.screens.cards import ladder, rank_label
from bot.screens.guide.buttons import Page, RulesPage, Topic, page_button
from bot.screens.screen import Button, Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.people import Setup

_MOST_DIFFERENCES_WITH_BREAKS = 2
"""With more, the first page would be too long to edit in a group."""


def rules_page(words: Words, setup: Setup, topic: Topic, *, private: bool) -> Screen:
    def tab(leads_to: Topic) -> Button:
        label = words.plain(f"topic-{leads_to}")
        return RulesPage(leads_to).button(house.tab_label(label, leads_to is topic))

    tabs = [tab(other) for other in Topic]
    keyboard = rows(*in_rows_of(3, tabs), [page_button(words, Page.START) if private else None])
    return Screen(paragraphs(*_Rulebook(words, setup).page(topic)), keyboard)


class _Rulebook:
    def __init__(self, words: Words, setup: Setup) -> None:
        self.words, self.setup, self.options, self.mode = words, setup, setup.options, setup.options.mode

    def page(self, topic: Topic) -> list[str | None]:
        words = self.words
        match topic:
            case Topic.TABLE:
                return self._table()
            case Topic.CARDS:
                return [lines(words("rules-cards"), self._card_values()), words("rules-cards-example")]
            case Topic.BIDDING:
                draw = words("rules-draw", count=self.mode.draw_size)
                stock = words("rules-draw-stock" if self.mode.has_stock else "rules-draw-dealer")
                the_draw = lines(f"{draw} {stock}", self._rules(Subject.BIDDING))
                return [words("rules-bidding"), self._rules(Subject.DEALING), the_draw]
            case Topic.TRICKS:
                tricks = lines(words("rules-tricks", count=self.mode.tricks), words("rules-follow"))
                breaks = words("rules-breaks") if self._is_table_page_full else None
                return [tricks, self._rules(Subject.TRICKS), words("rules-tricks-example"), breaks]
            case Topic.RUNS:
                best = words("rules-runs-best", sides="pairs" if self.mode.has_partners else "alone")
                return [words("rules-runs"), best, words("rules-bella"), self._rules(Subject.RUNS)]
            case Topic.SCORING:
                shared = words("rules-bait-shared") if self.mode.sides > 2 else None
                return [
                    words("rules-scoring"),
                    words(f"rules-tie-{self.options.tie}"),
                    shared,
                    self._rules(Subject.SCORING),
                ]

    def _table(self) -> list[str | None]:
        words, options, seconds = self.words, self.options, self.setup.turn_seconds
        differences = [self._rule(key) for key in house.differing(options)]
        return [
            setup_text.title(words, self.setup),
            lines(words(f"rules-mode-{self.mode}"), words("rules-outline")),
            lines(
                words("rules-goal", count=options.target),
                words("rules-goal-hanging") if options.tie is Tie.HANGS else None,
            ),
            lines(words("rules-differences"), *differences) if differences else words("rules-usual"),
            words("rules-clock", span=words(f"turn-{seconds}")) if seconds else words("rules-no-clock"),
            None if self._is_table_page_full else words("rules-breaks"),
        ]

    @property
    def _is_table_page_full(self) -> bool:
        return len(house.differing(self.options)) > _MOST_DIFFERENCES_WITH_BREAKS

    def _rules(self, subject: Subject) -> str:
        return lines(*map(self._rule, house.rules_about(subject, self.options)))

    def _rule(self, key: str) -> str:
        sentence = house.rule(self.words, self.options, key)
        return f"{house.UNUSUAL} {sentence}" if key in house.differing(self.options) else sentence

    def _card_values(self) -> str:
        def column(heading: str, *, trumps: bool) -> list[str]:
            steps = ladder(trumps=trumps)
            return [heading, *(f"{rank_label(self.words, card):>2} = {points}" for card, points in steps)]

        left = column(self.words("rules-trumps"), trumps=True)
        right = column(self.words("rules-other-suits"), trumps=False)
        return (
            f"<pre>{lines(*(f'{trump:<12}{plain}' for trump, plain in zip(left, right, strict=True)))}</pre>"
        )

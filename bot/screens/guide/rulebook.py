"""The rules on a few short pages, as one table plays them."""

from bot.screens import setup as setup_text
from bot.screens.cards import ladder, rank_label
from bot.screens.guide.buttons import Page, RulesPage, Topic, page_button
from bot.screens.screen import Button, Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.people import Setup


def rules_page(words: Words, setup: Setup, topic: Topic, *, private: bool) -> Screen:
    def tab(leads_to: Topic) -> Button:
        label = words.plain(f"topic-{leads_to}")
        return RulesPage(leads_to).button(f"• {label} •" if leads_to is topic else label)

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
                swap = self._rule("seven_swap") if self.mode.has_stock else None
                return [words("rules-bidding"), self._rule("forced_bid"), lines(f"{draw} {stock}", swap)]
            case Topic.TRICKS:
                duties = lines(words("rules-follow"), self._rule("must_trump"), self._rule("overtrump"))
                lead = lines(words("rules-tricks", count=self.mode.tricks), self._rule("first_lead"))
                return [lead, duties, words("rules-tricks-example")]
            case Topic.RUNS:
                best = words(
                    "rules-runs-best", sides="pairs" if self.mode.sides < self.mode.seats else "alone"
                )
                return [words("rules-runs"), best, words("rules-bella"), self._rule("melds_need_trick")]
            case Topic.SCORING:
                shared = words("rules-bait-shared") if self.mode.sides > 2 else None
                penalties = lines(self._rule("bait_penalty"), self._rule("no_trick_penalty"))
                return [words("rules-scoring"), shared, penalties]

    def _table(self) -> list[str | None]:
        words, options, seconds = self.words, self.options, self.setup.turn_seconds
        differences = [self._rule(key) for key in setup_text.differing(options)]
        return [
            setup_text.title(words, self.setup),
            f"{words(f'rules-mode-{self.mode}')} {words('rules-goal', count=options.target)}",
            lines(
                *(
                    self._rule(key)
                    for key in setup_text.EVERYDAY_RULES
                    if key not in setup_text.differing(options)
                ),
                words("rules-clock", span=words(f"turn-{seconds}")) if seconds else words("rules-no-clock"),
            ),
            lines(words("rules-differences"), *differences) if differences else words("rules-usual"),
            words("rules-breaks"),
        ]

    def _rule(self, key: str) -> str:
        sentence = setup_text.rule(self.words, self.options, key)
        return f"{setup_text.UNUSUAL} {sentence}" if key in setup_text.differing(self.options) else sentence

    def _card_values(self) -> str:
        def column(heading: str, *, trumps: bool) -> list[str]:
            steps = ladder(trumps=trumps)
            return [heading, *(f"{rank_label(self.words, card):>2} = {points}" for card, points in steps)]

        left = column(self.words("rules-trumps"), trumps=True)
        right = column(self.words("rules-other-suits"), trumps=False)
        return (
            f"<pre>{lines(*(f'{trump:<12}{plain}' for trump, plain in zip(left, right, strict=True)))}</pre>"
        )

"""What `review` prints."""

from collections.abc import Iterator, Sequence

from bot.cli import sheets
from bot.computer import Mistake
from bot.rules import Mode, Record
from bot.screens import coach
from bot.screens.words import words_in
from bot.views.coach import Comment, Comparison, Review

_MOST_MISTAKES = 5


def as_json(reviews: Sequence[Review]) -> dict[str, object]:
    return {
        "mistakes": [
            sheets.mistake_json(seat, Mistake.of(comment)) | _explained(comment.comparison)
            for seat, review in enumerate(reviews)
            for comment in review.mistakes[:_MOST_MISTAKES]
        ]
    }


def as_text(record: Record, reviews: Sequence[Review]) -> str:
    text, mode = [], record.options.mode
    for seat, (summary, mistakes, best) in enumerate(reviews):
        assert summary is not None
        text.append(f"{sheets.seat_name(record, seat)}:")
        text += [f"  {line}" for line in coach.summary(words_in("en"), summary, mode).splitlines()]
        for comment in mistakes[:_MOST_MISTAKES]:
            text += _lines(comment, mode, "'{0.advised}' was better than '{0.passed_over}'")
        if best is not None:
            text += _lines(best, mode, "the best move, '{0.advised}', where normal plays '{0.passed_over}'")
    return "\n".join([*text, ""])


def _explained(comparison: Comparison) -> dict[str, object]:
    assert comparison.written is not None
    told = zip(comparison.explanations, _reasons(comparison), strict=True)
    return {
        "written": dict(zip(("better", "played"), comparison.written, strict=True)),
        "reasons": [{"kind": explanation.why, "text": text} for explanation, text in told],
    }


def _lines(comment: Comment, mode: Mode, verdict: str) -> Iterator[str]:
    yield f"  deal {comment.deal}, move {comment.move}: {verdict.format(comment.comparison)}"
    figures = coach.figures(words_in("en"), comment.comparison, mode).replace(":\n", ": ").replace("\n", ", ")
    yield from (f"    {line}" for line in [*_reasons(comment.comparison), figures] if line)


def _reasons(comparison: Comparison) -> list[str]:
    return coach.reasons(words_in("en"), comparison, lambda seat: f"Seat {seat}")

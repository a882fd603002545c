"""Which of a month's tables decides its titles."""

from collections.abc import Iterable, Sequence

from bot.rules import Mode
from bot.storage.history.leaders import Leaders
from bot.views.history import Company, Scope
from bot.views.season import Honours


def main_scope(tables: Sequence[Leaders], *, pairs: bool = False) -> Scope | None:
    """Of one month's tables. Modes are never mixed: a win among four is twice as rare as one of two."""
    main = _main(table for table in tables if not table.pairs)
    if main is not None and pairs:
        of_pairs = [table for table in tables if table.pairs]
        main = _main([table for table in of_pairs if table.scope.company is main.scope.company] or of_pairs)
    return main.scope if main else None


def honours_of(tables: Sequence[Leaders]) -> Honours | None:
    """Of one month's tables. None if nobody qualified."""
    main = _main(table for table in tables if not table.pairs)
    if main is None or not _gives_a_title(main):
        return None
    alike = (table for table in tables if table.pairs and table.scope.company is main.scope.company)
    best_pairs = next((table.lines for table in alike if _is_won(table)), ())
    return Honours(main.month, main.scope, main.lines, best_pairs)


def _main(tables: Iterable[Leaders]) -> Leaders | None:
    def precedence(table: Leaders) -> tuple[bool, bool, int, int]:
        company, mode, _ = table.scope
        order = list(Mode).index(mode or Mode.PAIRS)
        return not _gives_a_title(table), company is not Company.PEOPLE, -table.results, order

    return min(tables, key=precedence, default=None)


def _gives_a_title(table: Leaders) -> bool:
    """Someone alone with computers has nobody to beat. `leaders.months_with_titles` asks the same in SQL."""
    return _is_won(table) and (table.scope.company is Company.PEOPLE or table.placed > 1)


def _is_won(table: Leaders) -> bool:
    return table.placed > 0 and table.lines[0].won > 0

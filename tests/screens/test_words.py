import ast
import re
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

from bot.rules import Outcome, Reason
from bot.screens.words import LOCALES, words_in
from bot.views.people import LANGUAGES
from bot.views.refusals import Refusal
from bot.views.table import Ending, Pause, Vote
from bot.web.page import _page_words

PLURAL_FORMS = {"en": {"one", "other"}, "ru": {"one", "few"}, "uk": {"one", "few"}}

PAGE = LOCALES.parent / "web" / "static"


@cache
def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for path in files for entry in FluentParser().parse(path.read_text("utf-8")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, fluent.Message)}


def nodes_in(message, kind):
    found = []

    class Collector(visitor.Visitor):
        def generic_visit(self, node):
            found.extend([node] if isinstance(node, kind) else [])
            super().generic_visit(node)

    Collector().visit(message)
    return found


def arguments(language):
    return {
        key: {node.id.name for node in nodes_in(message, fluent.VariableReference)}
        for key, message in messages(language).items()
    }


@cache
def source_nodes():
    folders = (LOCALES.parent / name for name in ("screens", "handlers", "telegram", "views", "rules", "web"))
    trees = (ast.parse(path.read_text("utf-8")) for folder in folders for path in folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree)]


def page_uses():
    """Each key that the page's files name, with the names of the arguments that they give it."""
    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    calls = re.findall(r'(?<!function )\bword\((?="([a-z-]+)"(?:,\s*\{([^}]*)\})?|)', scripts)
    gaps = re.findall(r"\{\{page-([a-z-]+):", (PAGE / "index.html").read_text("utf-8"))
    uses = [*calls, *((key, "") for key in gaps)]
    return [(f"page-{key}", set(re.findall(r"(?:^|,)\s*(\w+)\s*(?=[:,]|$)", given))) for key, given in uses]


def test_there_is_a_folder_for_each_language():
    assert {path.name for path in LOCALES.iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_once_with_the_same_arguments(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)]
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message))
    assert [key for key, count in counts.items() if count > 1] == []
    assert arguments(language) == arguments("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_the_forms_of_its_language(language):
    for key, message in messages(language).items():
        for select in nodes_in(message, fluent.SelectExpression):
            forms = {getattr(variant.key, "name", None) for variant in select.variants}
            if forms & {"one", "few", "many"}:
                assert select.selector.id.name == "count", key
                assert forms >= PLURAL_FORMS[language], key


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [("ru", 1001, "1001 очко"), ("ru", 22, "22 очка"), ("uk", 11, "11 очок"), ("en", 501, "501 points")],
)
def test_a_count_takes_its_plural(language, count, words):
    assert words in words_in(language)("rules-goal", count=count)


@pytest.mark.parametrize(("language", "foreign"), [("ru", "[іїєґ]"), ("uk", "[ыэъё]"), ("en", "[а-я]")])
def test_no_message_has_the_letters_of_another_language(language, foreign):
    for key, message in messages(language).items():
        text = "".join(node.value for node in nodes_in(message, fluent.TextElement))
        assert not re.search(foreign, text.lower()), key


def test_each_key_that_the_code_spells_out_exists_and_gets_its_arguments():
    expected, checked = arguments("en"), 0
    for call in (node for node in source_nodes() if isinstance(node, ast.Call) and node.args):
        key = call.args[0]
        if isinstance(key, ast.Constant) and re.search(r"\bwords$|\.plain$", ast.unparse(call.func)):
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or expected[key.value] <= given, key.value
            checked += 1
    assert checked > 100


def test_the_page_spells_out_exactly_its_own_messages_and_gives_each_its_arguments():
    expected, uses = arguments("en"), page_uses()
    assert {key for key, _ in uses} == {key for key in expected if key.startswith("page-")}
    assert [key for key, given in uses if not expected[key] <= given] == []
    for language in LANGUAGES:
        assert {f"page-{key}" for key in _page_words(language)} == {key for key, _ in uses}


def test_each_named_reason_and_state_has_its_words():
    families = {"refused": (*Refusal, *Reason), "pause": Pause, "vote": Vote, "panel-deal": Outcome}
    families["ending"] = set(Ending) - {Ending.WON, Ending.CONCEDED}
    keys = {f"{family}-{name}".replace("_", "-") for family, names in families.items() for name in names}
    assert keys - set(messages("en")) == set()


def test_no_message_is_unused():
    """A key is spelt out in the code, or is an f-string there whose gaps the code's own words fill."""
    spelt = {str(node.value) for node in source_nodes() if isinstance(node, ast.Constant)}
    names = (node for node in source_nodes() if isinstance(node, ast.Name))
    defined = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    vocabulary = {word.lower().replace("_", "-") for word in spelt | defined}
    shapes = {
        tuple(part.value if isinstance(part, ast.Constant) else None for part in node.values)
        for node in source_nodes()
        if isinstance(node, ast.JoinedStr)
    }
    keylike = [shape for shape in shapes if re.fullmatch(r"[a-z-]*-[a-z-]*", "".join(filter(None, shape)))]

    def fills_a_gap(text):
        return text in vocabulary or re.sub(r"-[0-9]$", "-", text) in vocabulary

    def fits(rest, shape):
        if not shape:
            return not rest
        beginnings = (rest[:end] for end in range(1, len(rest) + 1))
        starts = [shape[0]] if shape[0] else filter(fills_a_gap, beginnings)
        return any(rest.startswith(start) and fits(rest[len(start) :], shape[1:]) for start in starts)

    unspelt = (key for key in messages("en") if key not in spelt and not key.startswith("page-"))
    assert [key for key in unspelt if not any(fits(key.replace("_", "-"), shape) for shape in keylike)] == []


@pytest.mark.parametrize(
    ("language", "unwanted"),
    [
        ("en", r"debertz replay|sha-256"),
        ("ru", r"debertz replay|sha-256|досрочн"),
        ("uk", r"debertz replay|sha-256|п’ятдесят|роздавач|торгівля|приваті|терці\b(?<!у терці)"),
    ],
)
def test_no_message_has_a_programmers_word_or_a_second_term_for_one_thing(language, unwanted):
    for key, message in messages(language).items():
        text = "".join(node.value for node in nodes_in(message, fluent.TextElement))
        assert not re.search(unwanted, text.lower()), key

import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.reading import MAX_CHARACTERS
from bot.rules import DealRecord, Options, Record, shuffle
from tests.computer.positions import HANDS, record_of, written_deal
from tests.computer.test_review import BLUNDER

CASES = Path(__file__).parent.parent / "rules" / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


RECORD = cases("pairs")[0]["record"]
LINE = json.dumps(RECORD)
UNFINISHED = [case for case in cases("pairs") + cases("house") if case["expected"]["legal"]]


@pytest.fixture
def run(tmp_path):
    def run(command, content, *flags):
        path = tmp_path / "records.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, [command, str(path), *flags], catch_exceptions=False)

    return run


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def parsed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", ["pairs", "house", "company"])
def test_every_worked_match_gives_its_stated_result(run, name):
    result = run("replay", as_lines(case["record"] for case in cases(name)), "--json")

    assert result.exit_code == 0
    for printed, case in zip(parsed(result), cases(name), strict=True):
        assert printed | {"legal": sorted(printed["legal"])} == case["expected"] | {
            "legal": sorted(case["expected"]["legal"])
        }


def test_every_bad_record_is_refused_at_its_place_and_the_rest_are_still_checked(run):
    result = run("replay", as_lines([*(case["record"] for case in cases("refused")), RECORD]), "--json")

    *errors, last = parsed(result)
    assert result.exit_code == 1
    assert [{key: e["error"][key] for key in ("deal", "move")} for e in errors] == [
        c["error"] for c in cases("refused")
    ]
    assert last["totals"] == cases("pairs")[0]["expected"]["totals"]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + LINE,
        f"\r\n\r\n  {LINE}  \r\n\r\n",
        json.dumps(RECORD, indent=2).replace("\n", "\r\n"),
        json.dumps(RECORD, indent=0),
        LINE.lower(),
        LINE.encode("utf-16"),
        json.dumps(RECORD | {"note": 'a } and a " and a ['}),
    ],
    ids=["bom", "blank lines", "indented", "not indented", "lower case", "utf-16", "brackets in text"],
)
def test_an_untidy_file_reads_as_a_clean_one(run, content):
    assert parsed(run("replay", content, "--json")) == parsed(run("replay", LINE, "--json"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LINE[:200], "broken JSON at line 1"),
        (LINE[: LINE.index('"deals"')], "broken JSON"),
        ("hello", "broken JSON"),
        ("[]", "must be a JSON object"),
        ('{"a": ' + "[" * 100_000, "nested deeper"),
        ('{"a": "' + "x" * 3 * MAX_CHARACTERS + '"}', "longer than the limit"),
        ('{"version": ' + "9" * 9000 + "}", "number that is too long"),
        (LINE.replace('"options"', '"optons"'), "did you mean 'options'"),
        (LINE.replace('"version": 1', '"version": 1, "version": 1'), "given twice"),
        (json.dumps(RECORD | {"first_dealer": True}), "first_dealer"),
        (json.dumps(RECORD | {"options": {"forced_bid": 1}}), "forced_bid"),
        (json.dumps(RECORD, indent=2).replace('"turned":', '"turned"', 1), "broken JSON"),
    ],
    ids=range(12),
)
def test_a_broken_record_gets_one_line_that_names_the_cause(run, content, cause):
    result = run("replay", f"{content}\n{LINE}\n")

    assert result.exit_code == 1
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert "Totals" in result.stdout


def test_a_missing_or_empty_file_is_named(run):
    assert "cannot read nowhere.json" in CliRunner().invoke(app, ["replay", "nowhere.json"]).stderr
    assert "no record" in run("replay", "\n").stderr


def test_a_shuffle_is_verified(run):
    seed, options = b"s" * 32, Options()
    dealer = shuffle.first_dealer(seed, options.mode)

    def record(number):
        layout = shuffle.shuffled_layout(seed, number, options.mode, dealer)
        return Record(options, dealer, (DealRecord(layout, ()),), seed).to_json()

    other_seed = record(1) | {"shuffle": {"hash": shuffle.seed_hash(seed), "seed": "00" * 32}}
    assert shuffle.seed_hash(seed) in run("replay", as_lines([record(1)])).stdout
    assert "do not follow from the shuffle's seed" in run("replay", as_lines([record(2)])).stderr
    assert "does not match its hash" in run("replay", as_lines([other_seed])).stderr


def test_a_match_that_ended_before_any_decision_is_reviewed(run, compiled_search):
    record = RECORD | {"deals": [RECORD["deals"][0] | {"moves": []}]}
    assert parsed(run("review", as_lines([record]), "--json")) == [{"mistakes": []}]


def test_a_name_cannot_steer_the_terminal(run):
    sheet = run("replay", as_lines([RECORD | {"players": [{"seat": 0, "name": "No\x1b[2Jrth"}]}])).stdout
    assert "seat 0 (No [2Jrth)" in sheet


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_advice_is_a_legal_move_of_the_lowest_seat_that_may_act(run, level):
    result = run("advise", as_lines(case["record"] for case in UNFINISHED), "--level", level, "--seed", "1")

    for move, case in zip(result.stdout.splitlines(), UNFINISHED, strict=True):
        assert move in case["expected"]["legal"]
        assert move[0] == min(case["expected"]["legal"])[0]


def test_advise_answers_each_line_of_standard_input_before_the_next_and_never_loads_aiogram(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "advise", "-"]
    imports = tmp_path / "imports.txt"
    with (
        imports.open("w") as log,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True
        ) as advisor,
    ):
        for case in UNFINISHED[:2]:
            print(json.dumps(case["record"]), file=advisor.stdin, flush=True)
            assert advisor.stdout.readline().strip() in case["expected"]["legal"]
    assert advisor.returncode == 0
    assert "bot.rules" in imports.read_text()
    assert not any(name in imports.read_text() for name in ("aiogram", "sqlalchemy"))


def test_a_review_gives_its_reasons_and_keeps_its_released_keys(run, compiled_search):
    file = as_lines([record_of(written_deal(HANDS, BLUNDER)).to_json()])
    (found,) = parsed(run("review", file, "--json"))
    thrown = next(mistake for mistake in found["mistakes"] if mistake["played"] == "2 AC")
    assert {"seat", "deal", "move", "played", "better", "points", "noise"} < thrown.keys()
    assert thrown["reasons"][0]["kind"] == "thrown" and thrown["written"].keys() == {"played", "better"}
    printed = run("review", file).stdout
    assert "A♣ goes to their trick" in printed and "Decisions: 2" in printed

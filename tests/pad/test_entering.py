from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.match.pad import drafting, setting_up, typed_setup, writing
from bot.rules import Mode, Options
from bot.rules.pad import Fault, Impossible, Melds
from bot.screens.pad import parts
from bot.screens.words import words_in
from bot.views.pad import PadPage, PadPlace, Step
from bot.views.people import LANGUAGES
from bot.views.refusals import Refusal, Refused
from tests.match.room import player
from tests.pad.paper import Paper
from tests.rules.playouts import all_options


def paper_for(**options):
    return Paper(Options.from_json(options))


def fault_of(action, *arguments):
    with pytest.raises(Impossible) as refused:
        action(*arguments)
    assert parts.fault(words_in("en"), refused.value, Mode.PAIRS)
    return refused.value.fault


def refusal_of(action, *arguments):
    with pytest.raises(Refused) as refused:
        action(*arguments)
    return refused.value.reason


@pytest.mark.parametrize(
    "text",
    [
        *("62", " 62. ", "62 очка", "52+10", "52 + послед", "６２"),
        *("100:62", "100 : 62", "100 62", "100-62", "100 – 62", "100/62", "100,62", "100; 62", "100\n62"),
        *("100 на 62", "100 против 62", "100 проти 62", "100 to 62", "100 і 62", "90+10:62"),
        *("62 с последом", "62 with the last trick", "62 з останньою взяткою", "52+10 послед"),
        *("52 остання взятка", "мы 100 они 62", "вони 62, ми 100", "у них 62", "we: 100"),
    ],
)
def test_the_ways_to_type_one_hundred_against_sixty_two(text):
    (paper := Paper()).enter(0, text)
    assert paper.pad.results[0].written == (100, 62)


@pytest.mark.parametrize(
    ("text", "melds"),
    [
        ("100+20:62", Melds(0, 1)),
        ("100 + 20 + 50 : 62", Melds(0, 1, 1)),
        ("100+70 62+20", Melds(0, 1, 1, 1)),
        ("100+20:62+50", Melds(1, 0, 1, 0)),
        ("100 Терц, 62 белла", Melds(0, 1, 0, 1)),
        ("100т т:62", Melds(0, 2)),
        ("62 з белою", Melds(bella_side=1)),
        ("100 (полтинник) 62", Melds(0, 0, 1)),
        ("62 + terz + bella", Melds(1, 1, 0, 1)),
        ("100 : терц 62", Melds(1, 1)),
        ("белла 62", Melds(bella_side=1)),
        ("62 два терца", Melds(1, 2)),
        ("62 2 терца", Melds(1, 2)),
        ("62+20 белла", Melds(bella_side=1)),
        ("62+20+белла", Melds(1, 1, 0, 1)),
    ],
)
def test_the_ways_to_type_melds(text, melds):
    (paper := Paper()).enter(0, text)
    assert (paper.pad.deals[0].cards, paper.pad.deals[0].melds) == ((100, 62), melds)


def test_what_was_ticked_stays_when_the_number_is_typed():
    (paper := Paper()).tap("North", "🔵 Fifty")
    paper.type("62+20")
    assert paper.pad.deals[0].melds == Melds(0, 0, 1, 1)


@pytest.mark.parametrize(
    ("mode", "text", "fault"),
    [
        ("pairs", "163", Fault.TOO_MANY_POINTS),
        ("pairs", "120:62", Fault.WRONG_SUM),
        ("pairs", "161", Fault.ONE_POINT),
        ("pairs", "100 терц : 62 терц", Fault.RUNS_OF_TWO_SIDES),
        ("pairs", "100+50:62+50", Fault.RUNS_OF_TWO_SIDES),
        ("pairs", "100 bella 62 bella", Fault.TWO_BELLAS),
        ("pairs", "62+30", Fault.NO_SUCH_MELDS),
        ("pairs", "62 т т т т т", Fault.TOO_MANY_RUNS),
        ("pairs", "50 50 62", Fault.UNREADABLE_DEAL),
        ("pairs", "62 б", Fault.UNREADABLE_DEAL),
        ("pairs", "терц 100 белла 62", Fault.UNREADABLE_DEAL),
        ("pairs", "мы 100 мы 62", Fault.UNREADABLE_DEAL),
        ("pairs", "40+10+10", Fault.TWO_LAST_TRICKS),
        ("pairs", "90+10:52+10", Fault.TWO_LAST_TRICKS),
        ("two", "62 терц 20", Fault.UNREADABLE_DEAL),
        ("three", "мы 62", Fault.UNREADABLE_DEAL),
        ("pairs", "9" * 5000, Fault.UNREADABLE_DEAL),
        ("four", "50 40 30", Fault.UNREADABLE_DEAL),
        ("four", "62 т т т", Fault.TOO_MANY_RUNS),
        ("two", "100:70", Fault.TOO_MANY_POINTS),
        ("two", "15:12", Fault.TOO_FEW_POINTS),
        ("three", "30:30:34", Fault.TOO_FEW_POINTS),
    ],
)
def test_an_impossible_entry_is_refused_with_its_reason(mode, text, fault):
    (paper := paper_for(mode=mode)).tap("North")
    assert fault_of(paper.type, text) is fault
    assert paper.pad.deals == ()


def test_a_typed_run_joins_a_ticked_one_of_another_kind():
    (paper := Paper()).tap("North", "🔶 Fifty")
    paper.type("62+20")
    assert paper.pad.deals[0].melds == Melds(1, 1, 1)


@pytest.mark.parametrize(
    ("text", "melds"), [("100:62", Melds()), ("100:62+20", Melds(1, 1)), ("62", Melds(0, 1))]
)
def test_a_correction_that_is_typed_for_every_side_is_the_whole_deal(text, melds):
    (paper := Paper()).enter(0, "90+20:72")
    paper.take(drafting.Tap(1, Step.CORRECT))
    paper.enter(0, text)
    assert paper.pad.deals[0].melds == melds


def test_we_are_the_side_of_whoever_types():
    paper = Paper()
    paper.by = player(1)
    paper.enter(0, "мы 62")
    assert paper.pad.deals[0].cards == (100, 62)


def test_numbers_that_come_just_after_someone_else_wrote_them_begin_no_new_deal():
    (paper := Paper()).enter(0, "100:62")
    paper.by = player(1)
    assert refusal_of(paper.type, "100:62") is Refusal.ALREADY_WRITTEN


def test_two_people_who_type_one_number_count_one_side():
    (paper := paper_for(mode="two")).enter(0, "40")
    paper.by = player(1)
    assert refusal_of(paper.type, "40") is Refusal.JUST_COUNTED
    paper.tap("40…", "40")
    assert paper.pad.deals[0].cards == (40, 40)


def test_a_correction_cannot_put_a_later_redeal_under_a_forced_bid():
    (paper := paper_for(forced_bid=False)).enter(0, "62")
    paper.tap("All passed")
    paper.take(drafting.Tap(1, Step.CORRECT))
    assert fault_of(paper.enter, 0, "81") is Fault.LATER_REDEAL


def test_a_late_tap_on_a_correction_leaves_what_someone_is_entering():
    (paper := Paper()).enter(0, "62")
    paper.tap("East")
    assert refusal_of(paper.take, drafting.Tap(1, Step.CORRECT)) is Refusal.PAD_CHANGED


@pytest.mark.parametrize(
    ("text", "guests"),
    [("Дядя Коля и Оля", ["Дядя Коля", "Оля"]), ("Guest 1, Guest 2", ["Guest 1", "Guest 2"])],
)
def test_the_ways_to_type_guests(text, guests):
    assert typed_setup.names_in(text) == guests and not typed_setup.has_figures(text)


def test_with_part_of_the_pack_out_of_play_every_side_is_counted():
    (paper := paper_for(mode="two")).enter(0, "40")
    assert paper.pad.deals == () and "Card points of 🔵 North" in paper.text
    paper.type("55")
    assert paper.pad.results[0].written == (55, 40)


def test_numbers_may_come_before_the_declarer_but_one_number_alone_is_nobodys():
    paper = Paper()
    assert fault_of(paper.type, "62") is Fault.UNREADABLE_DEAL
    paper.type("100:62")
    assert "100 : 62" in paper.text and "Who declared?" in paper.text
    paper.tap("East")
    assert paper.pad.results[0].written == (162, 0)


def test_either_pile_may_be_counted():
    (paper := Paper()).tap("North", "instead", "100…", "100")
    assert paper.pad.deals[0].cards == (100, 62)


def test_no_redeal_is_offered_or_taken_while_points_hang():
    (paper := paper_for(forced_bid=False)).tap("All passed")
    paper.enter(0, "81")
    assert "81 hanging" in paper.text and "South deals (forced bid)" in paper.text
    assert "All passed" not in [button.text for row in paper.screen.keyboard for button in row]
    assert fault_of(paper.take, drafting.Tap(3, Step.REDEAL)) is Fault.NO_REDEAL
    paper.enter(0, "62")
    assert "The 81 that hung go to 🔵" in paper.text


def test_a_correction_scores_the_later_deals_anew_and_names_its_author():
    paper = Paper()
    paper.enter(0, "62")
    paper.enter(1, "100")
    paper.by = player(3)
    paper.take(drafting.Tap(1, Step.CORRECT))
    paper.enter(0, "81")
    assert paper.pad.standing.totals == (162 + 81, 81)
    assert "West corrected deal 1 (was: 🔵 North declared, 100 : 62)" in paper.text


def test_a_correction_that_would_end_the_match_before_its_last_deal_is_refused():
    paper = paper_for(target=101)
    paper.enter(0, "72")
    paper.enter(1, "72")
    paper.take(drafting.Tap(1, Step.CORRECT))
    assert fault_of(paper.enter, 0, "42") is Fault.WON_EARLIER


def test_two_people_tapping_the_same_buttons_make_one_deal():
    paper = Paper()
    for label in ("North", "🔶 Terz", "60…"):
        tap = paper.button(label)
        for seat in (0, 1):
            paper.by = player(seat)
            paper.take(tap)
    paper.take(last := paper.button("62"))
    assert refusal_of(paper.take, last) is Refusal.ALREADY_WRITTEN
    assert [result.written for result in paper.pad.results] == [(100, 82)]


@pytest.mark.parametrize(("seat", "seconds", "deals"), [(1, 20, 1), (1, 90, 2), (0, 5, 2)])
def test_the_same_deal_from_someone_else_a_moment_later_is_no_second_deal(seat, seconds, deals):
    (paper := Paper()).enter(0, "62")
    paper.by, paper.now = player(seat), paper.now + timedelta(seconds=seconds)
    paper.enter(0, "62")
    assert (len(paper.pad.deals), paper.pad.draft) == (deals, None)


def test_two_taps_on_one_undo_take_off_one_deal():
    paper = Paper()
    paper.enter(0, "62")
    paper.enter(1, "72")
    undone = writing.undo(paper.pad, 2, player(1), paper.now)
    assert refusal_of(writing.undo, undone, 2, player(2), paper.now) is Refusal.PAD_CHANGED
    assert len(undone.deals) == 1


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        *(
            (text, [320, 180])
            for text in (
                "320:180",
                "320-180",
                "320 - 180",
                "320 на 180",
                "320, 180.",
                "счёт 320:180",
                "320–180",
            )
        ),
        *((text, [320, -100]) for text in ("320:-100", "320 −100", "320 : -100", "320 –100")),
        ("-50/20", [-50, 20]),
    ],
)
def test_the_ways_to_type_a_starting_score(text, totals):
    assert typed_setup.totals_in(text) == totals


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("кто сдаёт?", Fault.UNREADABLE_NAMES),
        ("сейчас подойду к вам начинайте", Fault.UNREADABLE_NAMES),
        ("буду через 15 минут", Fault.UNREADABLE_SCORE),
        ("320", Fault.UNREADABLE_SCORE),
        ("1:2:3", Fault.UNREADABLE_SCORE),
        ("520:10", Fault.WON_AT_THE_START),
    ],
)
def test_a_text_that_sets_up_nothing(text, fault):
    assert fault_of(setting_up.type_in, Paper(page=PadPage.SETUP).pad, text) is fault


def test_a_smaller_mode_keeps_everyone_or_is_refused():
    places = (PadPlace(), PadPlace(player(0)), PadPlace(), PadPlace(guest="Guest"))
    pad = Paper(page=PadPage.SETUP, places=places, first_dealer=3).pad
    for_two = setting_up.choose_option(pad, "mode", "two")
    assert (for_two.places, for_two.first_dealer) == (places[1::2], 1)
    crowded = setting_up.add_guests(pad, ["Another"])
    assert refusal_of(setting_up.choose_option, crowded, "mode", "two") is Refusal.TOO_MANY_SEATED


_ANY_TAP = st.builds(
    drafting.Tap,
    st.integers(0, 3),
    st.sampled_from(Step),
    st.integers(-1, 4),
    st.sampled_from((-1, 0, 1, 2, 40, 170)),
)
_ANY_TEXT = st.text("0123456789 +:-тп²٣", max_size=9) | st.sampled_from(("0", "162", "40 40 40", "50:60"))


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(all_options, st.sampled_from(LANGUAGES), st.lists(_ANY_TAP | _ANY_TEXT, min_size=30, max_size=60))
def test_whatever_is_sent_is_refused_or_leaves_a_pad_that_can_be_drawn(options, language, acts):
    paper = Paper(options, language)
    for act in acts:
        try:
            paper.type(act) if isinstance(act, str) else paper.take(act)
        except (Refused, Impossible):
            continue
        assert paper.screen.keyboard

from itertools import pairwise
from random import Random

import pytest
from aiogram import exceptions

from bot.screens.screen import Screen
from bot.telegram.budget import MINUTE, Allowance, Budget, Cost, Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Memory
from bot.telegram.visit import TRIGGER_LIFE
from bot.telegram.wire import Place

START = 10**12


def spend_greedily(calls_a_minute, ranks, minutes=3):
    """The call times of a chat that always wants more."""
    memory, random, now, times = Memory(), Random(0), START, []
    while now < START + minutes * MINUTE:
        budget = Budget(Allowance(group_calls=calls_a_minute), memory, private=False)
        budget.carries_panels = True
        want, due = budget.choose([Want(random.choice(ranks), 0, None)], now)
        if want is None:
            now = due
        else:
            budget.spend(want, now)
            times.append(now)
        budget.forget_old_calls(now)
    return times


@pytest.mark.parametrize("calls", [1, 10, 19, 30, 190, 2000])
def test_no_minute_holds_more_calls_than_the_budget_and_little_of_it_is_wasted(calls):
    times = spend_greedily(calls, [Rank.DECIDING])

    assert all(later - earlier >= MINUTE for earlier, later in zip(times, times[calls:], strict=False))
    assert len(times) >= 3 * calls * 0.95


def test_a_table_that_always_wants_more_never_freezes_for_as_long_as_a_trigger_lasts():
    times = spend_greedily(19, [Rank.DECIDING], minutes=5)

    assert max(later - earlier for earlier, later in pairwise(times)) < TRIGGER_LIFE


@pytest.mark.parametrize(("separate", "wait"), [(True, 0), (False, 1000)])
def test_a_delete_waits_for_the_budget_only_where_it_spends_it(separate, wait):
    budget = Budget(Allowance(separate_deletes=separate), Memory(), private=False)
    budget.spend(Want(Rank.DECIDING, 0, None), START)

    _, due = budget.choose([Want(Rank.CLOSING, 0, None, cost=Cost.DELETE)], START)

    assert (due or START) - START == wait


def test_what_another_version_remembers_of_a_chat_is_read_as_far_as_it_is_known():
    stored = {"shown": {"7": {"message_id": 3, "novelty": 1}}, "failures": 2, "novelty": 1}

    assert Memory.from_json(stored).to_json() == {"shown": {"7": {"message_id": 3}}, "failures": 2}


def test_optional_calls_leave_room_for_essential_ones():
    times = spend_greedily(19, [Rank.ONLOOKER])

    assert all(later - earlier >= MINUTE for earlier, later in zip(times, times[12:], strict=False))


def test_a_copy_that_takes_over_assumes_that_the_dead_one_made_a_call():
    budget = Budget(Allowance(), Memory(), private=True)
    budget.assume_spent(START)

    assert budget.choose([Want(Rank.DECIDING, 0, None)], START) == (None, START + 1000)


@pytest.mark.parametrize(
    ("description", "failure"),
    [
        ("message is not modified: specified new message content is the same", Failure.UNCHANGED),
        ("message to edit not found", Failure.MESSAGE_GONE),
        ("message to delete not found", Failure.MESSAGE_GONE),
        ("message can't be edited", Failure.MESSAGE_GONE),
        ("MESSAGE_NOT_FOUND", Failure.MESSAGE_GONE),
        ("MESSAGE_ID_INVALID", Failure.MESSAGE_GONE),
        ("CHAT_RESTRICTED", Failure.CHAT_CLOSED),
        ("message to be replied not found", Failure.NO_TRIGGER),
        ("query is too old and response timeout expired or query ID is invalid", Failure.NO_TRIGGER),
        ("BOT_NOT_ADMIN", Failure.NO_TRIGGER),
        ("REPLY_TO_INVALID", Failure.NO_TRIGGER),
        ("RECEIVER_ID_INVALID", Failure.NO_TRIGGER),
        ("USER_NOT_PARTICIPANT", Failure.NOT_A_MEMBER),
        ("chat not found", Failure.CHAT_CLOSED),
        ("not enough rights to send text messages to the chat", Failure.CHAT_CLOSED),
        ("not enough rights to send photos to the chat", Failure.NO_MEDIA),
        ("message thread not found", Failure.TOPIC_CLOSED),
        ("TOPIC_CLOSED", Failure.TOPIC_CLOSED),
        ("can't parse entities: Unsupported start tag", Failure.REJECTED),
        ("BUTTON_DATA_INVALID", Failure.REJECTED),
        ("message is too long", Failure.REJECTED),
        ("MESSAGE_TOO_LONG", Failure.REJECTED),
    ],
)
def test_each_bad_request_has_a_decided_outcome(description, failure):
    assert CallFailed(exceptions.TelegramBadRequest(None, f"Bad Request: {description}")).failure is failure


async def test_the_wire_refuses_to_show_a_private_screen_to_a_group(world):
    group = world.group()
    with pytest.raises(ValueError, match="private screen"):
        await world.app.wire.post(Place(group.id), Screen("A♠", private=True))
    assert not group.messages


@pytest.mark.parametrize("text", ["<blink>", "x" * 5000])
async def test_a_screen_that_telegram_rejects_is_logged_once_and_the_table_goes_on(match, monkeypatch, text):
    with monkeypatch.context() as patch:
        patch.setattr("bot.screens.board.public_screen", lambda *_: Screen(text))
        await match.move()
        await match.world.advance(10)

    assert [error["event"] for error in match.world.take_errors()] == ["Telegram rejected a screen"]
    await match.goes_on()


async def test_a_screen_that_cannot_be_drawn_holds_up_no_other(match, monkeypatch):
    monkeypatch.setattr("bot.screens.board.public_screen", lambda *_: 1 / 0)

    await match.world.send(match.people[0], "/table", match.group)
    await match.goes_on()

    assert {type(error["exc_info"]) for error in match.world.take_errors()} == {ZeroDivisionError}

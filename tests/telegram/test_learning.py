"""The bot finds out which calls spend a group's budget, and pays for that with one refusal at most."""

from datetime import timedelta

import pytest

from bot.sandbox import Fault, Limits
from bot.storage import findings
from bot.storage.findings import Question
from tests.support.company import Company
from tests.support.world import open_world
from tests.table.support import stop_as_admin


async def play_for(world, seconds, seed=0):
    company = await Company.sit_down(world, seed, 2)
    end = world.clock.now() + timedelta(seconds=seconds)
    await company.play(lambda: world.clock.now() >= end)
    assert not await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")
    await stop_as_admin(world, company.group)
    return company


def refusals(world):
    return [call.method for call in world.sandbox.calls if call.status == 429]


async def learned(world):
    return dict(await world.sql("SELECT question, separate FROM findings"))


@pytest.mark.parametrize(
    ("limits", "separate", "refused"),
    [(Limits(ephemeral="separate"), True, 0), (Limits(), False, 1), (Limits(sleeps_up_to=8), False, 0)],
    ids=["separate", "shared and refusing", "shared and slow"],
)
async def test_the_first_match_finds_out_for_every_group_and_copy(database_url, limits, separate, refused):
    async with open_world(database_url, limits=limits, latency=0.3) as world:
        await play_for(world, 90)
        assert await learned(world) == {"ephemerals": separate}
        await world.stop()
        await world.start()

        company = await play_for(world, 30 if separate else 90, seed=1)

        assert len(refusals(world)) == refused
        assert (len(company.public) > 8) is separate, "only a board that keeps up is drawn so often"


async def test_a_match_that_ends_during_the_trial_leaves_the_question_to_the_next(database_url):
    async with open_world(database_url, limits=Limits(ephemeral="separate")) as world:
        company = await Company.sit_down(world, 0, 2)
        await company.play(lambda: sum(text.startswith("Deal") for _, text in company.public) > 2)
        await stop_as_admin(world, company.group)
        assert await learned(world) == {"ephemerals": None}
        await world.advance(60)

        await play_for(world, 90, seed=1)

        assert await learned(world) == {"ephemerals": True}


async def test_a_refusal_takes_back_what_was_learned(database_url):
    async with open_world(database_url) as world:
        async with world.app.workshop.autocommit() as work:
            await findings.record(work, Question.EPHEMERALS, True, work.now)

        await play_for(world, 30)

        assert (len(refusals(world)), await learned(world)) == (1, {"ephemerals": False})


async def test_a_host_who_has_said_shared_is_never_refused(database_url):
    async with open_world(database_url, ephemeral_budget="shared") as world:
        await play_for(world, 90)

        assert (refusals(world), await learned(world)) == ([], {})


async def test_only_one_look_is_granted_until_its_time_is_up(world):
    async with world.app.workshop.autocommit() as work:
        days = [work.now + timedelta(days=day) for day in (0, 0, 13, 14)]
        granted = [
            await findings.claim_look(work, Question.EPHEMERALS, day, day + timedelta(days=14))
            for day in days
        ]

    assert granted == [True, False, False, True]


async def test_deletes_are_counted_again_where_they_turn_out_to_spend_the_budget(database_url):
    async with open_world(database_url, limits=Limits(deletes="shared"), ephemeral_budget="shared") as world:
        company = await play_for(world, 200)
        await world.advance(60)

        assert len(refusals(world)) == 1
        for script in company.scripts:
            assert sum(message.ephemeral for message in script.person.sees(company.group)) == 1


async def test_a_refused_delete_has_every_group_count_them(database_url):
    async with open_world(database_url, limits=Limits(deletes="shared"), ephemeral_budget="shared") as world:
        world.sandbox.inject(Fault("flood", method="deleteEphemeralMessage", retry_after=1))
        await play_for(world, 10)

        await play_for(world, 90, seed=1)

        assert (refusals(world), await learned(world)) == (["deleteEphemeralMessage"], {"deletes": False})

import json
import subprocess
import sys

from bot.storage.embedded import Cluster
from tests.support.audit import audit, check_moves, totals_on
from tests.support.crowd import Crowd, together
from tests.support.processes import open_host


def replayed(records):
    command = [sys.executable, "-m", "bot", "replay", "-", "--json"]
    return json.loads(
        subprocess.run(command, input=records, capture_output=True, text=True, check=True).stdout
    )


async def test_a_match_outlives_a_kill_and_a_move_from_the_embedded_postgres_to_another(empty_database_url):
    async with open_host(None) as host:
        bot, crowd = await host.start(), Crowd(host.sandbox)
        cluster = Cluster(host.data_dir)
        host.database_url = cluster.url()
        table = await crowd.table().open()
        await table.play_moves(5)

        orphan = cluster.postmaster()
        await bot.kill()
        bot = await host.start()
        await table.play_moves(5)
        assert cluster.postmaster() == orphan

        await host.command("backup", "mid-match.backup")
        assert await check_moves(host, crowd) == []
        assert await bot.terminate() == 0
        assert not cluster.is_running()

        host.database_url = host.settings["DATABASE_URL"] = empty_database_url
        await host.command("restore", "mid-match.backup")
        await host.start()
        await table.play()

        assert await audit(host, crowd) == []
        assert replayed((await host.command("export")).stdout)["totals"] == totals_on(table.final_sheet)


async def test_a_backup_taken_while_people_tap_holds_one_moment(host, crowd, empty_database_url):
    await host.start()
    tables = await crowd.open(3, target=1001)
    await together(table.play(until=lambda: len(crowd.taps) >= 6) for table in tables)
    backup = await host.launch("backup", "busy.backup")
    await together(table.play(until=lambda: backup.exit_code is not None) for table in tables)
    assert backup.exit_code == 0, backup.stderr
    moves = "SELECT match_id, deal_number, number, move FROM moves ORDER BY made_at"
    made = await host.sql(moves)

    host.database_url = host.settings["DATABASE_URL"] = empty_database_url
    await host.command("restore", "busy.backup")

    kept = await host.sql(moves)
    assert kept and set(kept) <= set(made)
    # A move commits together with the mark on its update, so one moment has both or neither.
    handled = {row[0] for row in await host.sql("SELECT update_id FROM inbox WHERE due_at IS NULL")}
    crowd_then = [tap for tap in crowd.taps if tap.update["update_id"] in handled]
    for table in tables:
        table.taps = [tap for tap in table.taps if tap in crowd_then]
    assert await check_moves(host, crowd) == []

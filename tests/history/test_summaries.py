"""The expected figures are counted here from the exported records, without the bot's queries."""

import json
import re
from collections import Counter
from datetime import timedelta

from bot.rules import Record, replay
from bot.services import chats

DAY = timedelta(days=1)


async def exported(club, person):
    file = (await club.tap(person, await club.ask(person, "/export"), "JSON")).document
    return [json.loads(line) for line in file.data.splitlines()]


async def skip(club, span):
    club.world.clock.move_to(club.world.clock.now() + span)
    await club.world.settle()


def runs_in(cards):
    """How many terzes and fifties a hand of eight holds."""
    rows = " ".join("".join("x" if rank + suit in cards else " " for rank in "789TJQKA") for suit in "SHDC")
    return sum(len(row) % 4 == 3 for row in rows.split()), sum(len(row) // 4 for row in rows.split())


def count(records, name):
    """The lines that /stats should show for matches in pairs."""
    figures, written, results, met = Counter(), [], "", {"partner": {}, "rival": {}}
    for record in records:
        names = [player["name"] for player in record["players"]]
        seat = names.index(name)
        results += "W" if record["winner"] == seat % 2 else "L"
        for other in set(range(len(names))) - {seat}:
            met["rival" if (other - seat) % 2 else "partner"].setdefault(names[other], []).append(results[-1])
        for deal, result in zip(record["deals"], replay(Record.from_json(record)).results, strict=True):
            own = [move[2:] for move in deal["moves"] if move.startswith(str(seat))]
            written.append(result.written[seat % 2])
            if any(move.startswith("trump") for move in own):
                figures.update(["declared", result.outcome])
            terzes, fifties = (
                runs_in(f"{deal['hands'][seat]} {deal['draws'][seat]}") if "declare" in own else (0, 0)
            )
            figures.update(terzes=terzes, fifties=fifties, bellas=sum("bella" in move for move in own))
    won, declared, made = results.count("W"), figures["declared"], figures["made"]
    streak = len(results) - len(results.rstrip(results[-1]))
    scores = {
        kind: {other: (seen.count("W"), seen.count("L")) for other, seen in people.items()}
        for kind, people in met.items()
    }
    lines = [
        f"Matches: {len(records)}\n",
        f"Won: {won} ({won / len(results):.0%}), lost: {len(results) - won}\n",
        f"Streak: {streak} {'win' if results[-1] == 'W' else 'loss'}",
        f"Best streak: {max(map(len, results.split('L')))} win" if won else "",
        f"Deals: {len(written)}\nPoints a deal: {round(sum(written) / len(written))}\n",
        f"Declared: {declared} ({declared / len(written):.0%} of deals)",
        f"Made: {made} ({made / (declared or 1):.0%}), baits: {figures['bait']}\n",
        f"Terzes: {figures['terzes']}, fifties: {figures['fifties']}\nBellas: {figures['bellas']}\n",
        f"Best deal: {max(written)}",
    ]
    return lines, scores, figures


async def test_stats_agree_with_a_count_of_the_exported_records(club):
    north, east, south, west = club.people
    seatings = [[north, east, south, west], [east, north, south, west], [south, west, east, north]]
    for seats in seatings * 2:
        await club.play(seats, target=501)
    await skip(club, 29 * DAY)
    for seats in seatings:
        await club.play(seats, target=501)
    await club.play([north, None, None, None], north, target=501)
    await club.play([north, east], mode="two")
    await skip(club, 2 * DAY)
    *among_people, with_computers, _ = await exported(club, north)

    page = await club.tap(north, await club.ask(north, "/stats"), "2 v 2")
    lines, scores, figures = count(among_people, "North")
    assert all(figures[kind] for kind in ("made", "bait", "terzes", "fifties", "bellas")), figures
    assert [line for line in lines if line not in page.text] == []
    best = max(won - lost for won, lost in scores["partner"].values() if won)
    name, won, lost = re.search(r"Best partner\n(\w+) — (\d+):(\d+)", page.text).groups()
    assert scores["partner"][name] == (int(won), int(lost)) and int(won) - int(lost) == best
    rivals = await club.tap(north, page, "All rivals")
    assert {n: (int(w), int(lo)) for n, w, lo in re.findall(r"(\w+) — (\d+):(\d+)", rivals.text)} == scores[
        "rival"
    ]

    recent = await club.tap(north, rivals, "‹ Back", "Last 30 days")
    assert [line for line in count(among_people[6:], "North")[0] if line not in recent.text] == []
    apart = await club.tap(north, recent, "With computers")
    assert [line for line in count([with_computers], "North")[0] if line not in apart.text] == []
    assert "Rating" not in apart.text


def table_on(page):
    """Newcomers stand under a heading of their own, with no place and no share."""
    settled, _, newcomers = page.text.partition("Under 5 matches")
    found = [(*line, False) for line in re.findall(r"\d+\. (.+) — \d+% \((\d+):(\d+)\)", settled)]
    found += [(*line, True) for line in re.findall(r"(.+) — (\d+):(\d+)", newcomers)]
    return {
        ", ".join(sorted(name.split(", "))): (int(won), int(lost), is_new)
        for name, won, lost, is_new in found
    }


def expected_table(records, size):
    """Players with a size of 1, and pairs with 2."""
    wins, played = Counter(), Counter()
    for record in records:
        for side in range(2):
            names = sorted(player["name"] for player in record["players"][side::2])
            for name in names if size == 1 else [", ".join(names)]:
                wins[name] += record["winner"] == side
                played[name] += 1
    return {name: (wins[name], played[name] - wins[name], played[name] < 5) for name in played}


async def test_top_counts_this_groups_players_and_pairs_and_nothing_from_elsewhere(club):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    fifth = world.sandbox.person("Fifth", "en")
    for _ in range(5):
        await club.play()
    await skip(club, 20 * DAY)
    await club.play([north, south, east, west])
    await club.play([north, east, south, fifth])
    await club.play([north, fifth, south, west], world.group(*club.people, fifth))
    *here, _ = await exported(club, north)

    players = await club.ask(north, "/top", group)

    assert not players.ephemeral and table_on(players) == expected_table(here, 1)
    *settled, newcomer = table_on(players).values()
    shares = [won / (won + lost) for won, lost, _ in settled]
    assert shares == sorted(shares, reverse=True) and newcomer[2]
    pairs = await club.tap(east, players, "Pairs", group=group)
    assert pairs.ephemeral and table_on(pairs) == expected_table(here, 2)
    assert table_on(await club.tap(east, pairs, "This month", group=group)) == expected_table(here[5:], 2)
    assert table_on(await club.tap(east, players, "With computers", group=group)) == {}


async def test_top_says_where_and_how_to_get_a_table(club):
    assert "/play@" in (await club.ask(club.north, "/top", club.group)).text
    assert "send /top there" in (await club.ask(club.north, "/top")).text


async def test_a_group_that_becomes_a_supergroup_keeps_one_table_and_one_history(club):
    newer = club.world.group(*club.people)
    await club.play()
    await club.play(chat=newer)
    await club.play(chat=newer)
    async with club.world.app.workshop.begin() as work:
        await chats.upgrade(work, club.group.id, newer.id)
        await work.commit()

    assert table_on(await club.ask(club.north, "/top", newer)) == expected_table(
        await exported(club, club.north), 1
    )
    page = await club.ask(club.north, "/history", newer)
    assert (
        "1 to 3 of 3" in (await club.tap(club.north, page, "Filters", "This group", "Show", group=newer)).text
    )

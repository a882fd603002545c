"""Tables and titles as the screens show them, and as counted from the exported records alone."""

import re
from collections import Counter
from datetime import datetime
from fractions import Fraction

STALE = "That button is out of date."
_LINE = """
INSERT INTO standings (chat_id, month, company, mode, player_id, partner_id, won, lost)
SELECT chats.id, :month, :company, 'two', players.id, players.id, :won, :lost FROM chats, players
WHERE chats.telegram_id = :chat AND players.telegram_id = :person"""


async def travel(world, moment):
    world.clock.move_to(datetime.fromisoformat(moment))
    await world.settle()


async def write_months(world, group, people, scores, company="people"):
    """Standings among two, with no matches behind them. `scores` has each person's won:lost by month."""
    for person in people:
        await world.send(person, "/stats", group)
    await world.sql("UPDATE chats SET language = 'en' WHERE telegram_id = :chat", chat=group.id)
    for month, lines in scores.items():
        for person, (won, lost) in zip(people, lines, strict=False):
            await world.sql(
                _LINE, chat=group.id, person=person.id, month=month, company=company, won=won, lost=lost
            )


async def exported(world, since="0", until="9"):
    """What `debertz export` prints for the matches that ended between these times in UTC."""
    records = [record.to_json() for record in await world.records()]
    return [record for record in records if since <= record["ended_at"] < until]


def counted(records, *, pairs=False):
    """Each line's place, wins and losses, for matches of one mode that were played out."""
    wins, played = Counter(), Counter()
    for record in records:
        sides = {"pairs": 2, "two": 2, "three": 3, "four": 4}[record["options"]["mode"]]
        for side in range(sides):
            names = sorted(player["name"] for player in record["players"] if player["seat"] % sides == side)
            for name in [", ".join(names)] if pairs else names:
                wins[name] += record["winner"] == side
                played[name] += 1
    merit = {name: (Fraction(wins[name], n), wins[name], -n) for name, n in played.items() if n >= 5}
    places = {name: 1 + sum(other > own for other in merit.values()) for name, own in merit.items()}
    return {name: (places.get(name), wins[name], played[name] - wins[name]) for name in played}


def first_in(table):
    return sorted(name for name, (place, _, _) in table.items() if place == 1)


def shown(page):
    placed, _, others = page.text.partition("Under 5 matches")
    found = [(int(n), *line) for n, *line in re.findall(r"(\d+)\. (.+) — \d+% \((\d+):(\d+)\)", placed)]
    found += [(None, *line) for line in re.findall(r"(.+) — (\d+):(\d+)", others)]
    return {_sorted(name): (place, int(won), int(lost)) for place, name, won, lost in found}


def crowned(page):
    return sorted(map(_sorted, re.findall(r"\d+\. (.+) — .* 👑", page.text)))


def announcements(group):
    return [message for message in group.messages if " is over\n" in message.text and message.from_bot]


def announced(message):
    """The champions, and the best pairs."""
    _, champions, *pairs = (part.splitlines()[1:-1] for part in message.text.split("\n\n"))
    return sorted(champions), sorted(_sorted(pair) for part in pairs for pair in part)


def on_the_roll(page):
    """The champions and the best pairs of each month."""
    entries = (part for part in page.text.split("\n\n") if re.match(r"\w+ \d{4}", part))
    return {
        re.match(r"\w+ \d{4}", entry)[0]: (
            sorted(re.search(r"👑 (.+) \(", entry)[1].split(", ")),
            sorted(map(_sorted, re.findall(r"🤝 (.+) \(", entry))),
        )
        for entry in entries
    }


def titles(records):
    return first_in(counted(records)), first_in(counted(records, pairs=True))


async def set_zone(club, admin, *labels, group=None):
    """Returns the page that asked to confirm."""
    group = group or club.group
    asking = await _browse_zones(club, admin, labels, group)
    text = asking.text
    await club.tap(admin, asking, "Yes, save", group=group)
    return text


async def page_of(club, admin, region, city):
    """The label whose range of letters has the city. The ranges shift with each release of tzdata."""
    cities = await _browse_zones(club, admin, ["All cities", region], club.group)
    ranges = [label for label in cities.labels if re.fullmatch(r"\w\w–\w\w", label)]
    return next(label for label in ranges if label[:2] <= city[:2] <= label[3:])


async def _browse_zones(club, admin, labels, group):
    menu = await club.ask(admin, "/debertz", group)
    return await club.tap(admin, menu, "Settings", "Group settings", "Time zone", *labels, group=group)


def _sorted(names):
    return ", ".join(sorted(names.split(", ")))

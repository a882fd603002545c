"""Scripted people, who know only what their own screens show."""

import random

YOUR_MOVE = "👉"
_PASS = ("Pass", "Пас")
_REMATCH = ("Rematch", "Реванш")


class Script:
    """Plays for one person at one table."""

    def __init__(self, person, group=None, topic=..., seed=0):
        self.person, self.group = person, group
        self._where = {} if topic is ... else {"topic": topic}
        self.random = random.Random(f"{seed} {person.name}")
        self._answered = None

    def panel(self):
        """The newest message with a hand, in the group or in the private chat."""
        in_group = self.person.newest_first(self.group, **self._where) if self.group else ()
        own = (message for message in in_group if message.ephemeral)
        for messages in (own, self.person.newest_first()):
            if found := next(filter(has_cards, messages), None):
                return found
        return None

    def question(self):
        """The panel, if it asks for a move that this person has not made yet."""
        panel = self.panel()
        is_open = panel and YOUR_MOVE in panel.text and _choices(panel) != self._answered
        return panel if is_open else None

    def choose(self, panel):
        green = [button for button in panel.buttons if button.style == "success"]
        passes = [button for button in panel.buttons if button.text in _PASS]
        if passes and self.random.random() < 0.7:
            return passes[0]
        answers = [button for button in green if not _is_card(button.text)]
        return self.random.choice(answers or green)

    def act(self):
        """Taps, if there is something to decide, and returns the tap."""
        if panel := self.question():
            self.set_aside(panel)
            return self.person.tap(panel, self.choose(panel))
        return None

    def set_aside(self, panel):
        """Its question is no longer taken as open."""
        self._answered = _choices(panel)

    def final_sheet(self):
        messages = self.person.newest_first(self.group, **self._where)
        return next((m for m in messages if not m.ephemeral and set(m.labels) & set(_REMATCH)), None)


async def seat(world, people, group, command="/play 101", **where):
    """Opens a table in English and seats people in seat order. Returns their scripts."""
    await world.send(people[0], command, group, **where)
    for number, person in enumerate(people):
        lobby = await world.until(lambda: people[0].find("Join", group, **where))
        joins = [button for button in lobby.buttons if button.text.startswith("Join")]
        await world.tap(person, lobby, joins[number % len(joins)])
    return [Script(person, group, **where) for person in people]


async def start_match(world, people, group, command="/play 101", options=(), **where):
    """`options` are the labels to tap on the way through the options, ending with Done."""
    scripts = await seat(world, people, group, command, **where)
    for label in [*(["Options", *options] if options else []), "Start"]:
        await world.press(people[0], label, group, **where)
    return scripts


async def next_question(world, scripts):
    """Waits until one of the people is asked for a move, and returns their script."""
    return await world.until(lambda: next((script for script in scripts if script.question()), None))


async def play_until(world, scripts, condition, think=0.01):
    """Everyone plays on until the condition has a true value, which is returned."""
    for _ in range(5000):
        await world.until(lambda: condition() or any(script.question() for script in scripts))
        if value := condition():
            return value
        await world.advance(think)
        for script in scripts:
            if tap := script.act():
                await world.answer_to(tap)
                break
    raise AssertionError("the match goes on and on")


async def play_out(world, scripts, think=0.01):
    """Plays to the end of the match, and returns the final sheet."""
    earlier = scripts[0].final_sheet()
    return await play_until(
        world, scripts, lambda: (sheet := scripts[0].final_sheet()) != earlier and sheet, think
    )


def has_cards(message):
    return any(_is_card(label) for label in message.labels)


def _is_card(label):
    return len(label) in range(2, 5) and label[-1] in "♠♥♦♣"


def _choices(panel):
    return [(button.data, button.style) for button in panel.buttons]

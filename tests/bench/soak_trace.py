"""What led up to a time-out in the soak, since a run that fails can seldom be repeated."""

from datetime import timedelta

from tests.support.audit import match_of

_BEFORE = timedelta(seconds=120)
_MOST_EVENTS = 60


def trace(sandbox, crowd, disturbances, turn, ran_out_at):
    """The public calls at that table, those to the person, their moves, and what was done to the bot."""
    table = next(table for table in crowd.tables if match_of(table) == turn.match)
    events = [(start, f"!! {what}, until {end:%X}") for what, start, end in disturbances]
    events += [(tap.time, f"-> {tap.data}") for tap in table.taps if tap.user_id == turn.person]
    for call in sandbox.calls:
        if call.receiver_id == turn.person or (call.chat_id == table.group.id and not call.receiver_id):
            events.append((call.time, _told(call)))
    recent = sorted(event for event in events if ran_out_at - _BEFORE <= event[0] <= ran_out_at)
    lines = (f"  {at:%X}.{at.microsecond // 1000:03} {what}" for at, what in recent[-_MOST_EVENTS:])
    return "\n".join([f"Before {turn} ran out at {ran_out_at:%X}:", *lines])


def _told(call):
    sent = call.message and (call.message.ephemeral_id or call.message.message_id)
    number = sent or call.params.get("ephemeral_message_id") or call.params.get("message_id")
    return f"{call.method} {call.fault or call.status} #{number} {call.text[-70:]!r}"

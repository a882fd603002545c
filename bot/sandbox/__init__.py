"""A local Bot API server that stands in for Telegram, in the tests and in the demo."""

from bot.sandbox.calls import Call
from bot.sandbox.errors import ApiError
from bot.sandbox.faults import Fault
from bot.sandbox.groups import Group
from bot.sandbox.limits import Limits
from bot.sandbox.messages import Answer, Button, Change, File, Message, Tap
from bot.sandbox.people import Person
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.world import Behaviour

__all__ = [
    "Answer",
    "ApiError",
    "Behaviour",
    "Button",
    "Call",
    "Change",
    "Fault",
    "File",
    "Group",
    "Limits",
    "Message",
    "Person",
    "Sandbox",
    "Tap",
]

"""The frames that the page sends. Anything else closes the socket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.views.app import Act, Farewell, TurnedAway
from bot.views.table import Phrase

Number = Annotated[int, Field(ge=0, lt=2**31)]


class _Frame(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, hide_input_in_errors=True)


class Hello(_Frame):
    type: Literal["hello"]
    launch: str = Field(repr=False)
    table: str | None = None


class Ping(_Frame):
    type: Literal["ping"]
    seen: Number
    active: bool


class _Request(_Frame):
    id: Number


class MakeMove(_Request):
    type: Literal["move"]
    deal: Number
    step: Number
    move: str


class Choose(_Request):
    type: Literal["choose"]
    deal: Number
    step: Number
    card: str | None


class DoAct(_Request):
    type: Literal["act"]
    act: Act


class Say(_Request):
    type: Literal["say"]
    phrase: Phrase


class ChangeSetting(_Request):
    type: Literal["set"]
    name: str
    value: str | bool | None


class AskOfMatch(_Request):
    type: Literal["hint", "score", "review"]


class AskOfDeal(_Request):
    type: Literal["sheet", "replay"]
    deal: Number


Request: TypeAlias = MakeMove | Choose | DoAct | Say | ChangeSetting | AskOfMatch | AskOfDeal
Frame: TypeAlias = Hello | Ping | Request

_FRAME: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])


def parse(text: str) -> Frame:
    try:
        return _FRAME.validate_json(text)
    except ValidationError:
        raise TurnedAway(Farewell.BAD_FRAME) from None

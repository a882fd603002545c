import hmac
import json
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlencode

import pytest
from aiogram.utils.web_app import check_webapp_signature

from bot.views.app import TurnedAway
from bot.web import launch

TOKEN, NOW = "1000:token", datetime(2027, 1, 1, tzinfo=UTC)
USER = json.dumps({"id": 7, "first_name": "Оля & <b>", "last_name": "50%+", "language_code": "uk"})


def signed(token=TOKEN, age=timedelta(), **changes):
    fields = {"user": USER, "auth_date": int((NOW - age).timestamp()), "signature": "c2ln"} | changes
    fields = {name: value for name, value in fields.items() if value is not None}
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    return urlencode(fields | {"hash": hmac.new(secret, text.encode(), "sha256").hexdigest()})


def altered(**changes):
    return urlencode(dict(parse_qsl(signed())) | changes)


def test_data_that_aiogram_takes_for_telegrams_names_its_person():
    data = signed(start_param="t1_abc", age=timedelta(hours=47))
    assert check_webapp_signature(TOKEN, data)
    assert launch.check(data, TOKEN, NOW) == ((7, "Оля & <b> 50%+", "uk"), "t1_abc")


def test_an_empty_value_is_signed_too():
    assert launch.check(signed(start_param=""), TOKEN, NOW).start_param is None


@pytest.mark.parametrize(
    ("data", "farewell"),
    [
        ("", "launch"),
        ("%%%&&&===\ud800", "launch"),
        (signed(token="2000:another"), "launch"),
        (altered(user=USER.replace("7", "8")), "launch"),
        (altered(start_param="t1_abc"), "launch"),
        (altered(signature="b3RoZXI"), "launch"),
        (altered(hash="ёж"), "launch"),
        (signed() + "&hash=0", "launch"),
        ("hash=0&" + signed(), "launch"),
        (signed(user=None), "launch"),
        (signed(user='{"id": "me"}'), "launch"),
        (signed(user='{"id": 9999999999999999999}'), "launch"),
        (signed(auth_date=None), "launch"),
        (signed(age=timedelta(hours=49)), "expired"),
        (signed(age=timedelta(hours=-2)), "expired"),
    ],
    ids=lambda value: value if value in ("launch", "expired") else "",
)
def test_anything_else_is_turned_away(data, farewell):
    with pytest.raises(TurnedAway) as turned:
        launch.check(data, TOKEN, NOW)
    assert turned.value.farewell == farewell

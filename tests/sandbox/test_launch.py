import pytest
from aiogram.types import InlineKeyboardButton, WebAppInfo
from aiogram.utils.web_app import check_webapp_signature, safe_parse_webapp_init_data

from tests.sandbox.support import refused, row


@pytest.mark.parametrize("start_param", [None, "t1_abc"])
def test_launch_data_passes_aiograms_check_for_this_bot_alone(sandbox, time, start_param):
    person = sandbox.person('Схід & "Co" + 100% 🃏/=', "uk")
    launch = sandbox.launch_data(person, start_param)
    data = safe_parse_webapp_init_data(sandbox.token, launch)
    assert (data.user.id, data.user.first_name, data.user.language_code) == (person.id, person.name, "uk")
    assert (data.start_param, data.auth_date) == (start_param, time.now)
    assert not check_webapp_signature("1:another", launch)


async def test_a_web_app_button_needs_https_but_for_loopback(bot, sandbox):
    person = sandbox.person(started=True)

    def opening(url):
        return row(InlineKeyboardButton(text="Open", web_app=WebAppInfo(url=url)))

    await bot.send_message(person.id, "Text", reply_markup=opening("http://127.0.0.1:1/app"))
    with refused("Only HTTPS links"):
        await bot.send_message(person.id, "Text", reply_markup=opening("http://example.org/app"))

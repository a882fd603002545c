import socket

from bot.cli.serving import _port_for_app


def test_the_app_gets_the_same_port_at_each_start_although_the_next_one_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        chat_port = taken.getsockname()[1] - 1
        assert _port_for_app(chat_port) == _port_for_app(chat_port) > chat_port + 1


def test_the_app_gets_some_port_when_none_follows_the_chats():
    assert 0 < _port_for_app(65535) <= 65535

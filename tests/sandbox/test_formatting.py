import pytest

from bot.sandbox import ApiError
from bot.sandbox.formatting import finish, parse_html

NORTH = {"id": 7, "is_bot": False, "first_name": "North"}


def parsed(source):
    return finish(*parse_html(source, {7: NORTH}))


def test_offsets_count_utf16_units_of_the_trimmed_text():
    text, entities = parsed("\n 🃏 <b>A<i>♠ </i></b>\n")
    assert text == "🃏 A♠"
    assert entities == (
        {"type": "bold", "offset": 3, "length": 2},
        {"type": "italic", "offset": 4, "length": 1},
    )


@pytest.mark.parametrize(
    ("source", "entity"),
    [
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": NORTH}),
        ("<a href='https://t.me/?a&amp;b'>x</a>", {"type": "text_link", "url": "https://t.me/?a&b"}),
        (
            '<tg-time unix="99" format="r">x</tg-time>',
            {"type": "date_time", "unix_time": 99, "date_time_format": "r"},
        ),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ('<pre><code class="language-text">x</code></pre>', {"type": "pre"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
    ],
)
def test_a_tag_becomes_its_entity(source, entity):
    assert parsed(source) == ("x", ({**entity, "offset": 0, "length": 1},))


def test_only_telegrams_character_references_are_decoded():
    assert parsed("&lt;b&gt;&amp;lt;&#x27;&#9829; & &nbsp; >") == ("<b>&lt;'♥ & &nbsp; >", ())


def test_commands_are_marked_outside_code():
    _, entities = parsed("1/2 <code>/no</code> /play@debertz_bot")
    assert [e for e in entities if e["type"] == "bot_command"] == [
        {"type": "bot_command", "offset": 8, "length": 17}
    ]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("я < 3", 'Unsupported start tag "" at byte offset 3'),
        ("<br>", 'Unsupported start tag "br"'),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<b><i>x</b></i>", "Unmatched end tag"),
        ("x</b>", "Unexpected end tag"),
        ("<b x", "Unclosed start tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="9" format="rt">x</tg-time>', "Invalid date"),
    ],
)
def test_broken_html_is_refused(source, reason):
    with pytest.raises(ApiError, match=f"Bad Request: can't parse entities: .*{reason}"):
        parsed(source)

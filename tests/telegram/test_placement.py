from tests.support.players import play_until


async def test_a_panel_follows_the_new_board_down_the_chat_and_the_old_one_goes(match):
    script, group = match.scripts[0], match.group

    await play_until(
        match.world, match.scripts, lambda: "Deal 2" in script.person.find("My cards", group).text
    )

    *_, sheet, board, panel = script.person.sees(group)
    assert ("Deal 1" in sheet.text, "Deal 2" in board.text, panel) == (True, True, script.panel())
    assert sum(message.ephemeral for message in script.person.sees(group)) == 1

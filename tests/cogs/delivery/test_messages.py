"""How many messages a table leaves, where they stand, and what is drawn in them."""

import io

import discord
import pytest
from PIL import Image

from cogs.table.messages.public import LULL
from engine.cards import DECK
from images import emoji
from tests.support.club import Seen, control, controls, labels


def posts(club, channel):
    return club.requests("POST", f"/channels/{channel.id}/messages")


async def test_an_evening_is_one_message_one_silent_dm_and_one_panel_each(club):
    party = await club.party(3)
    await party.sit("pinshi")
    table = party.message.id
    for _ in range(5):
        await party[0].press(party.message, "start")
        await party.finish("panel")
    assert "total" in party.message.alt
    assert [(len(it.dms), len(it.private)) for it in party] == [(1, 1)] * 3
    assert all(it.dm.flags.silent and labels(it.dm) == ["Play here"] for it in party)
    await party[0].slash("table close")
    assert [it.id for it in party.public] == [table]
    assert posts(club, party.channel) == []
    assert not any(labels(it.dm) + labels(it.panel) for it in party)


async def test_short_deals_by_the_panel_soon_cost_no_counted_request(club):
    party = await club.party(3)
    await party.sit("pinshi")
    edits = []
    for _ in range(4):
        await party[0].press(party.message, "start")
        await party.finish("panel")
        edits.append(len(club.requests("PATCH", "/channels/")))
    assert edits[0] < edits[1] == edits[3]
    assert not party[1].dm.alt
    await party[0].press(party.message, "start")
    await party.press_move()
    await party.press_move()
    await party[1].press(party[1].dm, "Play here")
    assert party[1].dm.alt == party[1].panel.alt != ""


async def test_when_all_play_by_dm_moves_share_an_edit_but_a_result_is_prompt(club):
    party = await club.party()
    await party.admin.slash("admin set", turn_seconds=600)
    await party.start("redten")
    for _ in party:
        await party.press_move("dm")
    for _ in range(4):
        await club.env.advance_time(240)
        await party.press_move("dm")
    await club.env.advance_time(LULL)
    shown, path = party.message.alt, f"/channels/{party.channel.id}/"
    edits = len(club.requests("PATCH", path))
    for _ in range(3):
        await party.press_move("dm")
    assert party.message.alt == shown
    await club.env.advance_time(LULL)
    assert party.message.alt != shown
    assert len(club.requests("PATCH", path)) == edits + 1
    await party.finish("dm")
    assert control(party.message, "start")


async def test_a_buried_table_is_reposted_at_a_deal_or_a_result_with_the_panels_below(club):
    party = await club.party(2)
    ann, bo = party
    await party.start("pinshi")
    old = party.message.id
    await bo.member.send(party.channel, "good luck")
    await party.press_move()
    assert party.channel.history()[0].id == old
    await party.finish("panel")
    chat, table = [it for it in party.channel.history() if not it.flags.ephemeral]
    assert (chat.content, "Next deal" in labels(table)) == ("good luck", True)
    assert all([it.id > table.id for it in person.private] == [True] for person in party)
    await ann.press(table, "Next deal")
    assert len(posts(club, party.channel)) == 1


async def test_an_older_panel_is_retired_and_a_move_by_dm_refreshes_the_panel(club):
    party = await club.party()
    ann = party[0]
    await party.start("redten")
    for _ in range(3):
        await ann.press(party.message, "My hand")
    (panel,) = ann.private
    assert panel.accent
    await ann.press(ann.dm, "move")
    assert not ann.panel.accent


async def test_a_parked_dm_takes_over_when_the_panel_can_no_longer_be_written(club):
    party = await club.party()
    await party.admin.slash("admin set", turn_seconds=600)
    await party.start("redten")
    await party.finish("panel")
    assert labels(party[1].dm) == ["Play here"]
    await club.env.advance_time(15 * 60)
    await party[0].press(party.message, "Next deal")
    assert control(party[1].dm, "move")


async def test_a_message_that_discord_will_not_edit_is_replaced(club):
    party = await club.party(2)
    await party.sit("pinshi")
    classic = discord.ui.View(timeout=None)
    classic.add_item(discord.ui.Button(label="Deal", custom_id="start:1:0"))
    classic.stop()
    channel = club.bot.get_channel(party.channel.id)
    club.env.backend.delete_message(channel.id, party.message.id)
    old = await channel.send("**Pin Shi**", view=classic)
    club.sql("UPDATE messages SET message = ?", old.id)
    await club.restart()
    await party[0].press(party.message, "Deal")
    assert party.message.id != old.id
    assert "Banker" in party.message.alt


async def test_card_emojis_are_uploaded_once_and_lead_buttons_and_options(club):
    party = await club.party()
    await club.restart()
    assert len(club.requests("POST", "/emojis")) == len(DECK)
    await party.start("redten")
    await party.ready()
    leader, lowest = party.mover, party.deal.view(party.deal.turn).plays[0].cards[0]
    button, *_ = controls(leader.panel)
    menu = next(it for it in controls(leader.panel) if hasattr(it, "options"))
    assert button.emoji.name == f"card_{lowest.code}_1"
    assert menu.options[0].emoji.name == button.emoji.name
    assert "<:card_" in Seen((await leader.slash("redten hint")).response).raw


def test_an_emoji_fits_discords_limits():
    pngs = {emoji.card(card) for card in DECK}
    assert len(pngs) == len(DECK)
    assert all(Image.open(io.BytesIO(it)).size == (128, 128) and len(it) < 2**18 for it in pngs)


@pytest.mark.parametrize(("status", "uploaded_later"), [(403, 0), (503, len(DECK))])
async def test_until_there_are_emojis_text_stands_in(club, status, uploaded_later):
    club.env.backend.application_emojis.clear()
    club.env.inject_error("POST", "/applications/*/emojis", status=status)
    await club.restart()
    (ann,) = await club.party(1)
    assert "`3♥\ufe0e`" in Seen((await ann.slash("rules", game="redten")).response).raw
    await club.env.advance_time(61)
    assert len(club.env.backend.application_emojis) == uploaded_later


async def test_an_emoji_that_discord_refuses_gives_way_to_text(club):
    party = await club.party()
    await party.start("redten")
    for person in party[:3]:
        await person.slash("redten ready")
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, message="Invalid emoji")
    await party[3].slash("redten ready")
    await party.mover.slash("table hand")
    assert control(party.mover.panel, "move").emoji is None


@pytest.mark.parametrize(
    ("locale", "beside"),
    [("en-US", " in a"), ("zh-TW", "（找人玩）"), ("zh-CN", "（找人玩）")],
)
async def test_help_mentions_commands_that_can_be_tapped(club, locale, beside):
    (ann,) = await club.party(1, locale=locale)
    await club.restart()
    (play,) = [it for it in await club.bot.tree.fetch_commands() if it.name == "play"]
    text = Seen((await ann.user.slash("help")).response).raw
    assert f"</play:{play.id}>{beside}" in text
    assert "`/" not in text


async def test_after_a_refusal_the_emojis_are_looked_up_and_come_back(club):
    party = await club.party()
    await party.admin.slash("admin set", turn_seconds=600)
    await party.start("redten")
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, message="Invalid emoji")
    await party.ready()
    club.env.backend.application_emojis.popitem()
    await club.env.advance_time(61)
    await party.mover.slash("table hand")
    assert len(club.env.backend.application_emojis) == len(DECK)
    assert control(party.mover.panel, "move").emoji.name.startswith("card_")

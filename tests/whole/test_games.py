"""Whole deals through discord.py's own dispatch."""

import io
from contextlib import AsyncExitStack

import pytest
import simcord
from PIL import Image

from bot.app import create_bot
from cogs.table.messages.public import LULL
from engine.cards import symbols
from images.canvas import signed
from tests.support.cards import needs_shared
from tests.support.club import control, labels, said
from tests.support.limits import check_specification

GAMES = ["redten", "pinshi"]


def assert_settled(party):
    done = party.table.last
    result = party.table.game.settle(done.record().end())
    expected = [
        1000 + gain + prize for gain, prize in zip(result.gains, result.prizes, strict=True)
    ]
    assert [person.balance for person in party] == expected
    assert all(signed(balance - 1000) in party.message.alt for balance in expected)
    assert labels(party.message)[0] == "Next deal"


@pytest.mark.both_databases
async def test_several_tables_of_both_games_by_slash_commands(club):
    far = club.env.create_guild("Far", shard_id=1)
    parties = [
        await club.party(),
        await club.party(guild=far),
        await club.party(6),
        await club.party(2, channel=await club.thread()),
    ]
    for party, game in zip(parties, ["redten", "redten", "pinshi", "pinshi"], strict=True):
        await party.start(game)
    for seat, person in enumerate(parties[0]):
        hand = symbols(parties[0].deal.hands[seat])
        assert hand in person.dm.alt
        assert hand in person.dm.attachments[0].description
        assert Image.open(io.BytesIO(club.picture(person.dm))).size == (720, 640)
        assert all(hand not in message.text + message.alt for message in parties[0].public)
    assert len({club.picture(person.dm) for person in parties[0]}) == 4
    while live := [party for party in parties if party.live]:
        for party in live:
            await party.type_move()
    for party in parties:
        assert_settled(party)
    assert club.sql("SELECT * FROM holds") == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("where", ["panel", "dm"])
async def test_two_deals_by_buttons_alone(club, game, where):
    party = await club.party()
    await party[0].slash(f"{game} open")
    for person in party[1:]:
        await person.press(party.message, "Join")
    await party[2].press(party.message, "Deal")
    await party.finish(where)
    assert_settled(party)
    for person in party:
        assert getattr(person, where).text.startswith("## You")
    await party[1].press(getattr(party[1], where), "Next deal")
    await party.finish(where)
    for seat, person in zip(party.table.seats, party, strict=True):
        ((rewards,),) = club.sql("SELECT sum(reward) FROM players WHERE name = ?", seat.name)
        assert seat.score == person.balance - 1000 - rewards
        assert f"total {signed(seat.score)}" in party.message.alt
    assert len(party.public) == 1
    assert [(len(it.dms), len(it.private)) for it in party] == [(1, where == "panel")] * 4


async def test_typed_commands_work_in_a_dm(club):
    party = await club.party(2)
    await party.sit("pinshi")
    await party[0].user.slash("table start")
    await party.mover.user.slash("pinshi bet", amount="２０")
    for person in party:
        assert (await person.user.slash("pinshi show")).ephemeral
    assert_settled(party)
    assert "server's channel" in said(await party[0].user.slash("chips daily"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.both_databases
async def test_one_person_plays_computers_after_one_press(club, game):
    party = await club.party(1)
    await party[0].slash(f"{game} open")
    await party[0].press(party.message, "Deal with computers")
    assert "Computer 3" in party.message.alt
    await party.finish("panel")
    done = party.table.last
    assert not done.practice
    assert party[0].balance == 1000 + done.players[0].gain + done.players[0].prize
    assert "Computer" not in await party[0].says("chips top")


async def test_the_first_out_leads_the_next_deal_unless_they_left(club):
    party = await club.party()
    await party.start("redten")
    await party.finish("panel")
    first = party.table.last.record().end().order[0]
    await party[0].slash("table start")
    assert party.deal.turn == party.deal.leader == first
    await party.finish("panel")
    first = party.table.last.record().end().order[0]
    await party[first].slash("table leave")
    await party.admin.slash("table join")
    await party.admin.slash("table start")
    assert party.deal.leader is None


async def test_a_game_outlives_its_tokens_and_an_old_table_message(club):
    party = await club.party()
    await party.admin.slash("admin set", turn_seconds=600)
    await party.start("redten")
    for _ in range(9):
        await club.env.advance_time(500)
        await party.press_move("dm")
    old = party.message
    club.env.inject_error(
        "PATCH", f"/channels/*/messages/{old.id}", status=400, code=30046, times=None
    )
    await party.press_move("dm")
    await club.env.advance_time(LULL)
    assert party.message.id != old.id
    await party.finish("dm")
    assert_settled(party)


@needs_shared
@pytest.mark.parametrize("locale", ["en-US", "zh-TW", "zh-CN"])
async def test_every_request_fits_discords_specification(club, locale):
    red, pin = await club.party(locale=locale), await club.party(6, locale=locale)
    await red.start("redten")
    await club.env.advance_time(16)
    for _ in range(6):
        await red.type_move()
    await red.mover.slash("redten hint")
    for person in red:
        await person.press(person.dm, "hand")
    await red.finish("dm")
    await pin.start("pinshi")
    bettor = pin.mover
    form = await bettor.press(bettor.panel, "amount")
    await bettor.member.submit_modal(form, {"amount": "10"})
    await pin.finish("panel")
    for command in ["help", "prefs", "stats", "pinshi jackpot", "privacy export", "deal list"]:
        await red[0].slash(command)
    for command in ["balance", "daily", "relief", "top", "ranks", "history"]:
        await red[0].slash(f"chips {command}")
    for deal, game in enumerate(GAMES, start=1):
        await red[0].slash("rules", game=game)
        await red[0].completes("deal view", "id")
        await red[0].slash("deal view", id=str(deal))
        assert not control(red[0].panel, "replay").disabled
        await red[0].press(red[0].panel, "replay")
    await red[0].more("seal")
    await red.admin.slash("admin settings")
    await red.admin.slash("admin close")
    await pin[0].more("manage")
    await pin[0].press(pin[0].panel, f"manage:{pin.table.id}:stake")
    await pin[1].slash("redten solo")
    await pin[2].slash("pinshi open", thread=True, deals=2, stake=20)
    await pin[2].slash("table leave")
    check_specification(club.env.http_requests)


async def test_the_client_also_runs_in_simcord_as_it_comes():
    """Other programs' tests let simcord replace the whole transport."""
    bot = create_bot()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)
        env = await stack.enter_async_context(simcord.run(bot, shard_count=1))
        guild = env.create_guild()
        channel, ann = guild.create_text_channel("cards"), guild.add_member(env.create_user("Ann"))
        panel = (await ann.slash(channel, "redten solo")).response.message
        assert control(panel, "more")
        assert await ann.autocomplete(channel, "deal view", "id", "") == []

"""The demo, in a real browser: as its own process, and in ours where a test needs the bot."""

import asyncio
import json
import logging
import os
import re
import time
from types import SimpleNamespace

import aiohttp
import discord
import pytest
import pytest_asyncio
from playwright.async_api import expect
from yarl import URL

from bot.base.clock import monotonic, now
from bot.base.trouble import Trouble
from bot.demo import commands, simulator, words
from bot.demo.server import serving
from bot.demo.world import open_world
from bot.store.servers import guilds
from bot.tables import automatic
from bot.texts import Say
from bot.transport.failures import Failure
from engine.cards import DECK
from tests.support import chance
from tests.support.club import dealing
from tests.support.demo import (
    BRIEFLY,
    BROWSER,
    MOVES,
    NEXT_DEAL,
    PANEL,
    PATIENCE,
    PHONE,
    chromium,
    drawn,
    enter,
    play_to_the_result,
    running,
    visiting,
)
from tests.support.wire import until

# One loop, so that one browser serves every test.
pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=PATIENCE)
LOOK = {"do": "look", "number": 0, "person": 0, "language": None, "browser": ["en"]}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if BROWSER is None:
        assert not os.environ.get("CI"), "CI must install a browser"
        pytest.skip("no Chromium or Chrome on the PATH")
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def demo(tmp_path, caplog, monkeypatch):
    # A test presses one button after another as fast as a finger taps twice.
    monkeypatch.setattr("cogs.interactions.taps.DOUBLE_TAP", (0, -1))
    with chance.shuffles(0):
        async with (
            open_world(tmp_path / "demo.db", pace=0.02) as world,
            serving(world, 0, None) as address,
        ):
            yield SimpleNamespace(world=world, address=address, url=URL(address), patch=monkeypatch)
    assert not [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, demo):
    async with visiting(browser, demo.address) as page:
        yield page


def last(page):
    return page.locator("article").last


def offers(page):
    return page.locator("#picker .option")


def moves_made(demo):
    (table,) = demo.world.bot.open_tables.all
    return [action for action in table.live.deal.actions if action.do == "play"]


async def choose(page, name):
    await page.locator(".entry", has_text=name).click()
    await drawn(page)


async def deal_in(page, demo):
    """The visitor leads, with a straight and no red ten. From then on, the computers sit still."""
    symbols = "3♥ 4♠ 5♠ 6♠ 7♠ 7♣ 9♠ 9♣ J♠ Q♠ K♠ A♠ 2♠"
    first = [card for card in DECK if card.symbol in symbols.split()]
    rest = [card for card in DECK if card not in first]
    with dealing([tuple(it) for it in (first, rest[0::3], rest[1::3], rest[2::3])]):
        await enter(page, "/redten open")
        await page.get_by_role("button", name="Deal with computers").first.click()
        await expect(last(page)).to_contain_text("You lead")
    demo.world.bot.open_tables._pace = 1000
    demo.patch.setattr(automatic, "_due", lambda *_: None)  # Or they would ignore the pace.
    await drawn(page)


async def test_a_skip_moves_every_clock_and_the_pages_countdowns(page, demo):
    await enter(page, "/admin set turn_seconds:600")
    await deal_in(page, demo)
    countdown = last(page).locator("time[data-until]")
    await expect(countdown).to_have_text("in 10 minutes")
    before = now(), monotonic()
    await choose(page, "3 minutes")
    await expect(countdown).to_have_text("in 7 minutes", timeout=BRIEFLY)
    assert 180 <= monotonic() - before[1] < 210
    assert now() - before[0] == pytest.approx(monotonic() - before[1], abs=1)
    assert moves_made(demo) == []


async def test_a_skip_to_the_morning_lets_all_happen_in_its_turn(page, demo):
    bot, late = demo.world.bot, []

    async def work_on_threads():
        for work in (asyncio.to_thread, bot.database.read, bot.database.browse):
            due = monotonic() + 7
            await asyncio.sleep(7)
            await work(lambda *_: time.sleep(0.05))
            late.append(monotonic() - due)

    await enter(page, "/admin set time_zone:Asia/Taipei")
    await enter(page, "/chips daily")
    await deal_in(page, demo)
    bot.open_tables._pace, working = 1, asyncio.create_task(work_on_threads())
    await demo.world.skip("morning")
    await working
    assert max(late) < 20
    assert (now() + 8 * 3600) % 86_400 == pytest.approx(9 * 3600, abs=20)
    assert not bot.open_tables.all
    assert await bot.database.read(lambda tx: tx.all("SELECT status FROM deals")) == [("settled",)]
    await enter(page, "/chips daily")
    await expect(last(page)).to_contain_text("500")


async def test_a_skip_hangs_up_on_no_page(demo):
    reader, writer = await asyncio.open_connection(demo.url.host, demo.url.port)
    for _ in range(2):
        await demo.world.skip("hour")
    writer.write(f"GET {demo.url.path} HTTP/1.1\r\nHost: {demo.url.authority}\r\n\r\n".encode())
    assert b"200 OK" in await reader.readline()
    writer.close()


async def test_the_first_channel_is_the_clubs_and_an_admin_can_choose_another(page, demo):
    async def club_channel():
        rules = await demo.world.bot.database.read(lambda tx: guilds.rules(tx, demo.world.guild.id))
        return demo.world.bot.get_channel(rules.club_channel).name

    await enter(page, "/redten open thread:True")
    assert await club_channel() == "cards"
    await page.fill("#line", "/admin set club_channel:")
    await expect(offers(page)).to_have_count(2)
    await enter(page, "/admin set club_channel:#high-stakes")
    assert await club_channel() == "high-stakes"


async def test_a_visitor_plays_a_deal_of_each_game_and_keeps_the_record(browser, database):
    with running("--language", "en", pace=0.02) as address:
        async with visiting(browser, address, locale="zh-TW") as page:
            await expect(page.locator(".welcome")).to_contain_text("imitates Discord")
            await page.get_by_role("button", name="Play solo").click()
            await asyncio.sleep(0.6)  # Any sooner would be a double tap.
            await last(page).get_by_role("button", name="Dandong Red Ten").click()
            await play_to_the_result(page)
            await expect(last(page)).to_contain_text(re.compile("leads? next"))
            await expect(page.locator(NEXT_DEAL)).to_be_in_viewport()
            await expect(last(page).locator(".picture").last).not_to_have_js_property(
                "naturalWidth", 0
            )

            await choose(page, "Pin Shi")
            await play_to_the_result(page)
            await expect(page.locator("#log")).to_contain_text("Next banker")

            await choose(page, "Grab the Bank")
            await play_to_the_result(page)
            await expect(last(page).locator(".picture").last).to_have_attribute(
                "alt", re.compile("×")
            )

            await enter(page, "/privacy export")
            async with page.expect_download() as started:
                await last(page).locator(".file").click()
            assert "pinshi" in (await (await started.value).path()).read_text("utf-8")
    assert not database.exists()


async def test_it_opens_on_the_club_which_leads_to_a_lesson(browser, demo):
    async with visiting(browser, demo.address, viewport=PHONE) as page:
        await expect(page.get_by_role("button", name="Play with people")).to_be_in_viewport()
        await page.get_by_role("button", name="Learn").click()
        await page.get_by_role("button", name="Learn Dandong").click()
        await expect(last(page)).to_contain_text("play your straight")


async def test_a_chinese_phone_gets_a_chinese_deal_that_fits(browser, demo):
    say, phone = Say("zh-TW"), {"viewport": PHONE, "locale": "zh-HK", "has_touch": True}
    async with visiting(browser, demo.address, **phone) as page:
        await page.get_by_role("button", name=say("button-solo")).tap()
        await last(page).get_by_role("button", name=say("game-redten")).tap()
        await expect(page.locator(MOVES).first).to_be_in_viewport(ratio=1)
        await expect(last(page).locator(".picture").last).to_be_in_viewport(ratio=0.99)
        await play_to_the_result(page, lambda move: move.tap(timeout=BRIEFLY))
        await expect(page.locator(NEXT_DEAL)).to_have_text(say("button-next"))

        await page.fill("#line", "/籌碼 餘")
        await offers(page).filter(has_text="/籌碼 餘額").tap()
        await offers(page).filter(has_text="阿寶").tap()
        await page.tap("#send")
        await expect(last(page)).to_contain_text("阿寶")
        await enter(page, "/rules 拼十")
        await expect(last(page).locator("h3")).to_contain_text("拼十")
        await expect(last(page).locator("h3")).to_be_in_viewport()
        assert await page.evaluate("log.scrollWidth") <= PHONE["width"]

        await page.tap(".to-people")
        await choose(page, "简体中文")
        await expect(page.locator("html")).to_have_attribute("lang", "zh-CN")


async def test_an_answer_too_tall_for_a_phone_is_shown_from_its_start(browser, demo, monkeypatch):
    until = demo.world.changes.until

    async def late(*waiting):
        # So that the page hears of the new message before it hears which one was acknowledged.
        await asyncio.sleep(0.3)
        return await until(*waiting)

    async with visiting(browser, demo.address, viewport={"width": 360, "height": 480}) as page:
        await enter(page, "/pinshi solo")
        await play_to_the_result(page)
        monkeypatch.setattr(demo.world.changes, "until", late)
        for control in ("deal", "more", "rules"):
            await page.locator(f"[data-control^={control}]").first.click()
            await drawn(page)
            if control != "more":
                await expect(last(page).locator("header")).to_be_in_viewport(timeout=BRIEFLY)


async def test_commands_are_typed_with_their_options_and_autocomplete(page, demo):
    await deal_in(page, demo)
    await page.keyboard.type("/redten pl")
    await page.keyboard.press("Tab")
    await expect(offers(page).first).to_contain_text("3♥")
    assert await offers(page).count() > 10
    await page.keyboard.type("345")
    await page.keyboard.press("Enter")
    await drawn(page)
    assert {card.symbol for card in moves_made(demo)[0].cards} == {"3♥", "4♠", "5♠"}

    for line, answer in {
        "/admin chips give @Bo 1,234": "2,234",
        "/admin stake Dandong Red Ten 25 #cards": "25",
        "/admin set turn_seconds:45 relief: 2": "45",
        "/prefs dms:no": "Turn DMs on",
    }.items():
        await enter(page, line)
        await expect(last(page)).to_contain_text(answer)
        await expect(last(page)).to_be_in_viewport()

    count = await page.locator("article").count()
    for line, fault in {
        "/juggle": "No such command",
        "/admin chips give": "Give a value for “member”",
        "/admin chips give Nobody": "choose from the list",
        "/admin set relief:many": "takes a number",
        "/help me": "“me” fits none",
    }.items():
        await enter(page, line)
        await expect(page.locator("#notice")).to_contain_text(fault)
        await expect(page.locator("#line")).to_have_value(line)
    assert await page.locator("article").count() == count

    await enter(page, "/rules redten")
    await last(page).get_by_role("button", name="/redten play").click()
    await expect(page.locator("#line")).to_have_value("/redten play ")


async def test_an_offer_is_picked_by_the_arrow_keys(page, demo):
    await deal_in(page, demo)
    await page.fill("#line", "/redten play 99")
    await expect(offers(page).first).to_contain_text("9♣")
    for key in ("ArrowDown", "Enter", "Enter"):
        await page.keyboard.press(key)
    await drawn(page)
    assert {card.symbol for card in moves_made(demo)[0].cards} == {"9♠", "9♣"}


async def test_each_person_has_their_own_messages_and_a_reload_keeps_the_place(page, demo):
    await deal_in(page, demo)
    await expect(page.locator("[data-kind=dm] .badge")).to_have_text("1")
    await choose(page, "Bo")
    await expect(page.locator(PANEL)).to_have_count(0)
    await expect(page.locator("[data-kind=dm] .badge")).to_have_count(0)
    await page.fill("#line", "/")
    await expect(offers(page).first).to_be_visible()
    await expect(offers(page).filter(has_text="/admin")).to_have_count(0)
    await enter(page, "/help")
    await page.get_by_role("button", name="Dismiss").click()
    await expect(page.locator(PANEL)).to_have_count(0)

    await enter(page, "/rules redten")
    await choose(page, "繁體中文")
    await page.evaluate("document.fonts.ready.then(() => { log.scrollTop = 300 })")
    await expect(page.locator("#newest")).to_be_visible()
    await page.reload()
    await drawn(page)
    await expect(page).to_have_title("Bo · 牌桌試玩")
    await expect(page.locator(PANEL)).to_have_count(1)
    await expect(page.locator("#log")).to_have_js_property("scrollTop", 300)

    for name in ("English", "Ann", "Paizhuo"):
        await choose(page, name)
    await page.reload()
    await expect(page.locator("#top")).to_contain_text("Paizhuo")
    await expect(page.locator(".badge")).to_have_count(0)
    await expect(last(page)).to_contain_text("You lead")
    await page.locator("[data-control^=move]").first.click()
    await drawn(page)
    assert len(moves_made(demo)) == 1


async def test_the_clock_counts_down_and_a_menu_plays(page, demo):
    await deal_in(page, demo)
    countdown = last(page).locator("time[data-until]")
    await expect(countdown).not_to_have_text(await countdown.inner_text())
    await last(page).locator(".select").first.click()
    await page.locator("#menu .option").first.click()
    await drawn(page)
    await expect(page.locator("#menu")).to_be_hidden()
    assert [card.symbol for card in moves_made(demo)[0].cards] == ["3♥"]

    await choose(page, "Pin Shi")
    await expect(last(page)).to_contain_text("still playing")


async def test_the_form_sends_what_was_typed(page, demo):
    await enter(page, "/pinshi open")
    await enter(page, "/pinshi bank false")
    await page.get_by_role("button", name="Deal with computers").first.click()
    await page.get_by_role("button", name="Type…").last.click()
    await page.locator("#form input").fill("13")
    await page.keyboard.press("Enter")
    await drawn(page)
    (table,) = demo.world.bot.open_tables.all
    assert 13 in [action.amount for action in table.last.deal.actions]


async def test_no_press_is_lost(page, demo):
    await deal_in(page, demo)
    await page.locator(MOVES).first.hover()
    await page.mouse.down()
    # This would move the button from under the pointer.
    await demo.world.people[1].member.send(demo.world.channel, "Hurry\n" * 8)
    await asyncio.sleep(0.1)
    old = await page.locator(MOVES).first.element_handle()
    await page.mouse.up()
    await until(lambda: moves_made(demo), "the move")
    await expect(page.locator(MOVES)).to_have_count(0)
    assert len(moves_made(demo)) == 1

    await old.evaluate("(button) => button.click()")
    await expect(page.locator(PANEL)).to_contain_text("⚠️")
    assert len(moves_made(demo)) == 1

    await enter(page, "/help")
    await last(page).get_by_role("button", name="Learn").click()
    rules = last(page).get_by_role("button", name="Rules: Pin Shi")
    await rules.evaluate("(button) => { for (let n = 0; n < 3; n++) button.click() }")
    await expect(page.locator("article h3", has_text="Pin Shi")).to_have_count(3)


async def test_threads_are_listed_linked_and_archived(page, demo):
    channel = demo.world.bot.get_channel(demo.world.channel.id)
    thread = await channel.create_thread(name="table 2", type=discord.ChannelType.public_thread)
    await channel.send(f"Over in {thread.mention}")
    picks = [discord.SelectOption(label=it) for it in ("3♠", "4♥", "5♣")]
    menu = discord.ui.Select(options=picks, min_values=2, max_values=2)
    view = discord.ui.View().add_item(menu)
    view.stop()
    await thread.send(view=view)
    chosen = asyncio.create_task(demo.world.bot.wait_for("interaction", timeout=60))
    await expect(page.locator("[data-kind=thread] .badge")).to_have_text("1")
    await last(page).get_by_role("button", name="#table 2").click()
    await expect(page.locator("#top")).to_contain_text("table 2")

    await page.click(".select")
    await page.get_by_role("option", name="5♣").click()
    await expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
    await page.get_by_role("option", name="3♠").click()
    await page.get_by_role("button", name="Confirm").click()
    assert (await chosen).data["values"] == ["3♠", "5♣"]
    await drawn(page)
    await page.click(".select")
    await expect(page.locator("#menu [aria-selected=true]")).to_have_count(0)
    await page.keyboard.press("Escape")

    await page.fill("#line", "/redten open")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("button", name="Deal with computers")).to_be_visible()
    await thread.edit(archived=True)
    await expect(page.locator("[data-kind=thread]")).to_contain_text("Archived")


async def test_a_link_leads_to_its_place_in_the_demo_and_never_out_of_it(page, demo):
    cards, other = demo.world.bot.get_guild(demo.world.guild.id).text_channels
    target = await other.send("The podium")
    await other.send("Chat\n" * 80)
    outside = f"https://discord.com.invalid/channels/{other.guild.id}/{other.id}"
    await cards.send(
        f"[See **it**]({target.jump_url})，或{other.jump_url}。 [Out]({outside})"
        rf" https://discord.com/channels/1/{other.id} https://a.invalid/_b_ \[No\](x)"
    )
    await expect(last(page).locator(".text button")).to_have_text(["See it", "#high-stakes"])
    await expect(last(page)).to_contain_text(f"。 Out ({outside})")
    await expect(last(page)).to_contain_text("https://a.invalid/_b_ [No](x)")
    await expect(page.locator("#log [href]")).to_have_count(0)
    await page.get_by_role("button", name="See it").click()
    await expect(page.locator("#top")).to_contain_text("high-stakes")
    await expect(page.get_by_text("The podium")).to_be_in_viewport()


async def test_the_page_can_give_every_kind_of_option(demo):
    world = demo.world
    admin = world.person(0, "en")
    listed = commands.listed(simulator.commands(world.env, world.channel.id, admin.id), "en")
    kinds = {option["kind"] for command in listed for option in command["options"]}
    assert kinds <= {"string", "integer", "number", "boolean", "user", "role", "channel"}


async def test_roles_are_called_and_worn_and_a_channel_has_its_own_stake(page, demo):
    await enter(page, "/admin set call_role:@Regulars title_roles:yes")
    await enter(page, "/admin stake Dandong Red Ten 25 #high-stakes")
    await choose(page, "high-stakes")
    await enter(page, "/redten open")
    assert [table.newcomers_stake for table in demo.world.bot.open_tables.all] == [25]
    await expect(page.locator(".entry", has_text="Admin")).to_contain_text("Drifter")
    await enter(page, "/table call")
    await expect(page.locator("[data-pings]")).to_have_count(0)
    await choose(page, "Cy")
    await expect(page.locator("[data-pings] .mention")).to_have_text("@Regulars")


async def test_the_bot_feels_what_is_done_in_discord_itself(page, demo):
    async def turn(name):
        await page.get_by_role("switch", name=name).click()
        await drawn(page)

    await page.click("summary")
    await turn("Create Public Threads")
    await enter(page, "/pinshi open thread:yes")
    await expect(last(page)).to_contain_text("Create Public Threads")
    await turn("Create Public Threads")
    await enter(page, "/pinshi open thread:yes")
    await page.click("[data-kind=thread]")
    await page.get_by_role("button", name="Delete this thread").click()
    await until(lambda: not demo.world.bot.open_tables.all, "the table to close")

    ann = await demo.world.bot.fetch_user(demo.world.people[0].id)
    await turn("Allows DMs")
    with pytest.raises(Failure, match="50007"):
        await ann.send("Shut")
    await turn("Allows DMs")
    await ann.send("Open")

    await turn("Timed out")
    await enter(page, "/help")
    await expect(page.locator("#notice")).to_contain_text("No such command")
    await turn("In the server")
    await expect(page.locator("[data-kind=channel]")).to_have_count(0)
    await turn("In the server")
    await enter(page, "/admin settings")
    await expect(last(page)).to_contain_text("Starting chips")


async def test_hostile_text_stays_text(page, demo):
    hostile = '<img src=x onerror="alert(1)"><script>alert(2)</script> **b** [a](javascript:3)'
    await enter(page, hostile)
    await expect(last(page).locator(".chat")).to_have_text(hostile)
    channel = demo.world.bot.get_channel(demo.world.channel.id)
    await channel.create_thread(name=hostile, type=discord.ChannelType.public_thread)
    await channel.send(hostile + r" \*\*c\*\* <:nothing:1> <t:999999999999:R>")
    await expect(page.locator("[data-kind=thread] .name")).to_have_text(hostile)
    await expect(last(page)).to_contain_text("</script> b [a](javascript:3) **c** :nothing:")
    await expect(page.locator("body :is(script, a, img[src=x])")).to_have_count(0)


async def test_only_its_own_page_is_served(demo):
    url = demo.url
    assert url.host == "127.0.0.1"
    async with aiohttp.ClientSession() as http:

        async def status(address, **headers):
            async with http.get(address, headers=headers) as response:
                assert "default-src 'none'" in response.headers["Content-Security-Policy"]
                return response.status

        assert await status(url) == 200
        assert await status(url, Host=f"localhost:{url.port}") == 200
        assert await status(url, Host=f"rebound.invalid:{url.port}") == 403
        assert await status(url, Origin="http://elsewhere.invalid") == 403
        for path in ("/", "/main.js", "/guess/", "/牌/socket"):
            assert await status(url.with_path(path)) == 403
        for name in ("..%2Fserver.py", "absent.js", "emojis/absent.png", "attachments/1/2/a.png"):
            assert await status(URL(demo.address + name, encoded=True)) == 404
        for origin in (None, "null", "http://elsewhere.invalid"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await http.ws_connect(url / "socket", origin=origin)
    with pytest.raises(Trouble, match=f"port {url.port}"):
        async with serving(demo.world, url.port, None):
            pytest.fail("two demos shared a port")


async def test_a_bad_request_is_refused_with_its_reason(demo):
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(demo.url / "socket", origin=str(demo.url.origin())) as socket,
    ):

        async def ask(request):
            await socket.send_str(request if isinstance(request, str) else json.dumps(request))
            while (heard := await socket.receive_json(timeout=30))["kind"] != "answer":
                continue
            return heard

        await ask(LOOK)
        ann = {"number": 1, "person": 0, "language": "en", "channel": str(demo.world.channel.id)}
        bo, command = ann | {"person": 1}, {"do": "command", "name": "help", "options": {}}
        private = (await ask(ann | command))["message"]
        for request, reason in (
            ("{", "Invalid JSON"),
            (LOOK | {"person": 7}, "person"),
            (ann | {"do": "juggle"}, "juggle"),
            (ann | {"do": "chat", "text": "x" * 2001}, "2000"),
            (ann | {"do": "deal", "game": "chess"}, "no such game"),
            (ann | {"do": "turn", "switch": "administrator", "on": True}, "no such switch"),
            (ann | {"do": "delete"}, "only a thread"),
            (ann | {"do": "submit", "values": {}}, "no form"),
            (ann | command | {"options": {"colour": 1}}, "no option 'colour'"),
            (ann | {"do": "press", "message": "1", "control": "help"}, "Unknown Message"),
            (bo | command | {"name": "admin settings"}, "no such command"),
            (bo | command | {"channel": str(demo.world.people[0].dm.id)}, "no such channel"),
            (bo | {"do": "press", "message": private, "control": "help"}, "not visible"),
            (bo | {"do": "dismiss", "message": private}, "only a private message"),
        ):
            assert reason in (await ask(request))["refused"]
        assert "refused" not in await ask(bo | command)


async def test_a_picture_is_dropped_a_while_after_its_message_lost_it(demo):
    world = demo.world
    await world.person(0, "en").member.slash(world.channel, "rules", game="pinshi")

    def pictured():  # The club's message may come before or after.
        return [it for it in world.messages(world.people[0], world.channel) if it["attachments"]]

    assert await world.changes.until(pictured, 30)
    (message,) = pictured()
    path = message["attachments"][0]["url"].partition("/attachments/")[2]
    assert simulator.sweep(world.env, set()) == set()
    world.env.backend.delete_message(world.channel.id, int(message["id"]))
    doomed = simulator.sweep(world.env, set())
    assert simulator.attachment(world.env, path)
    simulator.sweep(world.env, doomed)
    assert simulator.attachment(world.env, path) is None


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        ("en-GB zh-TW", "en"),
        ("fr zh", "zh-CN"),
        ("zh-Hant", "zh-TW"),
        ("zh-Hans-HK", "zh-CN"),
        ("", "en"),
    ],
)
async def test_the_language_is_the_browsers_first_that_the_bot_speaks(tags, language):
    assert words.preferred(tags.split()) == language


async def test_a_table_opened_in_a_thread_is_one_press_away(page):
    await enter(page, "/pinshi open thread:yes")
    await last(page).get_by_role("button", name="#Pin Shi").click()
    await expect(page.get_by_role("button", name="Deal with computers").first).to_be_visible()
    await enter(page, "/table close")
    await expect(page.locator("[data-kind=thread]")).to_contain_text("Archived")

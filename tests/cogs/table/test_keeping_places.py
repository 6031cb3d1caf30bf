"""Nothing of a player's is lost silently: a seat, a note, a decision or a turn."""

import pytest

from tests.support.club import controls, labels, said, tucked


@pytest.mark.parametrize("command", ["redten solo", "table join", "redten open"])
async def test_a_seat_and_the_hosts_role_are_given_up_only_by_an_answer(club, command):
    home, far = await club.party(2), await club.party(1)
    await home.sit("pinshi")
    if command == "table join":
        await far.sit("redten")
    ann = home[0].at(far.channel)
    asked = await ann.says(command)
    assert f"<#{home.channel.id}> you would give up your seat and the host's role" in asked
    await ann.press(ann.panel, "Stay")
    assert home.table.host == ann.id
    await ann.slash(command)
    await ann.press(ann.panel, "Leave and go on")
    assert home.table.users == [home[1].id]
    assert club.bot.open_tables.of_user(ann.id).game_name == "redten"


async def test_a_seat_is_kept_if_what_it_was_given_up_for_has_gone(club):
    home, far = await club.party(2), await club.party(1)
    await home.sit("pinshi")
    await far.sit("redten")
    ann = home[0].at(far.channel)
    await ann.slash("table join")
    await far[0].slash("table close")
    assert "has closed" in said(await ann.press(ann.panel, "Leave and go on"))
    assert ann.id in home.table.users


async def test_those_in_line_are_offered_the_days_deals_and_keep_their_place(club):
    party = await club.party(5)
    await party.start("redten")
    ed = party[4]
    await ed.slash("table hand")
    panel = ed.panel
    await ed.press(panel, "day")
    assert ed.panel.id != panel.id
    assert "place 1 in line" in await ed.says("redten solo")
    await ed.press(ed.panel, "day")
    assert [seat.user for seat in party.table.line] == [ed.id]


async def test_asking_for_solo_in_mid_deal_here_names_this_table(club):
    party = await club.party(2)
    await party.start("pinshi")
    assert "still playing **Pin Shi**" in await party[0].says("redten solo")


async def test_a_note_stays_until_the_next_action_or_position(club):
    party = await club.party(3)
    await party.start("pinshi")
    await party.finish()
    await party[0].slash("table start")
    first, second = (it for it in party if party.table.find(it.id) in party.deal.waiting)
    await first.slash("pinshi bet", amount="9999")
    await club.env.advance_time(1)
    await second.slash("pinshi bet", amount="min")
    assert "⚠️" in first.panel.text
    await first.slash("pinshi bet", amount="min")
    await first.slash("pinshi show", cards="zz")
    assert "⚠️" in first.panel.text
    await club.env.advance_time(61)
    assert "⚠️" not in first.panel.text


@pytest.mark.parametrize(("apart", "bets"), [(0.2, False), (0.45, False), (0.6, True)])
async def test_a_double_tap_on_a_bid_places_no_bet(club, apart, bets):
    ann, bo = party = await club.party(2)
    await party.start("pinshi-bid")
    await bo.slash("pinshi bid", amount="4")
    await ann.slash("table hand")
    await ann.press(ann.panel, "move")
    made = len(party.deal.actions)
    await club.env.advance_time(apart)
    await ann.press(ann.panel, "move")
    assert len(party.deal.actions) == made + bets
    assert ("double tap" in ann.panel.text) != bets


@pytest.mark.parametrize("seconds", [10, 15, 20, 60])
async def test_a_mention_comes_before_every_timeout_and_a_word_after_it(club, seconds):
    party = await club.party(2)
    await party.admin.slash("admin set", turn_seconds=seconds)
    await party.start("pinshi-bid")
    ann, bo = party
    await bo.slash("pinshi bid", amount="4")
    await ann.slash("table hand")
    await club.env.advance_time(seconds - 4)
    assert f"<@{ann.id}>, it's your turn" in party.public[-1].text
    await club.env.advance_time(5)
    assert "Played for you: **bid 0**. Miss again and you sit out." in ann.panel.text
    assert "Time ran out for Ann" in party.message.text
    await ann.slash("pinshi bet", amount="1")
    assert "Time ran out" not in ann.panel.text + party.message.text


@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid"])
async def test_more_has_five_controls_at_most_and_none_that_would_be_refused(club, game):
    party = await club.party(4)
    await party.sit(game)
    for step in (lambda: party[0].slash("table start"), party.type_move, party.finish):
        await step()
        for person in party:
            await person.slash("table hand")
            await person.press(person.panel, "more")
            assert len(controls(person.panel)) <= 5
            offered = [*labels(person.panel), *tucked(person.panel)]
            assert ("Host" in offered) == (person is party[0])
            assert {"Leave", "Rules", "Close table"} <= {*offered}

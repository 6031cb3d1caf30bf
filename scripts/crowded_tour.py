"""Six seats with long names, a large stake and every notice at once: the tallest screens."""

from collections.abc import AsyncIterator

from scripts.tours import Kind, Stop
from tests.support.club import Club, Party


async def crowded(club: Club, party: Party) -> AsyncIterator[Stop]:
    names = [f"{it.member.name} {it.member.name}"[:32] for it in party]
    extra = await club.party(3, guild=party.guild, channel=party.channel, names=names)
    await party.admin.slash("admin set", starting_chips=10**8)
    await party.admin.slash("admin stake", game="pinshi", amount=10_000)
    await party.admin.slash("admin rules", bank="double_ten", ties="diamonds", pay="crazy")
    ann, bo, cy, di, *_ = party
    for person in party[1:3]:
        person.close_dms()
    for game in ("pinshi", "pinshi-bid"):
        await party.start(game)
        for person in extra:
            await person.slash("table join")
        await extra[0].slash("table away")
        for person in (bo, cy, di):
            await person.slash("table autoplay")
        await ann.slash("table close")
        await ann.slash("table hand")
        for phase in range(3):
            if party.live:
                yield Stop(f"crowded-{game}-{phase}", Kind.TABLE, ann, party.message)
                yield Stop(f"crowded-{game}-panel-{phase}", Kind.PANEL, ann, ann.panel)
                step = party.deal.step
                if phase == 1:
                    await ann.press_id(f"keep:{party.table.id}", party.message)
                    await ann.slash("table hand")
                while party.live and party.deal.step == step:
                    await club.env.advance_time(5)
        yield Stop(f"crowded-{game}-result", Kind.RESULT, ann, party.message)
        yield Stop(f"crowded-{game}-own", Kind.PANEL, ann, ann.panel)
        await party.admin.slash("admin close")

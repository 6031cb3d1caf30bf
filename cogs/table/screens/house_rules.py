"""House rules in a few words. Only those that differ from the traditional ones are named."""

from bot.tables.model import PublicTable
from bot.texts import Say
from cogs.ui.screen import lines, small
from engine.game import AnyGame, HouseRules


def named(say: Say, rules: HouseRules) -> str:
    return " · ".join(say(f"choice-{choice}") for choice in rules.values())


def stated(say: Say, rules: HouseRules) -> str:
    """A line that names the rules, or says that they are the traditional ones."""
    return say("house-stated", rules=named(say, rules) or say("house-traditional"))


def explained(say: Say, game: AnyGame, rules: HouseRules) -> str:
    return lines(
        lines(f"**{say(f'choice-{choice}')}**", small(say.term(game.meaning(rule, choice))))
        for rule, choice in rules.items()
    )


def label(say: Say, rules: HouseRules) -> str:
    return small(f"🏠 {named(say, rules)}") if rules else ""


def suspended(say: Say, table: PublicTable, *, offered: bool = False) -> str:
    """Name the rules that computers put out of force, if any is seated or is being ``offered``."""
    computers = bool(table.computers) or (offered and table.may_fill)
    in_force = table.game.in_force(table.chosen_rules, computers=computers)
    off = {rule: choice for rule, choice in table.varied_rules.items() if rule not in in_force}
    return small(say("house-suspended", rules=named(say, off))) if off else ""


def of_table(say: Say, table: PublicTable) -> str:
    if not table.chosen_rules:
        return ""
    return lines(label(say, table.house_rules), suspended(say, table, offered=table.too_few))

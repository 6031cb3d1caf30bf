"""``paizhuo audit``: checks the books."""

from bot import settings
from bot.store.chips.audit import audit


def run() -> bool:
    mismatches, checked = audit(settings.load().database)
    for mismatch in mismatches:
        print(mismatch)
    print(f"The books {'do NOT balance' if mismatches else 'balance'}: {checked}.")
    return not mismatches

"""A fault that whoever hosts the bot can mend."""


class Trouble(Exception):
    """Shown as it is, with no traceback, so its message says what is wrong and what to do."""

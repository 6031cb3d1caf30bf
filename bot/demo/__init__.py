"""The demo's page, and the stand-in for Discord behind it."""

"""The bot's own account: logging in, its commands and its emojis."""

import re

from tests.support.loopback.basics import APPLICATION, Refused, invalid, snowflake, user

_MOST_EMOJIS, _EMOJI_BYTES = 2000, 256 * 1024


class Application:
    def __init__(self, shards, tally):
        self.commands, self.emojis = [], {}
        self.endpoint, self.max_concurrency = None, 1
        self.logins_a_day = 1000
        self.install_scopes = ["applications.commands", "bot"]  # Discord's default lacks bot.
        self._shards, self._tally = shards, tally

    def route(self, call, address):
        match call.method, *call.parts:
            case "GET", "users", "@me":
                return user(APPLICATION)
            case "GET", "oauth2", "applications", "@me":
                blank = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
                endpoint = {"interactions_endpoint_url": self.endpoint}
                public = {"bot_public": True, "bot_require_code_grant": False}
                asked = {"scopes": self.install_scopes, "permissions": "0"}
                public["integration_types_config"] = {"0": {"oauth2_install_params": asked}}
                return {"id": str(APPLICATION), "owner": user(1), **endpoint, **blank, **public}
            case "GET", "gateway", "bot":
                starts = {"total": 1000, "reset_after": 500}
                starts["remaining"] = self.logins_a_day - self._tally["identified"]
                starts["max_concurrency"] = self.max_concurrency
                url = f"ws://{address}"
                return {"url": url, "shards": self._shards, "session_start_limit": starts}
            case "GET", "applications", _, "commands":
                return self.commands
            case "PUT", "applications", number, "commands":
                self._tally["registered"] += 1
                self.commands = [
                    {**it, "id": str(snowflake()), "application_id": number} for it in call.body
                ]
                return self.commands
            case "GET", "applications", _, "emojis":
                return {"items": list(self.emojis.values())}
            case "POST", "applications", _, "emojis":
                self._tally["emojis"] += 1
                return self._add_emoji(call.body["name"], call.body["image"])
            case "DELETE", "applications", _, "emojis", number:
                self.emojis = {name: it for name, it in self.emojis.items() if it["id"] != number}
                return None
        raise Refused(404)

    def _add_emoji(self, name, image):
        if name in self.emojis or not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            raise invalid("an emoji needs a name of its own, of 2 to 32 letters and digits")
        if len(image.partition(",")[2]) * 3 // 4 > _EMOJI_BYTES:
            raise invalid("an emoji has at most 256 KiB")
        if len(self.emojis) >= _MOST_EMOJIS:
            raise Refused(400, 30008, "Maximum number of emojis reached")
        self.emojis[name] = {"id": str(snowflake()), "name": name, "user": user(APPLICATION)}
        return self.emojis[name]

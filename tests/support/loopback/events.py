"""A server's scheduled events, of the external kind."""

from datetime import UTC, datetime

from tests.support.loopback.basics import APPLICATION, Refused, invalid, snowflake
from tests.support.loopback.channels import CREATE_EVENTS

SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4
STEPS = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELLED)}


class Events(dict):
    """Discord also starts and ends them at their times, which only simcord does."""

    def route(self, call, guild):
        if call.method == "GET":
            return [it for it in self.values() if it["status"] in (SCHEDULED, ACTIVE)]
        if not guild.permissions & CREATE_EVENTS:
            raise Refused(403, 50013, "Missing Permissions")
        if call.method == "POST":
            if datetime.fromisoformat(call.body["scheduled_start_time"]) < datetime.now(UTC):
                raise invalid("it is in the past", "scheduled_start_time")
            own = {"id": str(snowflake()), "creator_id": str(APPLICATION), "status": SCHEDULED}
            return self._keep(call.body | own)
        if (event := self.get(call.parts[3])) is None:
            raise Refused(404, 10070, "Unknown Guild Scheduled Event")
        if "status" in call.body and (event["status"], call.body["status"]) not in STEPS:
            raise invalid("it cannot follow the present one", "status")
        return self._keep(event | call.body)

    def _keep(self, event):
        if not 1 <= len(event["entity_metadata"]["location"]) <= 100:
            raise invalid("a location has 1 to 100 characters", "entity_metadata.location")
        if event["scheduled_end_time"] <= event["scheduled_start_time"]:
            raise invalid("it is before the start", "scheduled_end_time")
        self[event["id"]] = event
        return event

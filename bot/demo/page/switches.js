// What people do in Discord itself. It is folded away, as few visitors want it.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { here, me, say, scene } from "./state.js";

let open = false;

const act = (action) => want("act", { action: { ...action, channel: here().id } });

function toggle([name, label]) {
  const on = scene.switches[name];
  const onclick = () => act({ do: "turn", switch: name, on: !on });
  return name in scene.switches && el("button.switch", { role: "switch", "aria-checked": String(on), onclick }, label);
}

export function drawSwitches() {
  const person = { member: say("demo-member"), timed_out: say("demo-timed-out"), dms: say("demo-takes-dms") };
  const bot = {
    attach_files: say("demo-attach-files"),
    create_public_threads: say("demo-create-threads"),
    manage_roles: say("demo-manage-roles"),
  };
  const onclick = () => act({ do: "delete" });
  return el(
    "details",
    { open, ontoggle: ({ target }) => (open = target.open) },
    el("summary", {}, say("demo-switches")),
    [el("h2", {}, me().name), Object.entries(person).map(toggle)],
    [el("h2", {}, say("demo-permissions")), Object.entries(bot).map(toggle)],
    here().kind === "thread" && el("button.button.danger", { onclick }, say("demo-delete-thread")),
  );
}

// The demo's clock, and the buttons that move it on.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { say } from "./state.js";
import { clock } from "./times.js";

function skip([to, label]) {
  const onclick = () => want("act", { action: { do: "skip", to } });
  return el("button.entry", { onclick }, el("span.sign", { "aria-hidden": "true" }, "»"), el("span", {}, label));
}

export function drawSkips() {
  const skips = { minutes: say("demo-skip-minutes"), hour: say("demo-skip-hour"), morning: say("demo-skip-morning") };
  return [el("h2", {}, say("demo-skip")), el("small.clock", {}, clock()), Object.entries(skips).map(skip)];
}

// What stands above a channel's first message.

import { el } from "./dom.js";
import { emoji } from "./markdown.js";
import { avatar } from "./message.js";
import { me, say, scene, titleOf } from "./state.js";

const FAN = ["A♠", "10♦", "10♥", "K♣", "Q♥"];

function fan() {
  const names = Object.keys(scene.emojis);
  const cards = FAN.map((symbol) => names.find((name) => scene.emojis[name] === symbol));
  return el("div.fan", { "aria-hidden": "true" }, cards.map((name) => emoji({ id: name, name })));
}

export function drawStart(channel) {
  if (channel.kind === "channel" && channel.id === scene.channels[0].id) {
    return el(
      "section.welcome",
      {},
      fan(),
      el("h1", {}, say("demo-welcome")),
      el("p", {}, say("demo-about")),
      el("p.tip", {}, say("demo-tip")),
    );
  }
  const about = { dm: say("demo-dm-start", me()), thread: say("demo-thread-start"), channel: say("demo-channel-start") };
  return el(
    "section.start",
    {},
    channel.kind === "dm" && avatar(scene.bot),
    el("h1", {}, titleOf(channel)),
    el("p", {}, about[channel.kind]),
  );
}

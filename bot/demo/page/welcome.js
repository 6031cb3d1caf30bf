// What stands above a channel's first message.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { emoji } from "./markdown.js";
import { avatar } from "./message.js";
import { me, say, scene, titleOf } from "./state.js";

const FAN = ["A♠", "10♦", "10♥", "K♣", "Q♥"];

function fan() {
  const names = Object.keys(scene.emojis);
  const cards = FAN.map((symbol) => names.find((name) => scene.emojis[name] === symbol));
  return el("div.fan", { "aria-hidden": "true" }, cards.map((name) => emoji({ id: name, name })));
}

function offer(game) {
  return el(
    "button.game",
    { onclick: () => want("deal", game.id) },
    el("b", {}, game.name),
    el("span.pitch", {}, game.pitch),
    el("span.go", {}, say("demo-deal-in")),
  );
}

function lesson({ command, name }, channel) {
  const action = { do: "command", channel: channel.id, name: command, options: {} };
  return el("button.learn", { onclick: () => want("act", { action }) }, name);
}

export function drawStart(channel) {
  if (channel.kind === "channel" && channel.id === scene.channels[0].id) {
    return el(
      "section.welcome",
      {},
      fan(),
      el("h1", {}, say("demo-welcome")),
      el("p", {}, say("demo-about")),
      el("div.lessons", {}, el("p", {}, say("demo-learn")), scene.lessons.map((it) => lesson(it, channel))),
      el("div.games", {}, scene.games.map(offer)),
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

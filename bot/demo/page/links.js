// Links, which lead only to places in the demo. No address is ever given to the browser.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { channelOf, say, scene, titleOf } from "./state.js";

const DISCORD = /^https:\/\/discord\.com\/channels\/(@me|\d+)(?:\/(\d+))?(?:\/(\d+))?\/?$/;

/** `{channel, message}`, if the address names a place that this person can see. */
function destination(address) {
  const [, server, id, message] = DISCORD.exec(address) ?? [];
  if (server !== "@me" && server !== scene.server) return null;
  const channel = id ? channelOf(id) : scene.channels.at(server === "@me" ? -1 : 0);
  return channel && { channel, message };
}

export function channelLink(id, message) {
  const channel = channelOf(id);
  if (!channel) return el("span.mention", {}, `#${say("demo-unknown")}`);
  const label = [channel.kind === "dm" ? "@" : "#", titleOf(channel), message && ` › ${say("demo-message")}`];
  return el("button.mention", { onclick: () => want("go", { channel, message }) }, label);
}

export function bareLink(address) {
  const to = destination(address);
  return to ? channelLink(to.channel.id, to.message) : address;
}

/** One that leads out of the demo shows its address, so that its label cannot mislead. */
export function maskedLink(label, address) {
  const to = destination(address);
  return to ? el("button.link", { onclick: () => want("go", to) }, label) : [label, ` (${address})`];
}

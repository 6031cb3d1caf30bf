// What the server has told the page, and where the visitor is in it.

export const PRIVATE = 1 << 6;
export const LOADING = 1 << 7;

/** The people, roles, words, games and commands, the channels, and the messages by id. */
export const scene = { words: {}, channels: [], messages: new Map() };

// Each tab keeps its own place, and each start of the demo has its own path.
const KEY = location.pathname;

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const place = { person: 0, language: null, channel: null, read: {}, scroll: {}, ...recall() };

export function remember() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // Storage is blocked, so a reload starts from the welcome.
  }
}

export function say(key, facts = {}) {
  return (scene.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

export const me = () => scene.people[scene.person];
export const channelOf = (id) => scene.channels.find((it) => it.id === id);
export const userOf = (id) => [scene.bot, ...scene.people].find((it) => it.id === id);
export const roleOf = (id) => scene.roles.find((it) => it.id === id);
export const titleOf = (channel) => (channel.kind === "dm" ? scene.bot.name : channel.name);
export const commands = () => scene.commands[here().kind === "dm" ? "dm" : "server"];

/** Everyone's DM goes by one name, so that switching person stays in the DMs. */
export const keyOf = (channel) => (channel.kind === "dm" ? "dm" : channel.id);
export const here = () => scene.channels.find((it) => keyOf(it) === place.channel) ?? scene.channels[0];
export const viewOf = (channel) => `${scene.person}:${channel.id}`;

export function messagesIn(channel) {
  const found = [...scene.messages.values()].filter((it) => it.channel === channel.id);
  return found.sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1));
}

export function unread(channel) {
  const read = BigInt(place.read[viewOf(channel)] ?? 0);
  return messagesIn(channel).filter((it) => BigInt(it.id) > read && it.author !== me().id).length;
}

export function markRead(channel) {
  const last = messagesIn(channel).at(-1);
  if (last) place.read[viewOf(channel)] = last.id;
  remember();
}

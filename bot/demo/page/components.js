// The layout components of a message.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { emoji, markdown, plain } from "./markdown.js";
import { openMenu } from "./menu.js";

const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

export const draw = (parts, message) => parts.map((part) => KINDS[part.type]?.(part, message));

function attached({ url }, message) {
  const file = message.attachments.find((it) => [it.url, `attachment://${it.filename}`].includes(url));
  return file && { ...file, path: new URL(file.url).pathname.slice(1) };
}

function press(node, message, control, values) {
  node.classList.add("pressed");
  const action = { do: "press", channel: message.channel, message: message.id, control, values };
  want("act", { action, done: () => node.classList.remove("pressed") });
}

function button(part, message) {
  const onclick = () => press(node, message, part.custom_id);
  const node = el(
    `button.button.${STYLES[part.style] ?? "secondary"}`,
    { disabled: Boolean(part.disabled || !part.custom_id), "data-control": part.custom_id, onclick },
    part.emoji && emoji(part.emoji),
    part.label && el("span", {}, plain(part.label)),
  );
  return node;
}

function select(part, message) {
  const onclick = () => openMenu(node, part, (values) => press(node, message, part.custom_id, values));
  const node = el(
    "button.select",
    { disabled: Boolean(part.disabled), "aria-haspopup": "listbox", "data-control": part.custom_id, onclick },
    el("span", {}, plain(part.options.find((it) => it.default)?.label ?? part.placeholder ?? "")),
  );
  return node;
}

function picture({ media, description }, message) {
  const file = attached(media, message);
  return file && el("img.picture", { src: file.path, alt: description ?? "", decoding: "sync" });
}

function download(part, message) {
  const file = attached(part.file, message);
  if (!file) return null;
  const size = el("small", {}, `${(file.size / 1024).toFixed(1)} KB`);
  return el("a.file", { href: file.path, download: file.filename }, el("span", {}, file.filename), size);
}

function container(part, message) {
  const node = el("div.container", {}, draw(part.components, message));
  if (part.accent_color != null) {
    node.style.setProperty("--accent", `#${part.accent_color.toString(16).padStart(6, "0")}`);
  }
  return node;
}

const KINDS = {
  1: (part, message) => el("div.row", {}, draw(part.components, message)),
  2: button,
  3: select,
  9: (part, message) => el("div.row", {}, draw([...part.components, part.accessory], message)),
  10: (part) => markdown(part.content),
  12: (part, message) => part.items.map((item) => picture(item, message)),
  13: download,
  14: () => el("hr"),
  17: container,
};

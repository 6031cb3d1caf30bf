// The line for chat and commands, and the picker above it.

import { byId, el, fill } from "./dom.js";
import { want, when } from "./intents.js";
import { plain } from "./markdown.js";
import { notice } from "./notice.js";
import { offersFor } from "./offers.js";
import { commands, here, say } from "./state.js";
import { isCommand, optionsOf, read } from "./typed.js";

const [input, picker] = [byId("line"), byId("picker")];
const completed = new Map();
let offers = [];
let marked = -1;
let asked = 0;
let offering = Promise.resolve();

export function labelComposer() {
  input.placeholder = say("demo-compose");
  input.setAttribute("aria-label", say("demo-compose"));
  byId("slash").setAttribute("aria-label", say("demo-commands"));
  byId("send").setAttribute("aria-label", say("demo-send"));
}

function signature(command, current) {
  const chips = command.options.map((it) => el(it === current ? "span.chip.now" : "span.chip", {}, it.label));
  const optional = current && !current.required && ` (${say("demo-optional")})`;
  return el("header", {}, el("b", {}, `/${command.label}`), chips, el("small", {}, (current ?? command).about, optional));
}

function show(found) {
  offers = found?.offers ?? [];
  marked = -1;
  picker.hidden = !offers.length && !found?.command;
  input.setAttribute("aria-expanded", !picker.hidden);
  input.removeAttribute("aria-activedescendant");
  const rows = offers.map((offer, index) =>
    el(
      "div.option",
      { id: `offer-${index}`, role: "option", onclick: () => pick(offer) },
      el("span", {}, plain(offer.label)),
      offer.about && el("small", {}, offer.about),
    ),
  );
  fill(
    picker,
    found?.command && signature(found.command, found.option),
    el("div.options", { id: "offers", role: "listbox", tabindex: -1 }, rows),
    el("small.keys", {}, say("demo-keys")),
  );
}

function close() {
  asked++;
  show(null);
}

function update() {
  if (!isCommand(input.value)) return close();
  const turn = ++asked;
  marked = -1;
  offering = offersFor(input.value, completed).then((found) => turn === asked && show(found));
}

function write(line) {
  input.value = line;
  input.focus();
  input.setSelectionRange(line.length, line.length);
  update();
}

function pick(offer) {
  if ("value" in offer) completed.set(offer.label.trim(), offer.value);
  write(offer.line);
}

function mark(step) {
  marked = marked < 0 && step < 0 ? offers.length - 1 : (marked + step + offers.length) % offers.length;
  picker.querySelectorAll(".option").forEach((row, index) => row.setAttribute("aria-selected", index === marked));
  byId(`offer-${marked}`).scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", `offer-${marked}`);
}

function send(action) {
  want("act", { action: { ...action, channel: here().id } });
  input.value = "";
  completed.clear();
  notice("");
  close();
}

async function submit() {
  const line = input.value;
  if (!line.trim()) return;
  if (!isCommand(line)) return send({ do: "chat", text: line.trim() });
  const reading = read(line);
  if (!reading) {
    const [first] = (await offersFor(line, completed)).offers;
    return first ? pick(first) : notice(say("demo-no-command"));
  }
  const { options, fault } = optionsOf(reading, completed);
  if (!fault) return send({ do: "command", name: reading.command.name, options });
  if (reading.from === line.length) write(`${line} `);
  else notice(fault);
}

input.addEventListener("input", () => {
  notice("");
  update();
});
input.addEventListener("focus", update);
input.addEventListener("blur", close);
input.addEventListener("keydown", (event) => {
  // An input method uses these keys to choose its characters.
  if (event.isComposing || picker.hidden) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close();
  else if (step && offers.length) mark(step);
  else if (event.key === "Enter" && marked >= 0) pick(offers[marked]);
  else if (event.key === "Tab" && !event.shiftKey && offers.length) {
    offering.then(() => offers.length && pick(offers[Math.max(marked, 0)]));
  } else return;
  event.preventDefault();
});
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
byId("slash").addEventListener("click", () => {
  if (picker.hidden) write(isCommand(input.value) ? input.value : "/");
  else write("");
});
// The line keeps the focus, and with it a phone's keyboard.
for (const node of [picker, byId("slash"), byId("send")]) {
  node.addEventListener("mousedown", (event) => event.preventDefault());
}
addEventListener("keydown", (event) => {
  const printable = event.key?.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
  if (printable && !document.querySelector("dialog[open]")) input.focus();
});
when("type", (name) => write(`/${commands().find((it) => it.name === name)?.label ?? name} `));

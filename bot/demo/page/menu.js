// The open list of a select menu. It lives outside its message, which may be redrawn under it.

import { byId, el, fill } from "./dom.js";
import { emoji, plain } from "./markdown.js";
import { say } from "./state.js";

const GAP = 6;
const menu = byId("menu");
let control;

export function openMenu(opener, part, choose) {
  const [least, most] = [part.min_values ?? 1, part.max_values ?? 1];
  const picked = new Set();
  const finish = () => {
    menu.close();
    choose(part.options.map((it) => it.value).filter((value) => picked.has(value)));
  };
  const confirm = el("button.button.primary", { disabled: least > 0, onclick: finish }, say("demo-confirm"));
  const toggle = (node, value) => {
    if (!picked.delete(value)) picked.add(value);
    if (most === 1) return finish();
    node.setAttribute("aria-selected", picked.has(value));
    confirm.disabled = picked.size < least || picked.size > most;
  };
  const options = part.options.map((option) =>
    el(
      "button.option",
      { role: "option", "aria-selected": "false", onclick: (it) => toggle(it.currentTarget, option.value) },
      option.emoji && emoji(option.emoji),
      el("span", {}, plain(option.label), option.description && el("small", {}, option.description)),
    ),
  );
  control = part.custom_id;
  menu.setAttribute("aria-label", part.placeholder ?? "");
  fill(
    menu,
    el("div.options", { role: "listbox", "aria-multiselectable": String(most > 1) }, options),
    most > 1 && el("footer", {}, el("small", {}, howMany(least, most)), confirm),
  );
  standBy(opener.getBoundingClientRect());
  menu.showModal();
}

function howMany(least, most) {
  if (least === most) return say("demo-pick-exactly", { most });
  return least > 1 ? say("demo-pick", { least, most }) : say("demo-pick-up-to", { most });
}

/** Beside its message if there is room, so that the hand stays in sight. */
function standBy({ top, bottom, left, right, width }) {
  const beside = innerWidth - right > 330;
  const below = !beside && innerHeight - bottom > top;
  const edge = beside ? bottom : top - GAP;
  const sizes = {
    left: beside ? right + 4 * GAP : left,
    width: beside ? 280 : width,
    top: below ? bottom + GAP : null,
    bottom: below ? null : innerHeight - edge,
    room: (below ? innerHeight - bottom : edge) - 3 * GAP,
  };
  for (const [name, size] of Object.entries(sizes)) {
    menu.style.setProperty(`--${name}`, size === null ? "auto" : `${size}px`);
  }
}

export function closeStaleMenu(log) {
  if (menu.open && !log.querySelector(`[data-control="${CSS.escape(control)}"]`)) menu.close();
}

menu.addEventListener("click", ({ target }) => target === menu && menu.close());
menu.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...menu.querySelectorAll("button:enabled")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});

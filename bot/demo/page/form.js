// A modal: a form that the bot asks to have filled in.

import { byId, el, fill } from "./dom.js";
import { markdown } from "./markdown.js";
import { say } from "./state.js";

const [TEXT_INPUT, TEXT, PARAGRAPH] = [4, 10, 2];
const dialog = byId("form");

function field(part, label = part) {
  if (part.type === TEXT) return markdown(part.content);
  if (part.component) return field(part.component, part);
  if (part.type !== TEXT_INPUT) return part.components?.map((it) => field(it));
  const input = el(part.style === PARAGRAPH ? "textarea" : "input", {
    name: part.custom_id,
    placeholder: part.placeholder,
    required: part.required !== false,
    minlength: part.min_length,
    maxlength: part.max_length,
    autocomplete: "off",
  });
  input.value = part.value ?? "";
  const about = label.description && el("small", {}, label.description);
  return el("label", {}, el("b", {}, label.label), about, input);
}

export function openForm(modal, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  const buttons = el(
    "footer",
    {},
    el("button.button.secondary", { type: "button", onclick: () => dialog.close() }, say("demo-cancel")),
    el("button.button.primary", {}, say("demo-send")),
  );
  const fields = modal.components.map((it) => field(it));
  dialog.setAttribute("aria-label", modal.title);
  fill(dialog, el("form", { onsubmit }, el("h2", {}, modal.title), fields, buttons));
  if (!dialog.open) dialog.showModal();
}

// A line above the composer, for what the page itself has to say.

import { byId } from "./dom.js";

const SHOWN_FOR = 6000;
let timer;

export function notice(text, { lasting = false } = {}) {
  const node = byId("notice");
  node.textContent = text;
  node.hidden = !text;
  clearTimeout(timer);
  if (text && !lasting) timer = setTimeout(() => notice(""), SHOWN_FOR);
}

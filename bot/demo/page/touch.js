// A button that is redrawn or moved between going down and coming up loses its click.

const LONGEST_HOLD = 2000;
const CLICK_FOLLOWS_WITHIN = 100;

let held = Promise.resolve();
let release = () => {};

/** Resolves once no button is being pressed. */
export const released = () => held;

function hold({ target }) {
  if (!target.closest("button, a")) return;
  release();
  held = new Promise((resolve) => {
    release = resolve;
    setTimeout(resolve, LONGEST_HOLD);
  });
}

addEventListener("pointerdown", hold, true);
addEventListener("pointerup", () => setTimeout(release, CLICK_FOLLOWS_WITHIN), true);
addEventListener("pointercancel", () => release(), true);
addEventListener("click", () => setTimeout(release), true);

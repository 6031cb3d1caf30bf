// Ties the page together: news comes in and is drawn, and the visitor's wishes go out.

import { labelComposer } from "./composer.js";
import { byId } from "./dom.js";
import { openForm } from "./form.js";
import { drawFrame, openDrawer } from "./frame.js";
import { when } from "./intents.js";
import { drawLog, expectPrivateAnswer, newestPrivate, pointAt, reveal } from "./log.js";
import { notice } from "./notice.js";
import { connect, idle, request, settle } from "./socket.js";
import { PRIVATE, here, keyOf, markRead, place, remember, say, scene } from "./state.js";

let turn = Promise.resolve();
let jobs = 0;

const showBusy = () => byId("log").setAttribute("aria-busy", jobs > 0 || !idle());

/** Drawing waits for pictures, so whatever draws takes its turn. */
function inTurn(job) {
  jobs++;
  showBusy();
  turn = turn.then(job).catch(reportError).then(() => {
    jobs--;
    showBusy();
  });
}

async function draw() {
  await drawLog();
  markRead(here());
  drawFrame();
}

async function hear({ kind, ...told }) {
  if (kind === "answer") return settle(told);
  const { changed, gone, ...rest } = told;
  Object.assign(scene, rest);
  if (kind === "scene") {
    scene.messages.clear();
    labelComposer();
  }
  for (const id of gone) scene.messages.delete(id);
  for (const message of changed) scene.messages.set(message.id, message);
  await draw();
}

function go({ channel, message }) {
  openDrawer("");
  inTurn(async () => {
    place.channel = keyOf(channel);
    await draw();
    pointAt(message);
  });
}

function look(change = {}) {
  Object.assign(place, change);
  remember();
  openDrawer("");
  request({ do: "look", person: place.person, language: place.language, browser: navigator.languages });
  showBusy();
}

async function act(action) {
  const asked = request({ ...action, person: scene.person, language: scene.language });
  const onPublic = action.do === "press" && !(scene.messages.get(action.message)?.flags & PRIVATE);
  if (onPublic) expectPrivateAnswer();
  const newest = newestPrivate();
  showBusy();
  const answer = await asked;
  if (answer.refused) notice(say("demo-refused", { reason: answer.refused }));
  if (answer.form) openForm(answer.form, (values) => act({ do: "submit", channel: action.channel, values }));
  // The bot may acknowledge a press on the pressed message, and give its real answer in a new one.
  const isNew = answer.message !== action.message;
  if (isNew || (!onPublic && newest === newestPrivate())) reveal(answer.message, { isNew });
  return answer;
}

async function deal(game) {
  go({ channel: scene.channels[0] });
  await act({ do: "deal", channel: scene.channels[0].id, game });
}

when("act", ({ action, done }) => act(action).then(done));
when("deal", deal);
when("go", go);
when("look", look);
connect({
  opened() {
    notice("");
    look();
  },
  heard: (told) => inTurn(() => hear(told)),
  closed: () => notice(say("demo-offline"), { lasting: true }),
});

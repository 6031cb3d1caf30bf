// What could come next in a typed command. Each offer carries the line that picking it makes.

import { request } from "./socket.js";
import { commands, here, scene } from "./state.js";
import { afterSlash, fold, isFreeText, listOf, matching, optionsOf, read, valueOf } from "./typed.js";

function ofCommands(line) {
  return matching(commands(), afterSlash(line)).map((it) => ({
    label: `/${it.label}`,
    about: it.about,
    line: `/${it.label} `,
  }));
}

function ofOptions(options, before) {
  return options.map((it) => ({ label: `${it.label}:`, about: it.about, line: `${before}${it.label}:` }));
}

async function ofValues(reading, option, before, typed, completed) {
  if (!option.autocomplete) {
    const listed = matching(listOf(option) ?? [], typed);
    return listed.map(({ label }) => ({ label, line: `${before}${label} ` }));
  }
  const { options } = optionsOf(reading, completed);
  delete options[option.name];
  const { choices = [] } = await request({
    do: "complete",
    person: scene.person,
    language: scene.language,
    channel: here().id,
    name: reading.command.name,
    option: option.name,
    typed: typed.trim(),
    options,
  });
  return choices.map(({ name, value }) => ({ label: name, value, line: `${before}${name} ` }));
}

function isFinished({ option, text }, completed) {
  const given = text.trim();
  if (!given || !/\s$/.test(text)) return false;
  return completed.has(given) || (!isFreeText(option) && !valueOf(option, given).fault);
}

/** `{command, option, offers}`: the option is the one being typed, if there is one. */
export async function offersFor(line, completed) {
  const reading = read(line);
  if (!reading || reading.from === line.length) return { offers: ofCommands(line) };
  const { command, parts } = reading;
  const last = parts.at(-1);
  const open = command.options.filter((option) => !parts.some((it) => it.option === option));
  if (last && !isFinished(last, completed)) {
    const before = line.slice(0, last.at);
    const offers = await ofValues(reading, last.option, before, last.text, completed);
    // The last word may be the start of another option's name.
    const [word] = last.text.match(/\S*$/);
    const alone = word === last.text;
    const others = alone ? (last.mark ? [] : [last.option, ...open]) : open;
    const named = others.filter((it) => word && [it.label, it.name].some((name) => name.startsWith(fold(word))));
    offers.push(...ofOptions(named, line.slice(0, line.length - word.length)));
    return { command, option: last.option, offers };
  }
  const option = open.find((it) => it.required) ?? (open.length === 1 ? open[0] : null);
  if (!option) return { command, offers: ofOptions(open, line) };
  // After a named value, only a name shows where the next one starts.
  const before = parts.length ? `${line}${option.label}:` : line;
  const offers = await ofValues(reading, option, before, "", completed);
  return { command, option, offers: offers.length || !last?.mark ? offers : ofOptions([option], line) };
}

// Reads a typed command. Values come in their options' order, or by name as `option:value`.

import { commands, say, scene } from "./state.js";

export const fold = (text) => text.toLowerCase();
export const isCommand = (line) => /^\s*[/／]/.test(line);
export const afterSlash = (line) => line.trimStart().slice(1);

const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/ /g, "\\s+");
const namesOf = (it) => [it.label, it.name, it.value].filter((name) => name != null).map(String);

/** The longest start of `text` that is a whole name of one of `things`. */
function leading(text, things) {
  const found = things.flatMap((thing) =>
    namesOf(thing).map((name) => ({
      thing,
      length: text.match(new RegExp(`^\\s*[@#]?${literal(name)}(?=\\s|$)`, "i"))?.[0].length ?? 0,
    })),
  );
  return found.filter((it) => it.length).sort((a, b) => b.length - a.length)[0];
}

/** Every value that an option can take, or null if it is typed freely. */
export function listOf(option) {
  const named = (things) => things.map((it) => ({ label: it.name, value: it.id }));
  if (option.choices.length) return option.choices;
  if (["user", "mentionable"].includes(option.kind)) return named(scene.people);
  if (option.kind === "role") return named(scene.roles);
  // Of two threads with one name, the first is taken, so it should be the open one.
  const channels = scene.channels.filter((it) => it.kind !== "dm").sort((a, b) => a.archived - b.archived);
  if (option.kind === "channel") return named(channels.filter((it) => option.channel_types?.includes(it.type) ?? true));
  if (option.kind !== "boolean") return null;
  return [
    { label: say("demo-true"), name: "yes", value: true },
    { label: say("demo-false"), name: "no", value: false },
  ];
}

export function matching(things, typed) {
  const wanted = fold(typed.trim()).replace(/^[@#]/, "").replace(/\s+/g, " ");
  // Ids are left out, as every digit is in one.
  const names = (it) => [it.label, it.name ?? ""].map(fold);
  const starts = things.filter((it) => names(it).some((name) => name.startsWith(wanted)));
  const holds = things.filter((it) => names(it).some((name) => name.includes(wanted)));
  return [...new Set([...starts, ...holds])];
}

export const isFreeText = (option) => option.kind === "string" && !listOf(option);

function byName(line, from, options) {
  const marks = [...line.matchAll(/(?<=\s)([^\s:：]+)[:：]/g)].flatMap((match) => {
    const option = options.find((it) => namesOf(it).map(fold).includes(fold(match[1])));
    return option && match.index >= from ? [{ option, mark: match.index, at: match.index + match[0].length }] : [];
  });
  return marks.map((it, index) => ({ ...it, text: line.slice(it.at, marks[index + 1]?.mark) }));
}

function inOrder(line, from, options) {
  const parts = [];
  let at = from;
  for (const [index, option] of options.entries()) {
    at += line.slice(at).match(/^\s*/)[0].length;
    const rest = line.slice(at);
    if (!rest) break;
    const later = options.slice(index + 1);
    const greedy = !later.length || (isFreeText(option) && !later.some((it) => it.required));
    const word = leading(rest, listOf(option) ?? [])?.length ?? rest.match(/^\S+/)[0].length;
    const text = greedy ? rest : rest.slice(0, word) + rest.slice(word).match(/^\s*/)[0];
    parts.push({ option, at, text });
    at += text.length;
  }
  return { parts, leftOver: line.slice(at).trim() };
}

/** The command that a line names, and the text given for each option, with where it starts. */
export function read(line) {
  const found = leading(afterSlash(line), commands());
  if (!found) return null;
  const command = found.thing;
  const from = line.length - afterSlash(line).length + found.length;
  const named = byName(line, from, command.options);
  const unnamed = command.options.filter((option) => !named.some((it) => it.option === option));
  const { parts, leftOver } = inOrder(line.slice(0, named[0]?.mark), from, unnamed);
  return { command, from, parts: [...parts, ...named], leftOver };
}

/** `{value}`, or `{fault}` in words. */
export function valueOf(option, text) {
  const facts = { ...option, option: option.label };
  const list = listOf(option);
  if (list) {
    const exact = leading(text, list);
    const near = exact?.length === text.length ? [exact.thing] : matching(list, text);
    return near.length === 1 ? { value: near[0].value } : { fault: say("demo-not-offered", facts) };
  }
  if (!["integer", "number"].includes(option.kind)) return { value: text };
  const value = Number(text.normalize("NFKC").replace(/,(?=\d{3}\b)/g, ""));
  if (!Number.isFinite(value)) return { fault: say("demo-not-a-number", facts) };
  if (option.kind === "integer" && !Number.isSafeInteger(value)) return { fault: say("demo-not-whole", facts) };
  if (value < (option.least ?? -Infinity)) return { fault: say("demo-too-small", facts) };
  if (value > (option.most ?? Infinity)) return { fault: say("demo-too-large", facts) };
  return { value };
}

/** The options to send, and the first fault if any. `completed` maps picked labels to values. */
export function optionsOf({ command, parts, leftOver }, completed) {
  const options = {};
  const faults = leftOver ? [say("demo-left-over", { text: leftOver })] : [];
  for (const { option, text } of parts) {
    const given = text.trim();
    if (!given) continue;
    const picked = option.autocomplete && completed.has(given);
    const { value, fault } = picked ? { value: completed.get(given) } : valueOf(option, given);
    if (fault) faults.push(fault);
    else options[option.name] = value;
  }
  const missing = command.options.find((it) => it.required && !(it.name in options));
  if (missing) faults.push(say("demo-missing", { option: missing.label }));
  return { options, fault: faults[0] };
}

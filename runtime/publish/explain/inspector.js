// The box under the panes, which says all that is known of the chosen line.
/* global game, say, byId, make, button, address, spaced, grouped, description, byteRows,
   labelOf, codeAt, reveal */
/* exported inspect */
"use strict";

const meanings = new Map(game.variables.flatMap(([names, meaning]) => names.split(",").map(name => [name, meaning])));

function token(kind, text, bytes) {
  return make(`span.token.${kind}`, make("b", text), spaced(bytes), make("small", say(`token_${kind}`)));
}

function tokensOf(line) {
  let at = 0;
  const all = [["length", 2, line.stored.length], ["number", 2, line.number], ...line.tokens, ["end", 1, ""]];
  return make("div.row", ...all.map(([kind, size, text]) =>
    token(kind, text === " " ? "\u2423" : text, line.stored.slice(at, at += size))));
}

// What a variable holds, what an address is called, or where a jump leads.
function glossOf([kind, , text], i, tokens) {
  const spelling = at => (tokens[at] || [])[2];
  const name = spelling(i - 1) === "FN" ? `FN${text}` : spelling(i + 1) === "(" ? `${text}()` : text;
  const label = labelOf(tokens[i]);
  const target = kind === "line" ? game.basic.findIndex(line => String(line.number) === text) : -1;
  const meaning = kind === "variable" && meanings.get(name);
  const link = label >= 0 && button("button.link", () => reveal("z80", label), game.z80[label].label);
  if (meaning)
    return [name, link ? make("span", meaning, " (", link, ")") : meaning];
  if (link)
    return [text, link];
  if (target >= 0)
    return [text, button("button.link", () => reveal("basic", target), say("goToLine"))];
  return null;
}

function glossary(line) {
  const glosses = new Map(line.tokens.map(glossOf).filter(Boolean));
  return make("ul", ...[...glosses].map(([name, gloss]) => make("li", make("code", name), say("colon"), gloss)));
}

// The lines of damier's own files that a line was made from, with the comments above them.
function templatesOf(line) {
  const [number, first, last] = line.from.find(([file]) => !game.files[file].sentences) || [];
  if (number === undefined)
    return [];
  const {name, lines} = game.files[number];
  let top = first;
  while (top > 0 && /^(;|# |\w+:$| *['|])/.test(lines[top - 1]))
    top--;
  const text = make("pre", lines.slice(top, last + 1).join("\n"));
  text.tabIndex = 0;
  return [make("p.note", say("template", name, first + 1)), text];
}

function aboutBasic(index) {
  const line = game.basic[index];
  const isLoader = !game.memory.some(area => area.start <= line.address && line.address < area.end);
  const loads = !line.code.length ? ""
    : say(isLoader ? "holdsLoader" : "holdsCode", line.code.length, address(line.address));
  return [
    say("basicLine", line.number),
    make("p", say("storedAt", line.stored.length, address(line.place.start), line.check), " ", loads),
    tokensOf(line), glossary(line), ...templatesOf(line),
  ];
}

function aboutZ80(index, found) {
  const line = game.z80[index], bytes = codeAt(line.place), facts = [];
  if (bytes.length)
    facts.push(say("assembled", spaced(bytes), address(line.address),
      found.basic.map(i => game.basic[i].number).join(", ")));
  else if (line.size)
    facts.push(say("reserves", line.size, address(line.address)));
  else
    facts.push(line.address ? say("names", address(line.address)) : say("noBytes"));
  if (line.time)
    facts.push(say(line.time === line.timeTaken ? "takes" : "takesEither", line.time, line.timeTaken));
  return [`Z80${say("colon")}${line.text.trim()}`, make("p", facts.join(" ")), ...templatesOf(line)];
}

function aboutDescription(index, found) {
  const {file, line, text} = description[index];
  const basic = found.basic.filter(i => !game.basic[i].code.length);
  const size = found.z80.reduce((sum, i) => sum + codeAt(game.z80[i].place).length, 0);
  const links = basic.map(i => button("button", () => reveal("basic", i), game.basic[i].number));
  return [
    line < 0 ? text : `${say("fileLine", game.files[file].name, line + 1)}${say("colon")}${text.trim()}`,
    make("p", !(basic.length + found.z80.length) ? say("becameNothing")
      : say(game.z80.length ? "became" : "becameBasic", basic.length, found.z80.length, grouped(size))),
    make("div.row", ...links),
  ];
}

function inspect(pane, index, found) {
  const aboutBytes = row => aboutBasic(byteRows[row].basic);
  const about = {description: aboutDescription, basic: aboutBasic, z80: aboutZ80, bytes: aboutBytes};
  const [title, ...details] = about[pane](index, found);
  byId("chosen").textContent = title;
  byId("details").replaceChildren(...details);
}

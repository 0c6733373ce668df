// What came from what. A choice is one line of one pane; `related` follows it back to the
// description and on to the bytes. The compiler gives origins and addresses, and all else follows.
/* global game, bytesOf, overlap */
/* exported related, description, byteRows, labelOf, codeAt */
"use strict";

const hasZ80 = game.z80.length > 0;
const indices = (list, test) => list.flatMap((item, i) => test(item) ? [i] : []);

// The author's files end to end, each under its name if there are several.
const description = game.files.flatMap((file, number) => {
  if (!file.sentences)
    return [];
  const lines = file.lines.map((text, line) => ({file: number, line, text}));
  const several = game.files.some(other => other.sentences && other !== file);
  return several ? [{file: number, line: -1, text: file.name}, ...lines] : lines;
});

function sentenceAt(file, line) {
  return (game.files[file].sentences || []).find(([, first, last]) => first <= line && line <= last);
}

// An origin that opens a sentence stands for all of it, with its picture or its block.
function widened([file, first, last]) {
  const sentence = sentenceAt(file, first);
  return sentence && sentence[1] === first ? sentence : [file, first, last];
}

// Some of damier's own routines are written once for all games, and meet the rules only in a
// constant, such as the length of a row. Such a routine comes from that constant's sentence too.
function inheritFromConstants() {
  const ownOrigins = line => line.from.filter(([file]) => game.files[file].sentences);
  const constants = new Map(game.z80.filter(line => line.label && !line.address)
    .map(line => [line.label, ownOrigins(line)]));
  const routines = [[]];
  for (const line of game.z80) {
    if (!line.text.trim() || line.label && !line.label.includes("."))
      routines.push([]);
    if (line.time && !ownOrigins(line).length)
      routines[routines.length - 1].push(line);
  }
  for (const routine of routines) {
    const words = new Set(routine.flatMap(line => line.text.split(";")[0].split(/\W+/)));
    const origins = [...words].flatMap(word => constants.get(word) || []);
    routine.forEach(line => line.from.push(...origins));
  }
}

function prepareLines() {
  let start = game.memory.find(area => area.key === "program").start;
  for (const line of game.basic) {
    line.stored = bytesOf(line.stored);
    line.code = bytesOf(line.code);
    line.place = {start, end: start + line.stored.length};
    line.loads = {start: line.address, end: line.address + line.code.length};
    line.from = line.from.map(widened);
    start = line.place.end;
  }
  for (const line of game.z80) {
    line.place = line.size ? {start: line.address, end: line.address + line.size} : {};
    line.from = line.from.map(widened);
  }
}
prepareLines();
inheritFromConstants();

// The last pane: the code in DATA lines or, where there is none, the program as it is stored.
const byteRows = game.basic.flatMap((line, basic) => {
  const [bytes, place] = hasZ80 ? [line.code, line.loads] : [line.stored, line.place];
  return bytes.length ? [{basic, bytes, place}] : [];
});

// The variables that stand for an address, as in `THINK=&736E`.
const addresses = new Map(game.basic.flatMap(line =>
  [...line.text.matchAll(/(?:^|:)(\w+)=(&[0-9A-F]+)(?=:|$)/g)].map(([, name, hex]) => [name, hex])));

// The Z80 line that a token names, by its address or through such a variable; or -1.
function labelOf([kind, , text]) {
  const hex = kind === "variable" ? addresses.get(text) : kind === "word" && text[0] === "&" && text;
  return hex ? game.z80.findIndex(line => line.label && line.address === parseInt(hex.slice(1), 16)) : -1;
}

function codeAt(place) {
  return byteRows.filter(row => overlap(row.place, place)).flatMap(row =>
    row.bytes.slice(Math.max(0, place.start - row.place.start), place.end - row.place.start));
}

function madeFrom(file, first, last) {
  const fits = line => line.from.some(from => from[0] === file && from[1] <= last && first <= from[2]);
  return {basic: indices(game.basic, fits), z80: indices(game.z80, fits)};
}

function sourcesOf(lines) {
  const origins = lines.flatMap(line => line.from).filter(([file]) => game.files[file].sentences);
  return indices(description, ({file, line}) =>
    origins.some(from => from[0] === file && from[1] <= line && line <= from[2]));
}

// Adds the bytes that some lines became, and the DATA lines that hold them.
function withBytes(found) {
  const places = hasZ80 ? found.z80.map(i => game.z80[i].place)
    : found.basic.map(i => game.basic[i].place);
  const bytes = indices(byteRows, row => places.some(place => overlap(row.place, place)));
  const basic = new Set([...found.basic, ...bytes.map(i => byteRows[i].basic)]);
  return Object.assign(found, {places, bytes, basic: [...basic].sort((a, b) => a - b)});
}

function ofDescription(index) {
  const {file, line} = description[index];
  const sentence = sentenceAt(file, line);
  let found = madeFrom(file, line, line);
  if (sentence && (sentence[1] === line || !(found.basic.length + found.z80.length)))
    found = madeFrom(...sentence);
  return withBytes(Object.assign(found, {description: [index]}));
}

function ofBasic(index) {
  const line = game.basic[index];
  const held = line.code.length ? indices(game.z80, each => overlap(each.place, line.loads)) : [];
  const named = line.tokens.map(labelOf).filter(i => i >= 0);
  const bytes = indices(byteRows, row => row.basic === index);
  return {
    description: sourcesOf([line, ...held.map(i => game.z80[i])]),
    basic: [index], z80: [...new Set([...held, ...named])].sort((a, b) => a - b),
    bytes, places: bytes.map(i => byteRows[i].place),
  };
}

const ofZ80 = index => withBytes({description: sourcesOf([game.z80[index]]), basic: [], z80: [index]});

// For each pane, the indices of the lines to light; and `places`, the bytes to light.
function related(pane, index) {
  const ofBytes = row => ofBasic(byteRows[row].basic);
  return {description: ofDescription, basic: ofBasic, z80: ofZ80, bytes: ofBytes}[pane](index);
}

// Builds the page, and chooses the sentence that ends the game, to show what a choice does.
/* global game, say, byId, make, grouped, paint, description, buildPanes, choose, onChoice,
   inspect, buildMemory, buildSymbols, buildDisk, buildTape, buildSearch */
"use strict";

function buildHeader() {
  const {width, pens} = game.screen;
  const seconds = game.tape.reduce((sum, block) => sum + block.milliseconds, 0) / 1000;
  paint(Object.assign(byId("screen"), {width, height: pens.length / width}).getContext("2d"), game.screen, 0, 0);
  byId("screen").style.background = game.inks[0];
  byId("facts").textContent = say("facts", game.basic.length, grouped(game.keystrokes),
    game.codeSize ? say("machineCode", grouped(game.codeSize)) : say("allBasic"), Math.round(seconds), game.editionCode);
  for (const section of document.querySelectorAll("section"))
    document.querySelector("nav").append(
      Object.assign(make("a", section.querySelector("h2").textContent), {href: `#${section.id}`}));
}

if (game.search.route)
  document.querySelector("#search h2").dataset.say = "routeTitle";
for (const element of document.querySelectorAll("[data-say]"))
  element.textContent = say(element.dataset.say);
for (const element of document.querySelectorAll("[data-label]"))
  element.setAttribute("aria-label", say(element.dataset.label));
buildHeader();
buildPanes();
onChoice.push(inspect);
buildMemory();
buildSymbols();
buildDisk();
buildTape();
buildSearch();
const [[firstFile, firstLine]] = game.openAt;
choose("description", description.findIndex(({file, line}) => file === firstFile && line === firstLine));

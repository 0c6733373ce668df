// Steps through the recorded search. A move with replies takes two steps, one going down and one
// coming back with its score; a move at the horizon takes one.
/* global game, say, byId, make, bytesOf, grouped, paint */
/* exported buildSearch */
"use strict";

// Each step is {path, scored}: the moves from the root, and whether the last has its score yet.
function stepsUnder(path, node) {
  return node.replies.flatMap(reply => {
    const down = [...path, reply], back = {path: down, scored: true};
    return reply.replies ? [{path: down, scored: false}, ...stepsUnder(down, reply), back] : [back];
  });
}

const sideOf = node => game.search.sides[node.side];
const bestOf = nodes => nodes.reduce((best, node) => !best || node.score > best.score ? node : best, null);

function scoreText(score) {
  if (Math.abs(score) >= game.search.decided)
    return say(score > 0 ? "won" : "lost");
  return score > 0 ? `+${score}` : String(score).replace("-", "\u2212");
}

function drawBoard(path) {
  const {size, width, height, squares, tiles, pieces} = game.board;
  const cells = Object.assign(bytesOf(game.search.cells), ...path.map(node => node.changes));
  const changed = path.length ? path[path.length - 1].changes : {};
  const context = Object.assign(byId("board"), {width: size * width, height: size * height}).getContext("2d");
  for (const [index, file, rank, number] of squares) {
    const left = size * file, top = size * (height - 1 - rank), tile = tiles[number];
    if (tile) {
      context.fillStyle = game.inks[tile.paper];
      context.fillRect(left, top, size, size);
      paint(context, tile.sprite, left, top);
    }
    if (pieces[cells[index]])
      paint(context, pieces[cells[index]], left, top);
    context.strokeStyle = "#f0f";
    if (index in changed)
      context.strokeRect(left + 0.5, top + 0.5, size - 1, size - 1);
  }
}

// One row for each move of the path: the moves tried before it at that turn, and itself.
function drawTree({path, scored}) {
  byId("tree").replaceChildren(...path.flatMap((node, ply) => {
    const parent = ply ? path[ply - 1] : game.search, known = scored && ply === path.length - 1;
    const tried = parent.replies.slice(0, parent.replies.indexOf(node) + 1);
    const best = bestOf(known ? tried : tried.slice(0, -1));
    const chips = tried.map(each => make(`span.token${each === best ? ".best" : ""}${each === node ? ".now" : ""}`,
      make("b", each.move), each !== node || known ? scoreText(each.score) : "?"));
    if (known && parent.skipped && tried.length === parent.replies.length)
      chips.push(make("span.token.cut", say("skipped", parent.skipped)));
    return [make("h3", say("ply", ply + 1, sideOf(node))), make("div.row", ...chips)];
  }));
}

function verdictOn(node, parent) {
  const place = parent.replies.indexOf(node), earlier = bestOf(parent.replies.slice(0, place));
  if (parent.skipped && place === parent.replies.length - 1)
    return say("cutOff", game.search.sides[1 - node.side], parent.skipped);
  if (!earlier)
    return say("firstTried");
  return say(node.score > earlier.score ? "better" : "noBetter", earlier.move, scoreText(earlier.score));
}

function storyOf({path, scored}) {
  const node = path[path.length - 1], parent = path[path.length - 2] || game.search;
  if (!scored)
    return say("tries", sideOf(node), node.move);
  const how = !node.replies ? node.ends ? "endsGame" : "horizon" : node.skipped ? "refuted" : "backUp";
  const reply = node.replies ? bestOf(node.replies).move : "";
  return `${say(how, sideOf(node), node.move, scoreText(node.score), reply)} ${verdictOn(node, parent)}`;
}

function showOutcome(tried) {
  const {replies} = game.search, best = bestOf(replies);
  drawBoard([best]);
  drawTree({path: [replies[replies.length - 1]], scored: true});
  byId("tree").querySelector(".now").classList.remove("now");
  byId("story").textContent = say("outcome", sideOf(best), best.move, scoreText(best.score), grouped(tried));
}

function introduceSearch() {
  const {opening, depth, engine, replies} = game.search, {width, height} = game.board;
  const byColumn = /^\d/.test(replies[0].move);
  byId("search-intro").textContent = `${say("searchIntro", depth)} ${opening ? say("opening", opening) : ""}`;
  for (let file = 0; file < width; file++)
    byId("columns").append(make("span", byColumn ? file + 1 : String.fromCharCode(97 + file)));
  for (let rank = 0; rank < height; rank++)
    byId("ranks").append(make("span", byColumn ? "" : rank + 1));
  if (!game.z80.length)
    byId("engine").textContent = say("basicSearch");
  if (engine)
    byId("engine").textContent = say("engine", engine.move, scoreText(engine.score),
      grouped(engine.nodes), grouped(Math.round(engine.microseconds / 100) / 10));
}

function buildSearch() {
  const steps = [{path: []}, ...stepsUnder([], game.search), {path: []}], last = steps.length - 1;
  const slider = Object.assign(byId("step"), {max: last});
  const afterReplies = at => steps.findIndex((step, i) =>
    i > at && step.scored && step.path.length === 1 || i === last);
  const targets = {restart: () => 0, back: at => at - 1, forward: at => at + 1, skip: afterReplies,
    finish: () => last};
  const show = at => {
    slider.value = at;
    for (const id of Object.keys(targets))
      byId(id).setAttribute("aria-disabled", at === (["restart", "back"].includes(id) ? 0 : last));
    if (at === last) {
      showOutcome(steps.filter(step => step.scored).length);
      return;
    }
    drawBoard(steps[at].path);
    drawTree(steps[at]);
    byId("story").textContent = at ? storyOf(steps[at]) : say("toMove", sideOf(game.search.replies[0]));
  };
  for (const [id, target] of Object.entries(targets))
    byId(id).addEventListener("click", () => show(Math.max(0, Math.min(last, target(Number(slider.value))))));
  slider.addEventListener("input", () => show(Number(slider.value)));
  introduceSearch();
  show(0);
}

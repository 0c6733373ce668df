// Steps through the recorded search. A move with replies takes two steps, one going down and one
// coming back with its score; a move at the horizon takes one. A puzzle's solution is
// stepped through in the same way.
/* global game, say, byId, make, grouped, drawBoard, labelBoard */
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
// A step that leaves its turn unfinished has dots after it.
const textOf = node => node.goesOn ? `${node.move}…` : node.move;
const bestOf = nodes => nodes.reduce((best, node) => !best || node.score > best.score ? node : best, null);

function scoreText(score) {
  if (Math.abs(score) >= game.search.decided)
    return say(score > 0 ? "won" : "lost");
  return score > 0 ? `+${score}` : String(score).replace("-", "\u2212");
}

// One row for each move of the path: the moves tried before it at that turn, and itself.
function drawTree({path, scored}) {
  byId("tree").replaceChildren(...path.flatMap((node, ply) => {
    const parent = ply ? path[ply - 1] : game.search, known = scored && ply === path.length - 1;
    const tried = parent.replies.slice(0, parent.replies.indexOf(node) + 1);
    const best = bestOf(known ? tried : tried.slice(0, -1));
    const chips = tried.map(each => make(`span.token${each === best ? ".best" : ""}${each === node ? ".now" : ""}`,
      make("b", textOf(each)), each !== node || known ? scoreText(each.score) : "?"));
    if (known && parent.skipped && tried.length === parent.replies.length)
      chips.push(make("span.token.cut", say("skipped", parent.skipped)));
    const turn = path.slice(0, ply).filter(each => !each.goesOn).length + 1;
    return [make("h3", say(parent.goesOn ? "plyGoesOn" : "ply", turn, sideOf(node))), make("div.row", ...chips)];
  }));
}

function verdictOn(node, parent) {
  const place = parent.replies.indexOf(node), earlier = bestOf(parent.replies.slice(0, place));
  if (parent.skipped && place === parent.replies.length - 1)
    return say("cutOff", game.search.sides[1 - node.side], parent.skipped);
  if (!earlier)
    return say("firstTried");
  return say(node.score > earlier.score ? "better" : "noBetter", textOf(earlier), scoreText(earlier.score));
}

function storyOf({path, scored}) {
  const node = path[path.length - 1], parent = path[path.length - 2] || game.search;
  if (!scored)
    return say(node.goesOn ? "begins" : "tries", sideOf(node), textOf(node));
  const how = !node.replies ? node.ends ? "endsGame" : "horizon" : node.skipped ? "refuted" : "backUp";
  const reply = node.replies ? textOf(bestOf(node.replies)) : "";
  return `${say(how, sideOf(node), textOf(node), scoreText(node.score), reply)} ${verdictOn(node, parent)}`;
}

function showOutcome(tried) {
  const {replies} = game.search, best = bestOf(replies);
  drawBoard([best]);
  drawTree({path: [replies[replies.length - 1]], scored: true});
  byId("tree").querySelector(".now").classList.remove("now");
  byId("story").textContent = say("outcome", sideOf(best), textOf(best), scoreText(best.score), grouped(tried));
}

function introduceSearch() {
  const {opening, depth, engine, bySteps} = game.search;
  byId("search-intro").textContent =
    [say("searchIntro", depth), bySteps ? say("bySteps") : "", opening ? say("opening", opening) : ""].join(" ");
  if (!game.z80.length)
    byId("engine").textContent = say("basicSearch");
  if (engine)
    byId("engine").textContent = say("engine", engine.move, scoreText(engine.score),
      grouped(engine.nodes), grouped(Math.round(engine.microseconds / 100) / 10));
}

// `show` is called with each step's number, from 0 to `last`.
function buildControls(last, skip, show) {
  const slider = Object.assign(byId("step"), {max: last});
  const targets = {restart: () => 0, back: at => at - 1, forward: at => at + 1, skip, finish: () => last};
  const go = at => {
    slider.value = at;
    for (const id of Object.keys(targets))
      byId(id).setAttribute("aria-disabled", at === (["restart", "back"].includes(id) ? 0 : last));
    show(at);
  };
  for (const [id, target] of Object.entries(targets))
    byId(id).addEventListener("click", () => go(Math.max(0, Math.min(last, target(Number(slider.value))))));
  slider.addEventListener("input", () => go(Number(slider.value)));
  go(0);
}

function buildAlphaBeta() {
  const steps = [{path: []}, ...stepsUnder([], game.search), {path: []}], last = steps.length - 1;
  const afterReplies = at => steps.findIndex((step, i) =>
    i > at && step.scored && step.path.length === 1 || i === last);
  introduceSearch();
  buildControls(last, afterReplies, at => {
    if (at === last) {
      showOutcome(steps.filter(step => step.scored).length);
      return;
    }
    drawBoard(steps[at].path);
    drawTree(steps[at]);
    byId("story").textContent = at ? storyOf(steps[at]) : say("toMove", sideOf(game.search.replies[0]));
  });
}

function buildRoute() {
  const {route, undoable} = game.search, last = route.length;
  byId("skip").style.display = "none";
  byId("search-intro").textContent = say(last ? "routeIntro" : "noRoute", last);
  const notes = [undoable && "wayBack", game.z80.length ? "beam" : !undoable && "probe"];
  byId("engine").textContent = notes.filter(Boolean).map(key => say(key)).join(" ");
  buildControls(last, at => at, at => {
    const path = route.slice(0, at), step = route[at - 1];
    drawBoard(path);
    byId("tree").replaceChildren(make("div.row", ...path.filter(each => !each.goesOn || each === step)
      .map(each => make(`span.token${each === step ? ".now" : ""}`, make("b", textOf(each))))));
    byId("story").textContent = !at ? say(last ? "routeStart" : "board") :
      say(at === last ? "routeEnd" : "routeStep", at, textOf(step), step.choices);
  });
}

function buildSearch() {
  labelBoard();
  (game.search.route ? buildRoute : buildAlphaBeta)();
}


"use strict";
const byId = (id) => document.getElementById(id);
const { about, changes, packed } = JSON.parse(byId("data").textContent);

// Every piece of text reaches the page through here, and so never as markup.
function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

const usable = (edge) => edge.status === "ok" && !edge.banned;
const closes = (edge) => usable(edge) && edge.children.every((child) => child.closed);

// The tree after its first `count` changes. A field at its default is absent from a change.
function replay(count) {
  const nodes = [], edges = [];
  let roots = [];
  const visit = (part, value) => { part.visits += 1; part.sum += value; };
  const reconsider = (edge) => { if (edge.node.chosen === edge && !usable(edge)) edge.node.chosen = null; };
  for (const c of changes.slice(0, count)) {
    const node = nodes[c.node], edge = edges[c.edge];
    switch (c.change) {
      case "node":
        nodes.push({ key: `n${nodes.length}`, goals: c.goals, edges: new Map(), parents: [], visits: 0, sum: 0 });
        break;
      case "edge": {
        const children = (c.children ?? []).map((id) => nodes[id]);
        const added = { key: `e${edges.length}`, run: c, tactic: c.tactic, status: c.status ?? "ok",
          message: c.message, banned: false, node, children, visits: 0, sum: 0 };
        edges.push(added);
        for (const child of children) child.parents.push(added);
        if (node) node.edges.set(c.tactic, added); else roots = children;
        break;
      }
      case "iteration": {
        const values = c.values ?? [];
        for (let i = 0; i < values.length && i < c.path?.length; i++) {
          const step = edges[c.path[i]];
          visit(step, values[i]);
          if (step.node) visit(step.node, values[i]);
        }
        visit(node, values.at(-1) ?? 0);
        break;
      }
      case "mark": edge.status = c.status; edge.message = c.message; reconsider(edge); break;
      case "ban": edge.banned = c.banned; reconsider(edge); break;
      case "restate": node.goals = c.goals; node.counterexample = null; break;
      case "choose": node.chosen = edge; break;
      case "note": node.note = c.text; break;
      case "refute": node.counterexample = c.counterexample; break;
    }
  }
  const closing = edges.filter((edge) => !edge.children.length);
  for (const edge of closing) {
    if (edge.node && !edge.node.closed && closes(edge)) {
      edge.node.closed = true;
      for (const parent of edge.node.parents) closing.push(parent);
    }
  }
  return { nodes, edges, roots };
}

// The timeline stops after the hole opens, at each turn of a search and each move, and at the end.
const EVENTS = new Set(["iteration", "choose", "note", "ban", "mark", "verdict"]);
const unfolded = new Map();
let opening, stops, tree, selected;

const target = (goal) => goal.slice(Math.max(0, goal.search(/^⊢ /m))).replace(/\s+/g, " ");
const figures = (part) => part.visits ? `${part.visits} visit${part.visits > 1 ? "s" : ""} · ${(part.sum / part.visits).toFixed(2)}` : "";

function row(key, kind, label, aside, inside, openAtFirst) {
  const open = inside && (unfolded.get(key) ?? openAtFirst);
  const fold = element(inside ? "button" : "span", "fold", inside ? (open ? "▾" : "▸") : "");
  const name = element("button", "label", ...label);
  const line = element("div", `row ${kind}${key === selected ? " selected" : ""}`, fold, name, element("span", "figures", aside));
  const redraw = (part) => {
    draw();
    document.querySelector(`[data-key="${key}"] > .${part}`).focus();
  };
  line.dataset.key = key;
  if (inside) {
    fold.ariaExpanded = String(Boolean(open));
    fold.onclick = () => { unfolded.set(key, !open); redraw("fold"); };
  }
  name.onclick = () => { selected = key; if (inside) unfolded.set(key, true); redraw("label"); };
  const item = element("li", "", line);
  if (open) {
    const list = item.appendChild(element("ul", ""));
    for (const child of inside()) list.append(child);
  }
  return item;
}

// A shared goal is unfolded once, or a small tree could fill any number of rows.
function nodeRow(node, onLine, drawn) {
  const again = drawn.has(node);
  drawn.add(node);
  const edges = [...node.edges.values()], failed = edges.filter((edge) => !usable(edge));
  const rank = (edge) => (edge === node.chosen ? 2 : closes(edge) ? 1 : 0);
  const inside = () => [
    ...edges.filter(usable).sort((a, b) => rank(b) - rank(a)).map((edge) => edgeRow(edge, onLine, drawn)),
    ...(failed.length ? [row(`f${node.key}`, "failed", [`${failed.length} failed`], "",
      () => failed.map((edge) => edgeRow(edge, false, drawn)), false)] : []),
  ];
  const mark = node.counterexample != null ? element("span", "bad", "✗ ") : node.closed ? element("span", "good", "✓ ") : "○ ";
  const label = [mark, ...(node.note ? [element("span", "note", "✎ ")] : []), target(node.goals[0])];
  return row(node.key, "goal", label, again ? "as above" : figures(node), edges.length && !again ? inside : null, onLine);
}

function edgeRow(edge, onLine, drawn) {
  const taken = onLine && edge.node.chosen === edge;
  const mark = !usable(edge) ? element("span", "bad", "✗ ") : closes(edge) ? element("span", "good", "✓ ") : "→ ";
  const inside = () => edge.children.map((child) => nodeRow(child, taken, drawn));
  const aside = [edge.banned ? "banned" : usable(edge) ? figures(edge) : edge.status, edge.run.source ?? "person"].filter(Boolean).join(" · ");
  const kind = `${usable(edge) ? "step" : "failed"}${taken ? " taken" : ""}`;
  return row(edge.key, kind, [mark, edge.tactic.replace(/\s+/g, " ")], aside, edge.children.length ? inside : null, taken);
}

function detail() {
  const edge = selected[0] === "e" ? tree.edges[selected.slice(1)] : null;
  const node = edge?.node ?? tree.nodes[selected.replace(/\D+/, "")];
  const parts = [["", node.goals.join("\n\n")], ["note", node.note]];
  if (node.counterexample != null) parts.push(["bad", `This goal is false. ${node.counterexample}`]);
  if (edge) {
    const { source = "person", by = "person", score = 1, seconds = 0 } = edge.run;
    parts.push(["step", `› ${edge.tactic}`],
      ["muted", `${edge.status} · from ${source} · run by ${by} · score ${score} · ${Math.round(seconds * 1000)} ms`],
      [usable(edge) ? "muted" : "bad", edge.message],
      ["", edge.children.flatMap((child) => child.goals).join("\n\n")]);
  }
  return parts.filter(([, text]) => text).map(([kind, text]) => element("pre", kind, text));
}

function described(c) {
  const tactic = tree.edges[c.edge]?.tactic;
  switch (c.change) {
    case "iteration": return `${c.strategy} tried ${tactic ?? "nothing"}  ${(c.why ?? []).map((part) => part.join(" ")).join(", ")}`;
    case "choose": return tactic === undefined ? "a step was taken back" : `took ${tactic}`;
    case "note": return `noted: ${c.text}`;
    case "ban": return `${c.banned ? "banned" : "allowed"} ${tactic}`;
    case "mark": return `${c.status}: ${tactic}`;
    case "verdict": return `verdict: ${c.status}${about.status === "unchecked" ? " (unchecked)" : ""}`;
    default: return c === changes[opening] ? "the hole was opened" : "the end";
  }
}

function draw() {
  const drawn = new Set();
  byId("tree").replaceChildren(...tree.roots.map((root) => nodeRow(root, true, drawn)));
  byId("detail").replaceChildren(...detail());
}

function travel(stop, follow = true) {
  byId("moment").value = stop;
  stop = byId("moment").valueAsNumber;
  tree = replay(stops[stop] + 1);
  const c = changes[stops[stop]];
  const part = follow ? tree.edges[c.edge] ?? tree.nodes[c.node] : null;
  selected = (part?.node || part?.goals ? part : tree.roots[0]).key;
  if (part?.node && !usable(part)) unfolded.set(`f${part.node.key}`, true);
  for (let at = part; (at = at?.goals ? at.parents[0] : at?.node); ) unfolded.set(at.key, true);
  byId("event").textContent = `${stop} of ${stops.length - 1}: ${described(c)}`;
  draw();
  if (follow) document.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
}

document.title = `${about.title} · proofwalk`;
byId("title").textContent = about.title;
byId("status").textContent = byId("status").className = about.status;
byId("place").textContent = `${about.file} · Lean ${about.toolchain}`;
byId("script").textContent = about.script;
for (const [title, costs] of Object.entries(about.costs)) {
  const line = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  byId("costs").append(line("th", [title, "tried", "ran", "seconds", "in line"]),
    ...costs.map((cost) => line("td", [cost.name, cost.tried, cost.ran, cost.seconds.toFixed(2), cost.steps || ""])));
}

async function inflated(part) {
  const text = atob(part), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function start() {
  for (const [done, part] of packed.entries()) {
    byId("event").textContent = `Unpacking, ${done} of ${packed.length}…`;
    for (const change of await inflated(part)) changes.push(change);
  }
  opening = changes.findIndex((c) => c.change === "edge");
  stops = [...changes.keys()]
    .filter((i) => i === opening || i === changes.length - 1 || (i > opening && EVENTS.has(changes[i].change)));
  byId("moment").max = stops.length - 1;
  byId("moment").oninput = () => { unfolded.clear(); travel(byId("moment").valueAsNumber); };
  for (const [id, step] of [["earlier", -1], ["later", 1]]) {
    byId(id).onclick = () => { unfolded.clear(); travel(byId("moment").valueAsNumber + step); };
  }
  travel(stops.length - 1, false);
}
start();

// The view shows an agent's tree, with its active path and how each node last ended.

const [STATE, TRANSITION] = [4, 5];
const OUTCOMES = ["succeeded", "failed", "skipped", "halted"];
const CHANGES_RECALLED = 200;

function outcomeWords(node, outcome) {
  if (node.kind === TRANSITION && outcome === "succeeded") {
    return "fired";
  }
  return node.kind === STATE && outcome === "skipped" ? "was passed over" : outcome;
}

function nodeWords(node) {
  const written = Object.entries(node.attributes).filter(([key]) => key !== "name" && key !== "ID");
  const attributes = written.map(([key, value]) => ` ${key}="${value}"`).join("");
  const title = `${node.tag} at ${node.file}:${node.line}`;
  return element("span", { title }, node.name, element("code", {}, attributes));
}

// The ancestors of running nodes count too, since a group of tasks does not itself run.
function activeNodes(brain, nodes) {
  const active = new Set(brain.running);
  active.forEach((number) => active.add(nodes[number].parent));
  return active;
}

// Each node's number maps to its last outcome, and to the last frame that had it.
function lastOutcomes(agent, frame) {
  const { frames, values } = run.track("brain", agent);
  const newest = lastUpTo(frames, frame);
  const oldest = Math.max(newest - CHANGES_RECALLED, 0);
  const treeSince = run.since("tree", values[newest].tree, frame);
  const found = new Map();
  for (let i = newest; i >= oldest && values[i]?.tree === values[newest].tree; i--) {
    const last = i === newest ? frame : frames[i + 1] - 1;
    for (const outcome of last >= treeSince ? OUTCOMES : []) {
      const fresh = values[i][outcome].filter((number) => !found.has(number));
      fresh.forEach((number) => found.set(number, { outcome, frame: last }));
    }
  }
  return found;
}

function treeSection({ frame, agent }, brain, nodes) {
  const outcomes = lastOutcomes(agent, frame);
  const active = activeNodes(brain, nodes);
  const decided = lastDecision(agent, frame);
  const children = Map.groupBy(nodes.keys(), (number) => (number ? nodes[number].parent : null));
  const isRecent = (number) => outcomes.get(number)?.frame >= decided;

  function badge(number) {
    const last = outcomes.get(number);
    if (!last || active.has(number)) {
      return null;
    }
    const age = ago(run.time(frame) - run.time(last.frame));
    const words = `${outcomeWords(nodes[number], last.outcome)} ${age}`;
    return span(`outcome ${last.outcome} ${isRecent(number) ? "" : "old"}`, words);
  }

  // A branch that played no part in the present is folded.
  function branch(number) {
    const running = active.has(number);
    const row = span("node", span(running ? "running" : "", nodeWords(nodes[number])), badge(number));
    if (!children.has(number)) {
      return element("div", {}, row);
    }
    const open = running || isRecent(number) || number === 0;
    return element("details", { open }, element("summary", {}, row), children.get(number).map(branch));
  }

  return section("tree", "Tree", branch(0));
}

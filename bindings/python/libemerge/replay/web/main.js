// This script holds the frame and the agent that are shown, and joins the parts.

const view = { frame: 0, agent: run.handles("brain")[0] ?? null, go };
const map = new MapView(byId("map"), view);
const timeline = new Timeline(view);
const eventList = new EventList(view);

function refilter() {
  eventList.filter();
  eventList.draw();
  timeline.drawMarks(eventList.shown);
}

const earlierDecision = () => run.decisions(view.agent).findLast((frame) => frame < view.frame);
const laterDecision = () => run.decisions(view.agent).find((frame) => frame > view.frame);

function drawMind() {
  const sections = mindSections(view);
  const jumpTo = ({ id, firstChild }) => link(firstChild.textContent, () => byId(id).scrollIntoView());
  byId("mind").replaceChildren(...sections);
  byId("contents").replaceChildren(...sections.map(jumpTo));
}

function go({ frame = view.frame, agent = view.agent }) {
  const isAnother = agent !== view.agent;
  view.frame = Math.min(Math.max(frame, 0), run.frames.length - 1);
  view.agent = agent;
  if (isAnother) {
    refilter();
  }
  byId("agent").value = agent;
  byId("earlier").disabled = earlierDecision() === undefined;
  byId("later").disabled = laterDecision() === undefined;
  drawMind();
  [map, timeline, eventList].forEach((part) => part.draw());
}

const KEYS = new Map([
  [" ", () => timeline.toggle()],
  ["ArrowLeft", () => go({ frame: view.frame - 1 })],
  ["ArrowRight", () => go({ frame: view.frame + 1 })],
  ["[", () => go({ frame: earlierDecision() })],
  ["]", () => go({ frame: laterDecision() })],
]);

function press(event) {
  const isTaken = event.target.matches("#search, select, [type=checkbox], summary");
  if (KEYS.has(event.key) && !isTaken && !event.altKey && !event.metaKey) {
    event.preventDefault();
    KEYS.get(event.key)();
  }
}

function resize() {
  map.draw();
  timeline.drawMarks(eventList.shown);
}

addEventListener("keydown", press);
addEventListener("resize", resize);
addEventListener("error", ({ message }) => (byId("notice").textContent = `Damaged: ${message}`));
run.handles("brain").forEach((id) => byId("agent").add(new Option(nameOf(id), id)));
byId("agent").onchange = ({ target }) => go({ agent: target.value });
byId("earlier").onclick = KEYS.get("[");
byId("later").onclick = KEYS.get("]");
["search", "own", "detail"].forEach((id) => (byId(id).oninput = refilter));
// Playing would redraw these under the pointer, and swallow the click.
["contents", "mind", "events"].forEach((id) => (byId(id).onpointerdown = () => timeline.pause()));
byId("notice").textContent = run.complete ? "" : "This recording was cut off.";
refilter();
go({});

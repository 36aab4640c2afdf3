// This script puts the numbers of the C API into words.

const SOURCES = [
  ,
  "the host",
  "cone",
  "sight",
  "hearing",
  "a blow",
  "a report",
  "its cover",
  "grace",
  "touch",
  "always known",
];
const ATTITUDES = [, "friend", "neutral", "foe"];
const STANCES = ["standing", "crouching", "prone"];
const ALERTS = ["low alert", "high alert", "combat"];
const SIGHT_VERDICTS = [
  ,
  "in sight",
  "sight is off",
  "hidden, or lost in darkness or smoke",
  "not looked for",
  "out of range",
  "outside the field of view",
  "something is in the way",
  "shows, but is not noticed yet",
];
const COVER_VERDICTS = [
  ,
  "chosen",
  "outscored",
  "untested: max_tests ran out",
  "ruled out by the tree",
  "too low",
  "held by an ally",
  "flanked",
  "exposed to the target",
  "no line of fire",
  "unreachable",
];
const PLACE_VERDICTS = [, "chosen", "outscored", "untested", "rejected"];
const REJECTED = 4;
const [SEEN, BLOCKED] = [1, 7];
const [CHOSEN, LAST_SCORED_VERDICT] = [1, 3];
const DOOR_STATES = [, "open", "shut", "locked"];
const DOOR_OPEN = 1;
const CROSSING_STAGES = ["heading for", "waiting its turn at", "stepping up to", "crossing", "opening"];
const HANDLE_KINDS = {
  1: "body",
  2: "agent",
  3: "tree",
  6: "ticket",
  12: "spot",
  13: "squad",
  15: "link",
  16: "door",
  17: "volume",
};

const seconds = (time) => `${time.toFixed(2)} s`;
const metres = (length) => `${length.toFixed(1)} m`;
const place = (vector) => `(${vector.slice(0, vector[2] ? 3 : 2).map((x) => x.toFixed(1)).join(", ")})`;
const distance = (a, b) => Math.hypot(...a.map((x, i) => x - b[i]));
const ago = (age) => (age > 0 ? `${age.toFixed(1)} s ago` : "now");

// A handle goes by the host's name, or else by its first tree's or its kind's, with a number.
function nameOf(id) {
  if (!id || run.names.has(id)) {
    return run.names.get(id) ?? "none";
  }
  const bits = BigInt(id);
  const brains = run.track("brain", id);
  const tree = run.at("tree", brains.values[0]?.tree, brains.frames[0]);
  const generation = (bits >> 24n) & 0xffffffffn;
  const kind = tree?.[0].name ?? HANDLE_KINDS[bits >> 56n] ?? "handle";
  return `${kind} ${bits & 0xffffffn}${generation > 1n ? `.${generation}` : ""}`;
}

// The event's type is the index. The first entry is for the host's own notes.
const EVENT_WORDS = [
  ({ text }) => text,
  ({ text }) => `has a fault: ${text}`,
  ({ text, other }) => `starts ${text}${other ? ` on ${nameOf(other)}` : ""}`,
  ({ text }) => `halts ${text || "an action"}`,
  ({ text }) => `enters ${text}`,
  ({ text }) => `leaves ${text}`,
  ({ text }) => `reasons: ${text}`,
  ({ text }) => `raises ${text}`,
  ({ other }) => `hears ${other ? nameOf(other) : "a noise"}`,
  ({ other }) => `forgets ${nameOf(other)}`,
  ({ text }) => `restarts ${text}, which has changed`,
  ({ other, value }) => `takes ${value} damage${other ? ` from ${nameOf(other)}` : ""}`,
  ({ other }) => `sees ${nameOf(other)}`,
  ({ other }) => `loses sight of ${nameOf(other)}`,
  () => "finds no way to its goal",
  () => "is stuck",
  ({ value }) => `goes to ${ALERTS[value]}`,
  ({ other }) => `tracks ${nameOf(other)}`,
  ({ other }) => `has lost ${nameOf(other)}`,
  ({ text }) => `calls “${text}”`,
  ({ text, other }) => `answers “${text}” of ${nameOf(other)}`,
  ({ other, value }) => `finds ${nameOf(other)} ${DOOR_STATES[value]}`,
];

function eventWords(event) {
  const deed = EVENT_WORDS[event.type]?.(event) ?? `has an event of type ${event.type}`;
  return event.agent ? `${nameOf(event.agent)} ${deed}` : deed;
}

// A blackboard's entry holds its type, and then its value.
function entryWords([type, ...rest]) {
  const [POSITION, DIRECTION, HANDLE, LIST] = [5, 6, 7, 8];
  if (type === LIST) {
    return `[${rest.slice(1).map((item) => entryWords([rest[0], item])).join(", ")}]`;
  }
  if (type === POSITION || type === DIRECTION) {
    return place(rest[0]);
  }
  return type === HANDLE ? nameOf(rest[0]) : (rest[0] ?? "not set");
}

// This script puts the numbers of the C API into words.

const SOURCES = [
  "",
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
const ATTITUDES = ["", "friend", "neutral", "foe"];
const STANCES = ["standing", "crouching", "prone"];
const ALERTS = ["low alert", "high alert", "combat"];
const SIGHT_VERDICTS = [
  "",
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
  "",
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
const PLACE_VERDICTS = ["", "chosen", "outscored", "untested", "rejected"];
const REJECTED = 4;
const [SEEN, BLOCKED] = [1, 7];
const [CHOSEN, LAST_SCORED_VERDICT] = [1, 3];
const DOOR_STATES = ["", "open", "shut", "locked"];
const DOOR_OPEN = 1;
const CROSSING_STAGES = [
  "heading for",
  "waiting its turn at",
  "stepping up to",
  "crossing",
  "opening",
  "waiting for another to open",
];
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
const place = (vector) =>
  `(${vector
    .slice(0, vector[2] ? 3 : 2)
    .map((x) => x.toFixed(1))
    .join(", ")})`;
const distance = (a, b) => Math.hypot(...a.map((x, i) => x - b[i]));
const ago = (age) => (age > 0 ? `${age.toFixed(age < 0.1 ? 2 : 1)} s ago` : "now");

// A life goes by the host's name, or else by its archetype's, its first tree's or its kind's, with
// a number. A prime marks one that has a handle of a discarded timeline.
function lifeName({ id, name, number = 0, story, born, topic }) {
  if (name) {
    return name;
  }
  const bits = BigInt(id);
  const archetype = born !== undefined && run.at(topic, id, born)?.archetype;
  const kind = archetype || story?.steps[0].shape?.nodes[0].name || HANDLE_KINDS[bits >> 56n];
  const generation = run.lives.generation(id);
  const again = number > 3 ? `′${number}` : "′".repeat(number);
  return `${kind ?? "handle"} ${bits & 0xffffffn}${generation > 1 ? `.${generation}` : ""}${again}`;
}

const nameOf = (id, frame) =>
  id ? lifeName(run.lives.of(id, run.whole(frame)) ?? { id }) : "none";

// A prop is a body with no mind, no team and no name, such as a bottle.
function isProp(id, frame) {
  const life = run.lives.of(id, run.whole(frame));
  if (life?.topic !== "body" || life.name) {
    return false;
  }
  life.first ??= run.at("body", id, life.born);
  return !life.first.agent && life.first.team === NO_TEAM;
}

// These are the events of seeing, losing and forgetting, and of leaving the world.
const isOfProp = ({ type, agent, other, frame }) =>
  type === REMOVED ? isProp(agent, frame) : [9, 12, 13].includes(type) && isProp(other, frame);

// A bit goes by its declared tag, or else by the enums that equal it.
function tagWords(tags, frame) {
  const { tags: declared = {}, others = {} } = run.at("enums", null, frame) ?? {};
  const named = (names, bit) =>
    Object.keys(names)
      .filter((name) => names[name] === bit)
      .join("/");
  const bits = Array.from({ length: 64 }, (_, i) => 1n << BigInt(i));
  const set = bits.filter((bit) => bit & BigInt(tags ?? 0)).map((bit) => `0x${bit.toString(16)}`);
  return set.map((bit) => named(declared, bit) || named(others, bit) || bit).join(" ") || "none";
}

function retagWords({ from, to, frame }) {
  const only = (these, those) => BigInt(these ?? 0) & ~BigInt(those ?? 0);
  const parts = [
    ["gains", only(to, from)],
    ["loses", only(from, to)],
  ].filter(([, tags]) => tags);
  return parts.map(([verb, tags]) => `${verb} the tag ${tagWords(tags, frame)}`).join(" and ");
}

// An event has no tags, but its noise has, if the agent still remembers it in the next frame.
function hearingWords({ agent, other, frame }, name) {
  const noises = run.at("noises", agent, run.whole(frame)) ?? [];
  const heard = noises.filter(({ time, maker }) => time === run.time(frame) && maker === other);
  const kinds = new Set(heard.map(({ tags }) => tags));
  const [tags] = kinds.size === 1 ? kinds : [];
  return `hears ${other ? name : "a noise"}${tags ? ` (${tagWords(tags, frame)})` : ""}`;
}

// What only the facts show is found at the next whole frame.
const lately = () => (run.period > 1 ? " since the frame before" : "");

const RESULTS = ["was halted", "is running", "succeeded", "failed"];

// The functions are given the event, and the name of its `other`.
const EVENT_WORDS = {
  [RELOADED]: ({ text }) => `The tree ${text} has changed`,
  [RESTORED]: ({ frame }) =>
    `A save of tick ${run.frames[frame].tick - (run.format === 1)} is restored`,
  [SHIFTED]: ({ by }) => `The origin is shifted by ${place(by)}${lately()}`,
  [RETAGGED]: (event) => retagWords(event) + lately(),
  [RESUMED]: () => "is resumed",
  [SUSPENDED]: () => "is suspended",
  [REMOVED]: () => `is removed from the world${lately()}`,
  [APPEARS]: () => `comes into the world${lately()}`,
  [NOTE]: ({ text }) => text,
  1: ({ text }) => `has a fault: ${text}`,
  2: ({ text, other }, name) => `starts ${text}${other ? ` on ${name}` : ""}`,
  3: ({ text }) => `halts ${text || "an action"}`,
  4: ({ text }) => `enters ${text}`,
  5: ({ text }) => `leaves ${text}`,
  6: ({ text }) => `reasons: ${text}`,
  7: ({ text }) => `raises ${text}`,
  8: hearingWords,
  9: (_, name) => `forgets ${name}`,
  10: ({ text }) => `restarts ${text}, which has changed`,
  11: ({ other, value }, name) => `takes ${value} damage${other ? ` from ${name}` : ""}`,
  12: (_, name) => `sees ${name}`,
  13: (_, name) => `loses sight of ${name}`,
  14: () => "finds no way to its goal",
  15: () => "is stuck",
  16: ({ value }) => `goes to ${ALERTS[value]}`,
  17: (_, name) => `tracks ${name}`,
  18: (_, name) => `has lost ${name}`,
  19: ({ text }) => `calls “${text}”`,
  20: ({ text }, name) => `answers “${text}” of ${name}`,
  21: ({ value }, name) => `finds ${name} ${DOOR_STATES[value]}`,
  22: ({ text }) => `comes to the breakpoint ${text}`,
  23: ({ text, value }) => `passes the breakpoint ${text}, which ${RESULTS[value]}`,
};

// A note belongs to the frame before it, which may not have its body yet.
function lifeOfEvent({ type, agent, frame }) {
  const isEarly = type === NOTE && !run.lives.living(agent, frame);
  return run.lives.of(agent, run.whole(isEarly ? frame + 1 : frame));
}

function deedWords(event) {
  const words = EVENT_WORDS[event.type];
  return words?.(event, nameOf(event.other, event.frame)) ?? `has an event of type ${event.type}`;
}

function eventWords(event) {
  const who = event.agent && lifeName(lifeOfEvent(event) ?? { id: event.agent });
  return who ? `${who} ${deedWords(event)}` : deedWords(event);
}

const [BOOLEAN, REAL, STRING, POSITION, DIRECTION, HANDLE, LIST] = [1, 3, 4, 5, 6, 7, 8];

// A blackboard's entry holds its type, and then its value.
function entryWords([type, ...rest], frame) {
  if (type === LIST) {
    return `[${rest
      .slice(1)
      .map((item) => entryWords([rest[0], item], frame))
      .join(", ")}]`;
  }
  if (type === POSITION || type === DIRECTION) {
    return place(rest[0]);
  }
  return type === HANDLE ? nameOf(rest[0], frame) : `${rest[0] ?? "not set"}`;
}

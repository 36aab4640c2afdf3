// The panels show the chosen body, and each a part of its mind.

function squadOf(agent, frame) {
  return run.all("hivemind", frame).find(([, squad]) => squad.members.includes(agent));
}

// The winner comes first, then those with a score, best first, then the rest by their reason.
function coverCandidates(agent, frame) {
  const candidates = run.at("cover", agent, frame) ?? [];
  return candidates.toSorted((a, b) => a.verdict - b.verdict || b.score - a.score);
}

function placeCandidates(agent, frame) {
  const candidates = run.at("places", agent, frame)?.candidates ?? [];
  return candidates.toSorted((a, b) => a.verdict - b.verdict || b.score - a.score);
}

function bodyLink(view, id) {
  const [life, name] = [run.lives.living(id, view.frame), nameOf(id, view.frame)];
  return life?.topic === "body" ? link(name, () => view.go({ life })) : name;
}

function truthWords(belief, frame) {
  const body = run.at("body", belief.body, frame);
  if (!body) {
    return span("failed", "gone");
  }
  const [position] = run.at("pose", belief.body, frame);
  const error = distance(position, belief.position);
  const UNKNOWN_TEAM = 255;
  return [
    place(position),
    error >= 0.5 && span("failed", ` ${metres(error)} off`),
    ![body.team, UNKNOWN_TEAM].includes(belief.team) && span("failed", ` of team ${body.team}`),
    body.tags !== belief.tags && span("failed", ` tags ${tagWords(body.tags, frame)}`),
  ];
}

function beliefSection(view) {
  const { frame, agent } = view;
  const rows = run
    .at("beliefs", agent, frame)
    .map((belief) => [
      [bodyLink(view, belief.body), span("dim", ` ${ATTITUDES[belief.attitude]}`)],
      [place(belief.position), belief.tags && span("dim", ` ${tagWords(belief.tags, frame)}`)],
      truthWords(belief, frame),
      `${SOURCES[belief.source]}, ${ago(run.time(frame) - belief.time)}`,
      `${Math.round(100 * belief.awareness)}%${belief.noticed ? "" : ", a glimpse"}`,
    ]);
  const headings = ["Of", "Believed", "True", "From", "Aware"];
  return section("beliefs", "Beliefs", rows.length ? table(headings, rows) : "None");
}

function noteRow({ subject, time, state, jammed, position }, frame) {
  const truth = run.at("door", subject, frame)?.state;
  return [
    subject ? nameOf(subject, frame) : `the ground at ${place(position)}`,
    state ? `${DOOR_STATES[state]}${jammed ? ", and shunned" : ""}` : "shunned",
    state && span(truth === state ? "" : "failed", DOOR_STATES[truth] ?? "gone"),
    time === undefined ? "presumed" : ago(run.time(frame) - time),
  ];
}

// A door that the agent has learnt nothing of is listed only if it is not as presumed.
function groundSection({ frame, agent }) {
  const ground = run.at("ground", agent, frame);
  const notes = ground?.notes ?? [];
  const isNoted = (id) => notes.some(({ subject }) => subject === id);
  const presumptions = run
    .all("door", frame)
    .filter(([id, { state, presumed }]) => state !== presumed && !isNoted(id))
    .map(([subject, { presumed }]) => ({ subject, state: presumed }));
  const rows = [...notes.toReversed(), ...presumptions].map((note) => noteRow(note, frame));
  const kit = `Abilities ${ground?.abilities ?? "none"}, walker kind ${ground?.walker_kind ?? 0}`;
  const list = rows.length > 0 && table(["Of", "Believed", "True", "From"], rows);
  return (ground || list) && section("ground", "Ground", paragraph(kit), list);
}

function sightSection(view) {
  const position = (id) => run.at("pose", id, view.frame)[0];
  const rows = run
    .at("sight", view.agent, view.frame)
    ?.reports.map(({ body, verdict }) => [
      bodyLink(view, body),
      metres(distance(position(body), position(view.agent))),
      span(verdict === SEEN ? "succeeded" : "", SIGHT_VERDICTS[verdict]),
    ]);
  const scope = paragraph(
    span("dim", "Only the nearest bodies are explained, foes first and props last."),
  );
  return rows?.length && section("sight", "Sight", table(["Of", "Away", "Verdict"], rows), scope);
}

function noiseSection(view) {
  const rows = run
    .at("noises", view.agent, view.frame)
    .map((noise) => [
      [
        noise.maker ? bodyLink(view, noise.maker) : "unknown",
        noise.tags && span("dim", ` ${tagWords(noise.tags, view.frame)}`),
      ],
      place(noise.position),
      `${SOURCES[noise.source]}, ${ago(run.time(view.frame) - noise.time)}`,
      `${noise.strength}`,
    ]);
  return rows.length && section("noises", "Noises", table(["By", "At", "From", "Strength"], rows));
}

function coverSection(view) {
  const rows = coverCandidates(view.agent, view.frame).map(
    ({ cover, verdict, other, score }, i) => [
      `${i + 1}`,
      nameOf(cover, view.frame),
      [
        span(verdict === CHOSEN ? "succeeded" : "", COVER_VERDICTS[verdict]),
        other && [" by ", bodyLink(view, other)],
      ],
      verdict <= LAST_SCORED_VERDICT && score?.toFixed(1),
    ],
  );
  if (!rows.length) {
    return null;
  }
  const frame = run.track("cover", view.agent).since(view.frame);
  const when = paragraph("Weighed at ", momentLink(view, frame));
  return section("cover", "Cover", when, table(["On the map", "Cover", "Verdict", "Score"], rows));
}

// A term shows its score, and in brackets what was measured.
function termWords({ verdict, passed, terms, other }, index, view) {
  const [measure, score] = terms[index] ?? [];
  const found = measure === undefined ? "" : measure >= 1e9 ? "none" : `${+measure.toFixed(2)}`;
  if (verdict === REJECTED && index === passed) {
    return [span("failed", `✗ ${found}`), other && [" ", bodyLink(view, other)]];
  }
  return found && (score ? `${score.toFixed(1)} (${found})` : `(${found})`);
}

function rejectionWords(candidates, names) {
  const losers = candidates.filter(({ verdict }) => verdict === REJECTED);
  const counts = names.map((name, index) => [
    name,
    losers.filter(({ passed }) => passed === index).length,
  ]);
  return counts
    .filter(([, count]) => count > 0)
    .map(([name, count]) => ` ${name}: ${count} rejected.`);
}

function placesSection(view) {
  const tests = run.at("places", view.agent, view.frame)?.tests;
  if (!tests) {
    return null;
  }
  const candidates = placeCandidates(view.agent, view.frame);
  const rows = candidates.map((candidate) => [
    link(
      candidate.found ? nameOf(candidate.found, view.frame) : place(candidate.position),
      () => view.go({ place: `${candidate.position}` }),
      "Ring it on the map",
    ),
    span(candidate.verdict === CHOSEN ? "succeeded" : "", PLACE_VERDICTS[candidate.verdict]),
    candidate.verdict !== REJECTED &&
      `${candidate.passed < tests.length ? "≤ " : ""}${candidate.score.toFixed(1)}`,
    ...tests.map((_, index) => termWords(candidate, index, view)),
  ]);
  const names = tests.map(({ name, line }) => (line ? `${name}, line ${line}` : name));
  const when = momentLink(view, run.track("places", view.agent).since(view.frame));
  const summary = paragraph(
    `${rows.length} candidates, weighed at `,
    when,
    ".",
    rejectionWords(candidates, names),
  );
  const scroller = element(
    "div",
    { className: "scroller" },
    table(["Place", "Verdict", "Score", ...names], rows),
  );
  return section("places", "Places", summary, scroller);
}

function marksSection(view) {
  const { marks = [], recollections = [] } = run.at("marks", view.agent, view.frame) ?? {};
  const age = (time) => ago(run.time(view.frame) - time);
  const surprises = (one) =>
    ["changed", "moved", "missing"]
      .filter((word) => word in one)
      .map((word) => `${word} ${age(one[word])}`);
  const rows = [
    ...marks.map(({ body, tags, time }) => [
      bodyLink(view, body),
      tagWords(tags, view.frame),
      `marked ${age(time)}`,
    ]),
    ...recollections.map((one) => [
      bodyLink(view, one.body),
      tagWords(one.tags, view.frame),
      [`recalled at ${place(one.position)}`, ...surprises(one)].join(", "),
    ]),
  ];
  return (
    rows.length && section("marks", "Marks and recollections", table(["Of", "Tags", ""], rows))
  );
}

// What has changed since the frame before stands out. `boardAt` gives the entries in a frame.
function boardTable(view, life, boardAt) {
  const [board, before] = [boardAt(view.frame), run.before(view.frame)];
  const old = new Map(Object.entries((before !== undefined && boardAt(before)) || board));
  const graph = (name) => {
    const words = view.hasGraph(life, name) ? "hide graph" : "graph";
    return link(words, () => view.toggleGraph(life, name), "Show it over time, in the timeline");
  };
  const rows = Object.entries(board).map(([name, entry]) => [
    name,
    span(`${entry}` === `${old.get(name)}` ? "" : "changed", entryWords(entry, view.frame)),
    entry[0] >= BOOLEAN && entry[0] <= REAL && graph(name),
  ]);
  return rows.length ? table(["Entry", "Value", ""], rows) : paragraph("No entries");
}

function boardSection(view) {
  const boardAt = (frame) => run.at("board", view.agent, frame);
  return section("board", "Blackboard", boardTable(view, view.life, boardAt));
}

function targetLine(view, target) {
  const lost = target.searched ? "searched for" : "lost";
  const state = `${target.tracked ? "tracked" : lost}${target.told ? ", told by radio" : ""}`;
  const members = target.members.map(({ agent, reason }, i) => [
    i > 0 ? ", " : ": ",
    bodyLink(view, agent),
    ` (${reason})`,
  ]);
  return paragraph(bodyLink(view, target.body), ` is ${state}`, members);
}

function radioLine({ listener, delay, messages }, frame) {
  return paragraph(`Tells ${nameOf(listener, frame)} after ${delay} s; ${messages} on the way`);
}

function squadSection(view) {
  const [id, squad] = squadOf(view.agent, view.frame) ?? [];
  if (!squad) {
    return null;
  }
  const members = squad.members.map((member, i) => [i > 0 && ", ", bodyLink(view, member)]);
  const board = boardTable(
    view,
    run.lives.of(id, view.frame),
    (frame) => run.at("hivemind", id, frame)?.board,
  );
  const state = paragraph(`${nameOf(id, view.frame)}, at ${ALERTS[squad.alert]}: `, members);
  const targets = (squad.targets ?? []).map((target) => targetLine(view, target));
  const radios = (squad.radios ?? []).map((radio) => radioLine(radio, view.frame));
  return section("squad", "Hivemind", state, ...targets, ...radios, board);
}

function groupSection(view) {
  const slot = run.at("intent", view.agent, view.frame)?.slot;
  if (!slot) {
    return null;
  }
  const words = `Slot ${slot.number} in a ${slot.formation} of ${slot.members} about `;
  return section(
    "group",
    "Group",
    paragraph(words, bodyLink(view, slot.anchor), `: ${slot.manner}`),
  );
}

function believerRows(view) {
  return run
    .all("beliefs", view.frame)
    .flatMap(([mind, beliefs]) =>
      beliefs
        .filter(({ body }) => body === view.agent)
        .map(({ position, source, time }) => [
          bodyLink(view, mind),
          place(position),
          `${SOURCES[source]}, ${ago(run.time(view.frame) - time)}`,
        ]),
    );
}

function bodySection(view) {
  const { frame, agent } = view;
  const { team, tags, radius, stance, archetype } = run.at("body", agent, frame);
  const facts = [
    archetype && `Archetype ${archetype}`,
    team === NO_TEAM ? "No team" : `Team ${team}`,
    `Tags: ${tagWords(tags, frame)}`,
    `At ${place(run.at("pose", agent, frame)[0])}, ${STANCES[stance]}, of radius ${radius} m`,
  ];
  const rows = believerRows(view);
  const believers = rows.length
    ? table(["Believed in by", "At", "From"], rows)
    : paragraph("No recorded mind believes in it.");
  return section(
    "body",
    "Body",
    facts.filter(Boolean).map((fact) => paragraph(fact)),
    believers,
  );
}

// One panel shows at a time, so that none pushes another about as it grows.
const PANELS = {
  Tree: [treeSection],
  Senses: [beliefSection, sightSection, noiseSection, marksSection],
  Blackboard: [boardSection],
  Places: [placesSection, coverSection],
  Ground: [groundSection],
  Squad: [squadSection, groupSection],
  Body: [bodySection],
};

function drawPanels(view) {
  const chosen = view.agent && !view.hasMind ? "Body" : view.panel;
  const tab = (panel) =>
    element(
      "button",
      {
        className: panel === chosen ? "chosen" : "",
        disabled: !view.agent || (!view.hasMind && panel !== "Body"),
        onclick: () => view.go({ panel }),
      },
      panel,
    );
  const sections = view.agent ? PANELS[chosen].map((make) => make(view)).filter(Boolean) : [];
  update(byId("tabs"), Object.keys(PANELS).map(tab));
  update(
    byId("panel"),
    sections.length ? sections : section("none", chosen, "Nothing at this moment."),
  );
  const showsNode = chosen === "Tree" && view.step?.shape;
  byId("node").hidden = !showsNode;
  update(byId("node"), showsNode && nodeDetails(view));
}

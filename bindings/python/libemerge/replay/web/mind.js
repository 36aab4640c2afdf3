// The panel shows the mind of the chosen agent.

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
  const isRecorded = run.at("brain", id, view.frame);
  return isRecorded ? link(nameOf(id), () => view.go({ agent: id })) : nameOf(id);
}

function truthWords(belief, frame) {
  const body = run.at("body", belief.body, frame);
  if (!body) {
    return span("failed", "gone");
  }
  const [position] = run.at("pose", belief.body, frame);
  const error = distance(position, belief.position);
  const UNKNOWN_TEAM = 255;
  const untold = BigInt(body.tags ?? 0) ^ BigInt(belief.tags ?? 0);
  return [
    place(position),
    error >= 0.5 && span("failed", ` ${metres(error)} off`),
    ![body.team, UNKNOWN_TEAM].includes(belief.team) && span("failed", ` of team ${body.team}`),
    untold !== 0n && span("failed", ` tags ${body.tags ?? 0}, not ${belief.tags ?? 0}`),
  ];
}

function beliefSection(view) {
  const { frame, agent } = view;
  const rows = run.at("beliefs", agent, frame).map((belief) => [
    [bodyLink(view, belief.body), span("dim", ` ${ATTITUDES[belief.attitude]}`)],
    place(belief.position),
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
    subject ? nameOf(subject) : `the ground at ${place(position)}`,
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
  const rows = run.at("sight", view.agent, view.frame)?.reports.map(({ body, verdict }) => [
    bodyLink(view, body),
    metres(distance(position(body), position(view.agent))),
    span(verdict === SEEN ? "succeeded" : "", SIGHT_VERDICTS[verdict]),
  ]);
  return rows?.length && section("sight", "Sight", table(["Of", "Away", "Verdict"], rows));
}

function noiseSection(view) {
  const rows = run.at("noises", view.agent, view.frame).map((noise) => [
    noise.maker ? bodyLink(view, noise.maker) : "unknown",
    place(noise.position),
    `${SOURCES[noise.source]}, ${ago(run.time(view.frame) - noise.time)}`,
    `${noise.strength}`,
  ]);
  return rows.length && section("noises", "Noises", table(["By", "At", "From", "Strength"], rows));
}

function coverSection(view) {
  const rows = coverCandidates(view.agent, view.frame).map(({ cover, verdict, other, score }, i) => [
    `${i + 1}`,
    nameOf(cover),
    [
      span(verdict === CHOSEN ? "succeeded" : "", COVER_VERDICTS[verdict]),
      other && [" by ", bodyLink(view, other)],
    ],
    verdict <= LAST_SCORED_VERDICT && score?.toFixed(1),
  ]);
  if (!rows.length) {
    return null;
  }
  const frame = run.since("cover", view.agent, view.frame);
  const when = paragraph("Weighed at ", link(seconds(run.time(frame)), () => view.go({ frame })));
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

function placesSection(view) {
  const tests = run.at("places", view.agent, view.frame)?.tests;
  if (!tests) {
    return null;
  }
  const rows = placeCandidates(view.agent, view.frame).map((candidate) => [
    candidate.found ? nameOf(candidate.found) : place(candidate.position),
    span(candidate.verdict === CHOSEN ? "succeeded" : "", PLACE_VERDICTS[candidate.verdict]),
    candidate.verdict !== REJECTED &&
      `${candidate.passed < tests.length ? "≤ " : ""}${candidate.score.toFixed(1)}`,
    ...tests.map((_, index) => termWords(candidate, index, view)),
  ]);
  const names = tests.map(({ name, line }) => (line ? `${name}, line ${line}` : name));
  const frame = run.since("places", view.agent, view.frame);
  const when = link(seconds(run.time(frame)), () => view.go({ frame }));
  const summary = paragraph(`${rows.length} candidates, weighed at `, when);
  const scroller = element("div", { className: "scroller" }, table(["Place", "Verdict", "Score", ...names], rows));
  return section("places", "Places", summary, scroller);
}

// What differs from `before` stands out.
function boardTable(board, before) {
  const old = new Map(Object.entries(before ?? board));
  const rows = Object.entries(board).map(([name, entry]) => [
    name,
    span(`${entry}` === `${old.get(name)}` ? "" : "changed", entryWords(entry)),
  ]);
  return rows.length ? table(["Entry", "Value"], rows) : paragraph("No entries");
}

function boardSection({ frame, agent }) {
  const boards = [frame, frame - 1].map((at) => run.at("board", agent, at));
  return section("board", "Blackboard", boardTable(...boards));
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

function radioLine({ listener, delay, messages }) {
  return paragraph(`Tells ${nameOf(listener)} after ${delay} s; ${messages} on the way`);
}

function squadSection(view) {
  const [id, squad] = squadOf(view.agent, view.frame) ?? [];
  if (!squad) {
    return null;
  }
  const members = squad.members.map((member, i) => [i > 0 && ", ", bodyLink(view, member)]);
  const board = boardTable(squad.board, run.at("hivemind", id, view.frame - 1)?.board);
  const state = paragraph(`${nameOf(id)}, at ${ALERTS[squad.alert]}: `, members);
  const targets = (squad.targets ?? []).map((target) => targetLine(view, target));
  const radios = (squad.radios ?? []).map(radioLine);
  return section("squad", "Hivemind", state, ...targets, ...radios, board);
}

function groupSection(view) {
  const slot = run.at("intent", view.agent, view.frame)?.slot;
  if (!slot) {
    return null;
  }
  const words = `Slot ${slot.number} in a ${slot.formation} of ${slot.members} about `;
  return section("group", "Group", paragraph(words, bodyLink(view, slot.anchor), `: ${slot.manner}`));
}

function mindSections(view) {
  const brain = run.at("brain", view.agent, view.frame);
  if (!brain) {
    const [frame] = run.track("brain", view.agent).frames;
    const start = frame !== undefined && link("Go to its first frame.", () => view.go({ frame }));
    return [section("why", "Why", "No mind is recorded here. ", start)];
  }
  const nodes = brain.tree && run.at("tree", brain.tree, view.frame);
  const others = [
    beliefSection,
    groundSection,
    sightSection,
    coverSection,
    placesSection,
    noiseSection,
    boardSection,
    squadSection,
  ];
  return [
    whySection(view, brain, nodes),
    nodes && treeSection(view, brain, nodes),
    groupSection(view),
    ...others.map((make) => make(view)),
  ].filter(Boolean);
}

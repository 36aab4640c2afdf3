// The map shows what was true, and over it what the chosen agent made of it.

const NO_TEAM = 255;
const TEAM_COLORS = ["#6cb6ff", "#ff8b6b", "#74d99f", "#d2a8ff", "#f2cc60", "#56d4dd"];
const [ACCENT, GOOD, BAD, FAINT] = ["#ffd166", "#74d99f", "#ff8b8b", "#66707d"];
const MOST_LABELS = 24;
const DOOR_COLORS = [, GOOD, "#e0a458", BAD];
const LINK_COLOR = "#56d4dd";
const AREA_COLORS = [[74, 144, 226], [226, 96, 60], [96, 176, 88], [176, 112, 208], [208, 184, 72]];

const areaColor = (area) => AREA_COLORS[area % AREA_COLORS.length];

function wallColor(height) {
  const shade = height === 0 ? 30 : 60 + 14 * Math.min(height, 3);
  return height > 0 && height < 1.5 ? [120, 98, 66, 255] : [shade, shade + 6, shade + 15, 255];
}

const paintColor = (area) => [...areaColor(area), area ? 70 : 0];

// The picture has one pixel for each cell. The runs are pairs of a value and a count of cells.
function paintCells({ columns, rows }, runs, colorOf) {
  const image = new ImageData(columns, rows);
  let cell = 0;
  for (let i = 0; i < runs.length; i += 2) {
    const color = colorOf(runs[i]);
    for (const end = cell + runs[i + 1]; cell < end; cell++) {
      image.data.set(color, 4 * cell);
    }
  }
  const canvas = element("canvas", { width: columns, height: rows });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

// The bounds enclose the levels or, with no level, all the places where a body ever was.
function extent() {
  const corners = ({ origin: [x, y], columns, rows, cell_size: size }) => [
    [x, y],
    [x + columns * size, y + rows * size],
  ];
  const levels = run.track("level", null).values.filter(Boolean).flatMap(corners);
  const poses = (id) => run.track("pose", id).values.filter(Boolean).map(([position]) => position);
  const points = levels.length ? levels : run.handles("pose").flatMap(poses);
  const most = (pick, axis) => points.reduce((a, p) => pick(a, p[axis]), points[0]?.[axis] ?? 0);
  return [Math.min, Math.max].map((pick) => [most(pick, 0), most(pick, 1)]);
}

// The drawing is in metres, with y upward.
class Pen {
  constructor(canvas, { centre, scale }) {
    this.context = freshContext(canvas);
    this.context.font = "11px system-ui, sans-serif";
    this.context.textAlign = "center";
    this.scale = scale;
    this.pixel = ([x, y]) => [
      canvas.clientWidth / 2 + (x - centre[0]) * scale,
      canvas.clientHeight / 2 - (y - centre[1]) * scale,
    ];
  }

  paint({ stroke, fill, width = 1, dashed = false }, trace) {
    const context = this.context;
    Object.assign(context, { strokeStyle: stroke, fillStyle: fill, lineWidth: width });
    context.setLineDash(dashed ? [4, 3] : []);
    context.beginPath();
    trace(context);
    if (fill) context.fill();
    if (stroke) context.stroke();
  }

  line(points, style) {
    this.paint(style, (context) => points.forEach((point) => context.lineTo(...this.pixel(point))));
  }

  circle(centre, pixels, style) {
    this.paint(style, (context) => context.arc(...this.pixel(centre), pixels, 0, 2 * Math.PI));
  }

  sector(centre, radius, [x, y], angle, style) {
    const middle = -Math.atan2(y, x);
    this.paint(style, (context) => {
      context.moveTo(...this.pixel(centre));
      context.arc(...this.pixel(centre), radius * this.scale, middle - angle / 2, middle + angle / 2);
    });
  }

  label(text, position, color, rise = 10) {
    const [x, y] = this.pixel(position);
    this.context.fillStyle = color;
    this.context.fillText(text, x, y - rise);
  }

  level(picture, { origin, cell_size: size }) {
    this.context.save();
    this.context.imageSmoothingEnabled = false;
    this.context.translate(...this.pixel(origin));
    this.context.scale(size * this.scale, -size * this.scale);
    this.context.drawImage(picture, 0, 0);
    this.context.restore();
  }
}

const along = (from, direction, length) => from.map((x, i) => x + direction[i] * length);

function drawSpot(pen, { position, forward, height, length }, stroke, width = 1) {
  const side = [-forward[1], forward[0], 0];
  if (height > 0) {
    pen.line([-length / 2, length / 2].map((end) => along(position, side, end)), { stroke, width });
  }
  pen.circle(position, 1 + width, { stroke });
}

const middleOf = (a, b) => a.map((x, i) => (x + b[i]) / 2);

function drawFeatures(pen, frame) {
  for (const [, { position, radius, area }] of run.all("volume", frame)) {
    const color = areaColor(area).join(" ");
    pen.circle(position, radius * pen.scale, { stroke: `rgb(${color})`, fill: `rgb(${color} / 0.3)` });
  }
  for (const [, { from, to, both_ways: bothWays, enabled }] of run.all("link", frame)) {
    const color = enabled ? LINK_COLOR : FAINT;
    pen.line([from, to], { stroke: color, width: 2, dashed: true });
    pen.circle(from, 3, { fill: color });
    pen.circle(to, 3, bothWays ? { fill: color } : { stroke: color });
  }
  for (const [, { left, right, state }] of run.all("door", frame)) {
    const isOpen = state === DOOR_OPEN;
    pen.line([left, right], { stroke: DOOR_COLORS[state], width: isOpen ? 1 : 4, dashed: isOpen });
  }
}

// Only what differs from the truth, or is shunned, gets a label.
function drawGroundBeliefs(pen, { frame, agent }) {
  const notes = run.at("ground", agent, frame)?.notes ?? [];
  for (const [id, { left, right, state, presumed }] of run.all("door", frame)) {
    const { state: believed = presumed, jammed } = notes.find(({ subject }) => subject === id) ?? {};
    if (jammed || believed !== state) {
      pen.label(jammed ? "shunned" : `${DOOR_STATES[believed]}?`, middleOf(left, right), "#fff");
    }
  }
  for (const { subject, position, radius } of notes) {
    const link = run.at("link", subject, frame);
    if (link) {
      pen.label("shunned", middleOf(link.from, link.to), "#fff");
    } else if (!subject) {
      pen.circle(position, radius * pen.scale, { stroke: BAD, dashed: true });
    }
  }
}

function drawBody(pen, id, body, { frame, agent }, isLabelled) {
  const [position, gaze] = run.at("pose", id, frame);
  const color = body.team === NO_TEAM ? "#9aa4af" : TEAM_COLORS[body.team % TEAM_COLORS.length];
  const radius = Math.max(body.radius * pen.scale, body.agent ? 3.5 : 1.5);
  pen.circle(position, radius, { stroke: color, fill: body.agent ? color : `${color}44` });
  if (body.agent) {
    pen.line([position, along(position, gaze, (radius + 4) / pen.scale)], { stroke: "#fff" });
  }
  if (id === agent) {
    pen.circle(position, radius + 4, { stroke: ACCENT, width: 2 });
  }
  if (isLabelled || id === agent) {
    pen.label(nameOf(id), position, id === agent ? ACCENT : "#e3e8ee", radius + 7);
  }
}

function drawSight(pen, { frame, agent }, [position, gaze]) {
  const sight = run.at("sight", agent, frame);
  if (sight) {
    pen.sector(position, sight.range, gaze, sight.field_of_view, { fill: "#ffffff10" });
  }
  for (const { body, verdict, point } of sight?.reports ?? []) {
    if (verdict === SEEN || verdict === BLOCKED) {
      const end = point ?? run.at("pose", body, frame)[0];
      pen.line([position, end], { stroke: point ? `${BAD}88` : `${GOOD}aa` });
    }
  }
}

function drawKnowledge(pen, { frame, agent }) {
  for (const belief of run.at("beliefs", agent, frame) ?? []) {
    const truth = run.at("pose", belief.body, frame)?.[0] ?? belief.position;
    pen.circle(belief.position, 8, { stroke: "#fff", dashed: true });
    pen.line([belief.position, truth], { stroke: "#ffffff66", dashed: true });
  }
  for (const noise of run.at("noises", agent, frame) ?? []) {
    pen.label("♪", noise.position, "#d2a8ff", -4);
  }
}

function drawWishes(pen, { frame, agent }, [position]) {
  const intent = run.at("intent", agent, frame);
  const heading = run.at("heading", agent, frame);
  if (intent?.destination) {
    pen.line([position, ...intent.path, intent.destination], { stroke: ACCENT, width: 1.5 });
    pen.circle(intent.destination, 2.5, { fill: ACCENT });
  }
  if (intent?.slot) {
    pen.circle(intent.slot.place, 6, { stroke: GOOD, dashed: true });
  }
  if (heading) {
    pen.line([position, along(position, heading.direction, 30 / pen.scale)], { stroke: GOOD });
  }
  for (const { position: at, verdict } of placeCandidates(agent, frame).toReversed()) {
    const color = verdict === CHOSEN ? GOOD : verdict === REJECTED ? BAD : ACCENT;
    pen.circle(at, verdict === CHOSEN ? 5 : 1.5, { fill: color });
  }
  for (const [number, { cover, verdict }] of coverCandidates(agent, frame).entries()) {
    const spot = run.at("spot", cover, frame);
    const color = verdict === CHOSEN ? GOOD : verdict <= LAST_SCORED_VERDICT ? ACCENT : BAD;
    if (spot) {
      drawSpot(pen, spot, color, 2);
      pen.label(`${number + 1}`, spot.position, color, 5);
    }
  }
}

class MapView {
  constructor(canvas, view) {
    Object.assign(this, { canvas, view, extent: extent() });
    canvas.onpointerdown = (event) => {
      this.travel = 0;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => event.buttons && this.pan(event);
    canvas.onclick = (event) => this.travel < 5 && this.pick(event);
    canvas.ondblclick = () => this.look(null);
    canvas.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
  }

  get camera() {
    const [low, high] = this.extent;
    const fit = (pixels, axis) => pixels / (high[axis] - low[axis] + 4);
    const scale = Math.min(fit(this.canvas.clientWidth, 0), fit(this.canvas.clientHeight, 1));
    return this.chosenCamera ?? { centre: low.map((x, i) => (x + high[i]) / 2), scale };
  }

  look(camera) {
    this.chosenCamera = camera;
    this.draw();
  }

  pan({ movementX, movementY }) {
    const { centre, scale } = this.camera;
    this.travel += Math.hypot(movementX, movementY);
    this.look({ centre: along(centre, [-movementX, movementY], 1 / scale), scale });
  }

  zoom(event) {
    event.preventDefault();
    const { centre, scale } = this.camera;
    const factor = event.deltaY < 0 ? 1.2 : 1 / 1.2;
    const { clientWidth, clientHeight } = this.canvas;
    const offset = [event.offsetX - clientWidth / 2, clientHeight / 2 - event.offsetY];
    this.look({ centre: along(centre, offset, (1 - 1 / factor) / scale), scale: scale * factor });
  }

  pick({ offsetX, offsetY }) {
    const { frame } = this.view;
    const gap = (id) => distance(this.pen.pixel(run.at("pose", id, frame)[0]), [offsetX, offsetY]);
    const [nearest] = run.all("brain", frame).map(([id]) => id).sort((a, b) => gap(a) - gap(b));
    if (nearest && gap(nearest) < 30) {
      this.view.go({ agent: nearest });
    }
  }

  drawGround(pen, frame) {
    const level = run.at("level", null, frame);
    if (level && level !== this.level) {
      Object.assign(this, { level, picture: paintCells(level, level.heights, wallColor) });
    }
    const paint = run.at("paint", null, frame);
    if (paint && paint !== this.paint) {
      Object.assign(this, { paint, paintPicture: paintCells(level, paint, paintColor) });
    }
    if (level) {
      pen.level(this.picture, level);
    }
    if (paint) {
      pen.level(this.paintPicture, level);
    }
    drawFeatures(pen, frame);
    for (const [, spot] of run.all("spot", frame).filter(([, { enabled }]) => enabled)) {
      drawSpot(pen, spot, FAINT);
    }
    for (const [, squad] of run.all("hivemind", frame).filter(([, { alert }]) => alert)) {
      pen.label("✕", squad.marker, BAD, -4);
      for (const { marker, tracked } of squad.targets ?? []) {
        pen.label(tracked ? "✕" : "?", marker, BAD, -4);
      }
    }
  }

  draw() {
    const { view } = this;
    const pen = (this.pen = new Pen(this.canvas, this.camera));
    const pose = run.at("pose", view.agent, view.frame);
    const bodies = run.all("body", view.frame);
    const hasName = (id) => run.names.has(id) || run.at("brain", id, view.frame);
    const labelled = new Set(bodies.map(([id]) => id).filter(hasName));
    this.drawGround(pen, view.frame);
    if (pose) {
      drawSight(pen, view, pose);
      drawWishes(pen, view, pose);
    }
    for (const [id, body] of bodies) {
      drawBody(pen, id, body, view, labelled.size <= MOST_LABELS && labelled.has(id));
    }
    drawKnowledge(pen, view);
    if (run.at("brain", view.agent, view.frame)) {
      drawGroundBeliefs(pen, view);
    }
  }
}

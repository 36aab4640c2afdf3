// This script reads the run as page.py packed it.

// The search gives the last index whose key is at most `limit`, or -1. The keys are sorted.
function lastUpTo(items, limit, key = (item) => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = key(items[middle]) <= limit ? [middle + 1, high] : [low, middle];
  }
  return low - 1;
}

class Recording {
  static async unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Recording(await new Response(stream).json());
  }

  constructor(data) {
    const byHandle = (tracks) =>
      new Map(tracks.map(([id, frames, values]) => [id, { frames, values }]));
    this.complete = data.complete;
    this.frames = data.frames.map(([tick, time]) => ({ tick, time }));
    this.names = new Map(data.names);
    this.facts = new Map(data.facts.map(([topic, tracks]) => [topic, byHandle(tracks)]));
    this.events = data.events;
    this.eventsOf = Map.groupBy(data.events, (event) => event.agent);
    this.decisionCache = new Map();
  }

  handles(topic) {
    return [...(this.facts.get(topic)?.keys() ?? [])];
  }

  track(topic, id) {
    return this.facts.get(topic)?.get(id) ?? { frames: [], values: [] };
  }

  // The value is null if the fact did not hold in that frame.
  at(topic, id, frame) {
    const track = this.track(topic, id);
    return track.values[lastUpTo(track.frames, frame)] ?? null;
  }

  // The result is the frame in which the fact last changed.
  since(topic, id, frame) {
    const { frames } = this.track(topic, id);
    return frames[lastUpTo(frames, frame)];
  }

  // The result is the pairs of handle and value that held in the frame.
  all(topic, frame) {
    const pairs = this.handles(topic).map((id) => [id, this.at(topic, id, frame)]);
    return pairs.filter(([, value]) => value);
  }

  time(frame) {
    return this.frames[frame].time;
  }

  // A decision is a frame in which an agent's running nodes changed, or it began a host action.
  decisions(agent) {
    if (!this.decisionCache.has(agent)) {
      const { frames, values } = this.track("brain", agent);
      const path = (i) => values[i] && `${values[i].tree} ${values[i].running}`;
      const changes = frames.filter((_, i) => values[i] && path(i) !== path(i - 1));
      const starts = (this.eventsOf.get(agent) ?? []).filter(({ type }) => type === ACTION_STARTED);
      const both = new Set([...changes, ...starts.map(({ frame }) => frame)]);
      this.decisionCache.set(agent, [...both].sort((a, b) => a - b));
    }
    return this.decisionCache.get(agent);
  }
}

const ACTION_STARTED = 2;
const run = await Recording.unpack(byId("data").textContent);

// Each entry of the event list jumps to its moment and its agent.

const DETAIL_TYPES = new Set([3, 5, 6, 8, 9]);
const EVENTS_EACH_WAY = 100;

class EventList {
  constructor(view) {
    this.view = view;
  }

  filter() {
    const { agent } = this.view;
    const sought = byId("search").value.toLowerCase();
    const [own, detail] = [byId("own").checked, byId("detail").checked];
    this.shown = run.events.filter(
      (event) =>
        (detail || !DETAIL_TYPES.has(event.type)) &&
        (!own || event.agent === agent || event.other === agent) &&
        (!sought || eventWords(event).toLowerCase().includes(sought)),
    );
    this.drawnAt = null;
  }

  row(event) {
    const { view } = this;
    const agent = run.track("brain", event.agent).frames.length ? event.agent : view.agent;
    const className = ["", "now", "future"][Math.sign(event.frame - view.frame) + 1];
    const onclick = () => view.go({ frame: event.frame, agent });
    const time = element("time", {}, seconds(run.time(event.frame)));
    return element("button", { className, onclick }, time, eventWords(event));
  }

  // Only the events near the present are on the page, since a run can have millions.
  draw() {
    const list = byId("events");
    const present = lastUpTo(this.shown, this.view.frame, ({ frame }) => frame);
    const moment = `${present} ${this.shown[present]?.frame === this.view.frame}`;
    if (moment === this.drawnAt) {
      return;
    }
    const first = Math.max(present - EVENTS_EACH_WAY, 0);
    const near = this.shown.slice(first, present + EVENTS_EACH_WAY);
    list.replaceChildren(...near.map((event) => this.row(event)));
    list.scrollTop = (list.children[present - first]?.offsetTop ?? 0) - list.clientHeight / 2;
    this.drawnAt = moment;
  }
}

// The timeline plays and scrubs the run.

class Timeline {
  constructor(view) {
    this.view = view;
    byId("scrub").max = run.frames.length - 1;
    byId("scrub").oninput = ({ target }) => view.go({ frame: Number(target.value) });
    byId("play").onclick = () => this.toggle();
  }

  toggle() {
    if (this.request) {
      return this.pause();
    }
    if (this.view.frame === run.frames.length - 1) {
      this.view.go({ frame: 0 });
    }
    byId("play").textContent = "Pause";
    this.schedule(performance.now(), 0);
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = null;
    byId("play").textContent = "Play";
  }

  // `owed` is the game time that has not been shown yet. A restore, which goes back, takes none.
  schedule(before, owed) {
    this.request = requestAnimationFrame((now) => {
      const gap = (frame) => Math.max(run.time(frame + 1) - run.time(frame), 0);
      const last = run.frames.length - 1;
      let frame = this.view.frame;
      owed += ((now - before) / 1000) * Number(byId("speed").value);
      for (; frame < last && owed >= gap(frame); frame++) {
        owed -= gap(frame);
      }
      if (frame !== this.view.frame) {
        this.view.go({ frame });
      }
      return frame === last ? this.pause() : this.schedule(now, owed);
    });
  }

  // The upper marks are the listed events, and the lower ones the agent's decisions.
  drawMarks(events) {
    const canvas = byId("marks");
    const context = freshContext(canvas);
    const x = (frame) => (frame / Math.max(run.frames.length - 1, 1)) * (canvas.clientWidth - 1);
    context.fillStyle = "#8ec5ff99";
    events.forEach(({ frame }) => context.fillRect(x(frame), 0, 1, 6));
    context.fillStyle = ACCENT;
    run.decisions(this.view.agent).forEach((frame) => context.fillRect(x(frame), 8, 1, 6));
  }

  draw() {
    const { tick, time } = run.frames[this.view.frame];
    byId("scrub").value = this.view.frame;
    byId("clock").textContent = `${seconds(time)} · tick ${tick}`;
  }
}

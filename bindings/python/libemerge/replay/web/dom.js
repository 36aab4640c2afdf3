// These helpers build the page. A string among the children is always text, never markup.

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

const span = (className, ...children) => element("span", { className }, children);
const paragraph = (...children) => element("p", {}, children);
const link = (text, onclick) => element("button", { className: "link", onclick }, text);

function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, row("th", headings), rows.map((cells) => row("td", cells)));
}

function section(id, heading, ...children) {
  return element("section", { id }, element("h2", {}, heading), children);
}

// The canvas is cleared, and the context that is returned draws in CSS pixels.
function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

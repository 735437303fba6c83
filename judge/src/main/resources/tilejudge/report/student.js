// Steps through the diagnosis and colours the source. Without this script both can still be read.
"use strict";
const byId = (id) => document.getElementById(id);

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// An arrow between the middles of two cells, in units of one cell. It stops short of the numbers.
function arrowPath([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const [x, y] = [x2 + 0.5 - 0.08 * dx, y2 + 0.5 - 0.08 * dy];
  const barb = (side) => `${x - 0.17 * dx + side * dy} ${y - 0.17 * dy - side * dx}`;
  return `M${x1 + 0.5 + 0.3 * dx} ${y1 + 0.5 + 0.3 * dy}L${x} ${y}M${barb(0.13)}L${x} ${y}L${barb(-0.13)}`;
}

function play(film) {
  const stage = byId("stage");
  const frames = [...film.children];
  const boards = frames.map((frame) => [...frame.querySelectorAll("i")].map((tile) => tile.textContent));
  const columns = Number(film.dataset.columns);
  const position = (cell) => [cell % columns, Math.floor(cell / columns)];
  const place = (node, cell) => {
    const [x, y] = position(cell);
    node.style.setProperty("--x", x);
    node.style.setProperty("--y", y);
  };
  const tiles = boards[0].filter(Boolean).map((number) => element("i", number));
  const labels = boards[0].map((_, cell) => element("small", cell));
  labels.forEach(place);
  stage.prepend(...tiles, ...labels);
  let current;

  function show(step) {
    if (step < 0 || step >= frames.length) return;
    current = step;
    const board = boards[step];
    const marked = frames[step].classList.contains("marked");
    const [from, to] = [boards[step - 1]?.indexOf(""), board.indexOf("")];
    for (const tile of tiles) {
      place(tile, board.indexOf(tile.textContent));
      tile.className = tile.textContent === board[from] ? "moved" : "";
    }
    labels.forEach((label, cell) => (label.className = cell === to ? "empty" : cell === from ? "left" : ""));
    for (const path of stage.querySelectorAll("path")) {
      path.setAttribute("d", step ? arrowPath(position(from), position(to)) : "");
    }
    stage.classList.toggle("marked", marked);
    stage.setAttribute("aria-label", `Board: ${board.map((tile) => tile || "blank").join(" ")}`);
    const [title, detail] = byId("caption").children;
    title.textContent = step ? `Move ${step} of ${frames.length - 1}${marked ? `: ${film.dataset.mark}` : ""}` : "Start";
    detail.textContent = step ? `Blank from cell ${from} to cell ${to}` : `Blank in cell ${to}`;
    frames.forEach((frame, i) => {
      frame.tabIndex = i === step ? 0 : -1;
      if (i === step) frame.setAttribute("aria-current", "step");
      else frame.removeAttribute("aria-current");
    });
    byId("back").setAttribute("aria-disabled", step === 0);
    byId("forward").setAttribute("aria-disabled", step === frames.length - 1);
  }

  frames.forEach((frame, step) => frame.addEventListener("click", () => show(step)));
  byId("back").addEventListener("click", () => show(current - 1));
  byId("forward").addEventListener("click", () => show(current + 1));
  document.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const elsewhere = event.target !== document.body && !byId("diagnosis").contains(event.target);
    if (!change || elsewhere || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(current + change);
    if (film.contains(event.target)) frames[current].focus();
  });
  show(Math.max(0, frames.findIndex((frame) => frame.classList.contains("marked"))));
  byId("player").hidden = false;
}

const KEYWORDS = "abstract|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum|"
  + "extends|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|package|private|"
  + "protected|public|record|return|short|static|super|switch|this|throws?|try|var|void|while";
const TOKEN = new RegExp([
  /(?<remark>\/\/.*|\/\*[^]*?(?:\*\/|$))/.source,
  /(?<string>"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/.source,
  /(?<literal>\b(?:\d[\w.]*|true\b|false\b|null\b))/.source,
  `(?<keyword>\\b(?:${KEYWORDS})\\b)`,
].join("|"), "g");
const MOST_COLOURED = 100000;

function decorate(listing) {
  const code = listing.querySelector("code");
  const text = code.textContent;
  listing.querySelector(".gutter").textContent = text.split("\n").map((_, i) => i + 1).join("\n");
  if (text.length > MOST_COLOURED) return;
  code.replaceChildren();
  let end = 0;
  for (const token of text.matchAll(TOKEN)) {
    const kind = Object.keys(token.groups).find((name) => token.groups[name]);
    code.append(text.slice(end, token.index), element("span", token[0], kind));
    end = token.index + token[0].length;
  }
  code.append(text.slice(end));
}

if (byId("film")) play(byId("film"));
document.querySelectorAll(".listing").forEach(decorate);

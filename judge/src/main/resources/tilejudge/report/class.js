// Sorts and filters the table of students. Without this script the table is still whole.
"use strict";
const byId = (id) => document.getElementById(id);
const body = document.querySelector("tbody");
const headers = [...document.querySelectorAll("thead th")];
const rows = [...body.rows];
const caseNames = [...byId("case-names").children].map((item) => item.textContent);

// "jose" finds "José".
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const searchable = rows.map((row) =>
  plain([row.cells[0].textContent, row.dataset.id, row.querySelector(".faults").textContent].join(" ")));
const tags = rows.map((row) => (row.dataset.tags ?? "").split("\n"));
const choices = [...document.querySelectorAll("[data-filter]")];
const fields = ["search", "verdict", "only"].map(byId);
const scroller = body.closest(".scroll");

// The button of the bar, bug or case that was chosen above the table; and the column to sort by.
let chosen;
let sort = { column: -1, descending: false };

// The view is kept in the address after "#", which survives Back and a reload. Storage would not
// do: some browsers give each file its own.
function view() {
  const parts = fields.map((field) => [field.id, field.value]);
  parts.push(["chosen", chosen?.dataset.filter]);
  if (sort.column >= 0) parts.push([sort.descending ? "down" : "up", String(sort.column)]);
  return new URLSearchParams(parts.filter(([, value]) => value));
}

function remember(parts = view()) {
  history.replaceState(null, "", location.href.split("#")[0] + (String(parts) && `#${parts}`));
}

function restore() {
  const parts = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) {
    field.value = parts.get(field.id) ?? "";
    if (field.selectedIndex < 0) field.value = "";
  }
  chosen = choices.find((button) => button.dataset.filter === parts.get("chosen"));
  const column = parts.get("up") ?? parts.get("down");
  sort = { column: headers[column]?.cellIndex ?? -1, descending: parts.has("down") };
  filter();
  order();
  const last = linksIn(body).find((link) => fileOf(link) === parts.get("at"));
  last?.focus({ preventScroll: true });
  last?.scrollIntoView({ block: "center" });
  if (!last && parts.has("at")) byId("students").scrollIntoView();
}

function filter() {
  const words = plain(byId("search").value).split(/\s+/);
  const verdict = byId("verdict").value;
  const needed = [byId("only").value, chosen?.dataset.tag].filter(Boolean);
  let shown = 0;
  rows.forEach((row, i) => {
    const matches = words.every((word) => searchable[i].includes(word))
      && (!verdict || row.dataset.verdict === verdict) && needed.every((tag) => tags[i].includes(tag));
    row.hidden = !matches;
    if (matches) shown++;
  });
  byId("shown").textContent = shown === rows.length ? shown : `${shown} of ${rows.length}`;
  byId("nobody").hidden = shown > 0;
  byId("clear").hidden = !chosen;
  byId("clear").textContent = chosen?.dataset.filter;
  byId("clear").setAttribute("aria-label", `Clear the filter: ${chosen?.dataset.filter}`);
}

function order() {
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  const header = headers[sort.column];
  if (!header) return arrange(rows);
  header.setAttribute("aria-sort", sort.descending ? "descending" : "ascending");
  const isText = "text" in header.dataset;
  const compare = isText ? new Intl.Collator(undefined, { numeric: true }).compare : (a, b) => a - b;
  const keyed = rows.map((row) => {
    const cell = row.cells[sort.column];
    const key = isText ? (cell.firstChild ?? cell).textContent : cell.dataset.key;
    return { row, key };
  });
  // Empty cells go last either way.
  const sign = sort.descending ? -1 : 1;
  keyed.sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : !a.key - !b.key));
  arrange(keyed.map((each) => each.row));
}

function arrange(ordered) {
  if (ordered.every((row, i) => row === body.rows[i])) return;
  body.replaceChildren();
  body.append(...ordered);
}

// A changed table is read from its first row.
function change(how) {
  how();
  scroller.scrollTop = 0;
  remember();
}

const linksIn = (list) => [...list.querySelectorAll("a")].filter((link) => !link.closest("[hidden]"));
const fileOf = (link) => decodeURIComponent(link.pathname.split("/").pop());

// A student's page is told the view, and the list that its Previous and Next are to follow.
function handOver({ type, target }) {
  const link = target.closest?.("tbody a, [data-list] a");
  if (!link) return;
  const list = link.closest("tbody, [data-list]");
  const parts = view();
  const handed = new URLSearchParams(String(parts) && { view: parts });
  if (list !== body || String(parts)) {
    handed.set("title", list.dataset.list ?? "");
    handed.set("list", linksIn(list).map(fileOf).join("/"));
  }
  link.href = link.href.split("#")[0] + (String(handed) && `#${handed}`);
  if (type === "click") {
    if (list === body) parts.set("at", fileOf(link));
    remember(parts);
  }
}

for (const type of ["pointerdown", "contextmenu", "click"]) document.addEventListener(type, handOver);
headers.forEach((header, column) => header.addEventListener("click", () => {
  sort = { column, descending: sort.column === column && !sort.descending };
  change(order);
}));
fields.forEach((field) => field.addEventListener(field.options ? "change" : "input", () => change(filter)));
byId("clear").addEventListener("click", () => {
  chosen = undefined;
  change(filter);
  byId("search").focus();
});
for (const button of choices) {
  button.addEventListener("click", () => {
    chosen = button;
    fields.forEach((field) => (field.value = ""));
    change(filter);
    byId("clear").focus({ preventScroll: true });
    byId("students").scrollIntoView();
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
// A link to the table moves there, and then gives the address back to the view.
document.addEventListener("click", (event) => {
  if (!event.target.closest?.('a[href="#students"]')) return;
  event.preventDefault();
  location.hash = "students";
  remember();
});
addEventListener("hashchange", restore);
restore();

// Nothing is folded away on paper.
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => (each.open = true)));

const lengthOf = (streak) => Number(getComputedStyle(streak).getPropertyValue("--n"));

// One element stands for a streak of cases, so the case's name depends on where the pointer is.
body.addEventListener("mousemove", ({ target, offsetX }) => {
  if (!target.matches(".strip i")) return;
  const streaks = [...target.parentElement.children];
  const before = streaks.slice(0, streaks.indexOf(target)).reduce((sum, each) => sum + lengthOf(each), 0);
  const within = Math.floor(lengthOf(target) * Math.max(0, offsetX) / (target.offsetWidth + 1));
  const column = headers[target.closest("td").cellIndex].dataset;
  const perMark = Number(byId("students").dataset.casesPerMark);
  const first = Number(column.first) + (before + within) * perMark;
  const last = Math.min(first + perMark, Number(column.end)) - 1;
  target.title = `${caseNames[first]}${last > first ? ` to ${caseNames[last]}` : ""}: ${target.className}`;
});

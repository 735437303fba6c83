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
  plain([row.cells[0].textContent, row.dataset.id, row.dataset.fault].join(" ")));

const lengthOf = (streak) => Number(streak.style.getPropertyValue("--n"));

function verdictOn(row, index) {
  for (const streak of row.querySelectorAll(".strip i")) {
    index -= lengthOf(streak);
    if (index < 0) return streak.className;
  }
}

// The bar, bug or case that was chosen above the table, as its button's data.
let chosen = {};

function isChosen(row) {
  if (chosen.band) return row.dataset.band === chosen.band;
  if (chosen.fault) return row.dataset.fault === chosen.fault;
  if (chosen.case) return !["AC", "SKIP"].includes(verdictOn(row, Number(chosen.case)));
  return true;
}

function filter() {
  const words = plain(byId("search").value).split(/\s+/);
  const verdict = byId("verdict").value;
  let shown = 0;
  rows.forEach((row, i) => {
    const matches = words.every((word) => searchable[i].includes(word))
      && (!verdict || row.dataset.verdict === verdict) && isChosen(row);
    row.hidden = !matches;
    if (matches) shown++;
  });
  byId("shown").textContent = shown === rows.length ? shown : `${shown} of ${rows.length}`;
  byId("nobody").hidden = shown > 0;
  byId("clear").hidden = !chosen.filter;
  byId("clear").textContent = chosen.filter;
  byId("clear").setAttribute("aria-label", `Clear the filter: ${chosen.filter}`);
}

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const isText = "text" in header.dataset;
  const compare = isText ? new Intl.Collator(undefined, { numeric: true }).compare : (a, b) => a - b;
  const keyed = rows.map((row) => {
    const cell = row.cells[header.cellIndex];
    const key = isText ? (cell.firstElementChild ?? cell).textContent : cell.dataset.key;
    return { row, key };
  });
  // Empty cells go last either way.
  keyed.sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : !a.key - !b.key));
  body.replaceChildren();
  body.append(...keyed.map((each) => each.row));
}

headers.forEach((header) => header.addEventListener("click", () => sortBy(header)));
byId("search").addEventListener("input", filter);
byId("verdict").addEventListener("change", filter);
byId("clear").addEventListener("click", () => {
  chosen = {};
  filter();
  byId("search").focus();
});
for (const button of document.querySelectorAll("[data-filter]")) {
  button.addEventListener("click", () => {
    chosen = button.dataset;
    byId("search").value = byId("verdict").value = "";
    filter();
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

// One element stands for a streak of cases, so the case's name depends on where the pointer is.
body.addEventListener("mousemove", ({ target, offsetX }) => {
  if (!target.matches(".strip i")) return;
  const streaks = [...target.closest("tr").querySelectorAll(".strip i")];
  const before = streaks.slice(0, streaks.indexOf(target)).reduce((sum, each) => sum + lengthOf(each), 0);
  const within = Math.floor(lengthOf(target) * Math.max(0, offsetX) / (target.offsetWidth + 1));
  target.title = `${caseNames[before + within]}: ${target.className}`;
});

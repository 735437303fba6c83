// Sends forms without leaving the page, so that a refusal costs nothing that was typed or chosen.
// Without this script every form still works, as a plain one.
document.documentElement.classList.add("scripted");

function complain(form, message) {
  let alert = form.querySelector("[role=alert]");
  if (!alert) {
    alert = Object.assign(document.createElement("p"), { className: "banner bad" });
    alert.setAttribute("role", "alert");
    form.insertBefore(alert, form.querySelector(":scope > .actions"));
  }
  alert.textContent = message;
  alert.hidden = false;
  alert.scrollIntoView({ block: "nearest" });
}

async function send(form, button) {
  const body = new FormData(form);
  if (button.name) body.append(button.name, button.value);
  const size = [...body.values()].reduce((sum, value) => sum + new Blob([value]).size, 0);
  if (size > Number(form.dataset.largest) + 30_000) {
    return { error: `That is larger than the limit of ${form.dataset.largest / 2 ** 20} MB.` };
  }
  try {
    const address = button.getAttribute("formaction") ?? form.action;
    const answer = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
    return await answer.json().catch(() => ({ error: `The site's proxy answered with error ${answer.status}. Try again.` }));
  } catch {
    return { error: "No answer came. The site may be out of reach, or a file too large or changed since you chose it. Try again." };
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if ("plain" in form.dataset) return;
  event.preventDefault();
  if (form.querySelector("[aria-busy]")) return;
  const button = event.submitter ?? form.querySelector("button:not([type])");
  const label = button.textContent;
  button.setAttribute("aria-busy", "true");
  button.textContent = button.dataset.busy ?? label;
  form.querySelector("[role=alert]")?.toggleAttribute("hidden", true);
  const answer = await send(form, button);
  if (answer.location) {
    if (form.id === "sign-out") localStorage.clear();
    form.dispatchEvent(new Event("accepted"));
    // With only "#..." different, the browser would not load the page again.
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
    return location.assign(answer.location);
  }
  button.removeAttribute("aria-busy");
  button.textContent = label;
  if (answer.error) return complain(form, answer.error);
  const place = document.getElementById(button.dataset.shows);
  place.innerHTML = answer.html;
  place.scrollIntoView({ block: "nearest" });
});

// A page that comes back from the browser's memory would still look busy.
addEventListener("pageshow", (event) => event.persisted && location.reload());

for (const drop of document.querySelectorAll(".drop")) {
  const [input, label] = drop.children;
  const invitation = label.textContent;
  const clear = Object.assign(document.createElement("button"), { type: "button", className: "link", textContent: "Take the files away", hidden: true });
  drop.after(clear);
  const show = () => {
    const names = [...input.files].map((file) => file.name);
    label.textContent = names.join(", ") || invitation;
    drop.classList.toggle("chosen", names.length > 0);
    clear.hidden = !names.length || "atOnce" in input.form.dataset;
  };
  input.addEventListener("change", show);
  // Otherwise choosing the same file again, once it is mended, would be no change.
  input.addEventListener("click", () => "atOnce" in input.form.dataset && (input.value = ""));
  clear.addEventListener("click", () => {
    input.value = "";
    show();
    input.focus();
  });
  const target = "takesDrops" in input.form.dataset ? document : input.form;
  for (const type of ["dragover", "dragleave", "drop"]) {
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      drop.classList.toggle("over", type === "dragover");
      if (type !== "drop") return;
      input.files = event.dataTransfer.files;
      drop.scrollIntoView({ block: "nearest" });
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}

for (const form of document.querySelectorAll("[data-at-once]")) {
  form.addEventListener("change", ({ target }) => target.closest(".more") || form.requestSubmit());
}
for (const field of document.querySelectorAll("[data-picks]")) {
  field.addEventListener("input", () => (document.getElementById(field.dataset.picks).checked = true));
}
for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
    button.textContent = "Copied";
  });
}

// Until there is a deadline, the likeliest zone is the teacher's own and not the server's.
const zones = document.querySelector("[data-guess]");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === ownZone)) zones.value = ownZone;

// A notice is shown once, and not again on a reload.
if (document.getElementById("notice")) history.replaceState(null, "", location.pathname + location.hash);

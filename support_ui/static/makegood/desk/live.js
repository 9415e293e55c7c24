// Keeps a record's page and the sidebar's counts current.

addEventListener("DOMContentLoaded", () => {
  const pulse = document.getElementById("pulse");
  if (!pulse) return;
  const { url, csrf, refund } = pulse.dataset;
  let { mark, basis } = pulse.dataset;

  async function attend() {
    const request = { method: "POST", headers: { "X-CSRFToken": csrf }, body: new URLSearchParams({ refund }) };
    const counts = await (await fetch(url, request)).json();
    for (const node of document.querySelectorAll("[data-count]")) node.textContent = counts[node.dataset.count] || "";
  }

  async function refresh() {
    const response = await fetch(`${location.pathname}?${new URLSearchParams({ unless: mark })}`);
    document.getElementById("shut-out").hidden = response.status !== 403 && !response.redirected;
    if (response.status !== 200 || response.redirected || sending) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const wasAtEnd = document.querySelector(".timeline") && innerHeight + scrollY > document.body.scrollHeight - 40;
    const basisBefore = new URLSearchParams(basis);
    ({ mark, basis } = page.getElementById("pulse").dataset);
    pulse.dataset.basis = basis;
    const live = document.getElementById("live");
    const [buttonsBefore, fieldsBefore] = [buttonsOf(live), textFields()];
    morph(live, page.getElementById("live"));
    keepBrowserOut();
    for (const notice of document.querySelectorAll("[data-of-the-shop]")) notice.remove();
    pulse.after(...page.querySelectorAll("[data-of-the-shop]"));
    if (buttonsOf(live) !== buttonsBefore) holdStill();
    if (wasAtEnd) scrollTo(0, document.body.scrollHeight);
    const changes = [...new URLSearchParams(basis)].filter(([name, now]) => basisBefore.get(name) !== now);
    const what = changes.length ? ` (${changes.map((change) => change.join(": ")).join("; ")})` : "";
    const gone = fieldsBefore.filter((field) => !field.isConnected && !isCount(field));
    const words = Object.fromEntries(gone.map(({ name, value }) => [name, value]));
    if (gone.length || changes.length) keepLeftOver(words, `This has changed meanwhile${what}. `);
    keepDrafts();
  }

  async function repeat(chore, milliseconds) {
    // A failure is the server restarting or the network down, and the next round tries again.
    if (!document.hidden) await chore().catch(() => {});
    setTimeout(repeat, milliseconds, chore, milliseconds);
  }

  repeat(attend, 15_000);
  if (mark) repeat(refresh, 2000);

  for (const box of document.querySelectorAll("[data-sends]")) {
    if (box.autofocus) scrollTo(0, document.body.scrollHeight);
    box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.querySelector(".primary").click();
    };
  }
});

function buttonsOf(node) {
  return [...node.querySelectorAll("button")].map((button) => button.textContent).join();
}

/** Make a node like its fresh copy. Nodes that stay are kept, and with them focus, scrolling and what was typed. */
function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  // Whoever is in the middle of a decision began it on the old basis, so the server must ask them to look again.
  if (node.name === "basis" && [...node.form.elements].some(isEdited)) return;
  if (node.matches("select") && isEdited(node)) return;
  // A refused form came back with what was typed, which the fresh page lacks.
  if (node.matches("textarea") || (node.matches("input:not([type=hidden])") && !fresh.value)) return;
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || node.getAttribute(name) === fresh.getAttribute(name)) continue;
    fresh.hasAttribute(name) ? node.setAttribute(name, fresh.getAttribute(name)) : node.removeAttribute(name);
  }
  let next = node.firstChild;
  for (const child of [...fresh.childNodes]) {
    let same = next;
    // Text is not looked for further on, or the space between two tags would pass over the tags.
    while (same && child.nodeType === Node.ELEMENT_NODE && kindOf(same) !== kindOf(child)) same = same.nextSibling;
    if (!same || kindOf(same) !== kindOf(child)) {
      node.insertBefore(child, next);
      continue;
    }
    while (next !== same) next = dropAndGoOn(next);
    morph(same, child);
    next = same.nextSibling;
  }
  while (next) next = dropAndGoOn(next);
}

function dropAndGoOn(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** Elements are of a kind if they hold the same field, so that what was typed stays with its own. */
function kindOf(node) {
  const field = node.querySelector?.("textarea, select")?.name;
  return [node.nodeName, node.getAttribute?.("name"), node.nodeName === "BUTTON" && node.value, node.matches?.("form, label, section") && field].join();
}

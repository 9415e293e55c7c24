// Keeps the desk's pages current: the counts in the navigation, and the parts marked data-live.
addEventListener("DOMContentLoaded", () => {
  for (const form of document.querySelectorAll("[data-slow]")) {
    form.onsubmit = (event) => {
      if (document.body.ariaBusy === "true") event.preventDefault();
      document.body.ariaBusy = "true";
    };
  }
  addEventListener("pageshow", () => (document.body.ariaBusy = "false"));

  for (const input of document.querySelectorAll("[data-max-bytes] [type=file]")) {
    // Or Unfold would write the file's name into the nearest text field.
    input.hasChangeListener = true;
    // The server would refuse a large request whole, and what was typed would be lost with it.
    input.addEventListener("change", () => {
      const { maxBytes } = input.form.dataset;
      const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
      input.setCustomValidity(size > maxBytes ? `That is over the ${maxBytes / 1e6} MB that one upload can hold.` : "");
      input.reportValidity();
    });
  }

  const pulse = document.getElementById("pulse");
  if (!pulse) return;
  const { url, csrf, refund } = pulse.dataset;
  let { mark } = pulse.dataset;

  async function attend() {
    const body = new URLSearchParams({ csrfmiddlewaretoken: csrf, refund });
    const counts = await (await fetch(url, { method: "POST", body })).json();
    for (const node of document.querySelectorAll("[data-count]")) node.textContent = counts[node.dataset.count] || "";
  }

  async function refresh() {
    const response = await fetch(`${location.pathname}?${new URLSearchParams({ unless: mark })}`);
    if (response.status !== 200 || response.redirected) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const wasAtEnd = document.querySelector(".timeline") && innerHeight + scrollY > document.body.scrollHeight - 40;
    ({ mark } = page.getElementById("pulse").dataset);
    for (const open of document.querySelectorAll("details[id][open]")) page.getElementById(open.id)?.setAttribute("open", "");
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.querySelector(`[data-live="${part.dataset.live}"]`);
      if (fresh && !fresh.isEqualNode(part)) part.replaceChildren(...fresh.childNodes);
    }
    if (wasAtEnd) scrollTo(0, document.body.scrollHeight);
  }

  async function repeat(chore, milliseconds) {
    // A failure is the server restarting or the network down, and the next round tries again.
    if (!document.hidden) await chore().catch(() => {});
    setTimeout(repeat, milliseconds, chore, milliseconds);
  }

  // The next case comes up under the pointer, where the second half of a double click would decide it.
  for (const form of document.querySelectorAll(".decision")) {
    form.style.pointerEvents = "none";
    setTimeout(() => (form.style.pointerEvents = ""), 600);
  }

  repeat(attend, 15_000);
  if (mark) repeat(refresh, 2000);

  for (const box of document.querySelectorAll("[data-sends]")) {
    // A draft outlasts the page's other forms.
    const key = `draft ${location.pathname}`;
    box.value ||= sessionStorage.getItem(key) ?? "";
    box.oninput = () => sessionStorage.setItem(key, box.value);
    box.form.addEventListener("submit", () => sessionStorage.removeItem(key));
    if (box.autofocus) scrollTo(0, document.body.scrollHeight);
    box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.querySelector(".primary").click();
    };
  }
});

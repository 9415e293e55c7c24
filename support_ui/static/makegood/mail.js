// Shows the demo's mail as it comes.
setInterval(async () => {
  const page = await fetch(location.pathname).then((response) => response.text(), () => "");
  const [shown, fresh] = [document, new DOMParser().parseFromString(page, "text/html")].map((one) => one.getElementById("letters"));
  if (fresh && !fresh.isEqualNode(shown)) shown.replaceWith(fresh);
}, 2000);

// After Back, the browser would put what was sent into a fresh form, which would send it again.
addEventListener("submit", ({ target }) => (target.autocomplete = "off"));

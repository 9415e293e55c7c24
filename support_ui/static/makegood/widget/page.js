// What every part of the chat window needs. Values are always set as text, never as markup.

const DOUBLE_TAP_MS = 800;

export const config = JSON.parse(document.getElementById("config").textContent);
export const part = (id) => document.getElementById(id);
export const word = (name, values = {}) => config.words[name].replace(/{(\w+)}/g, (_, field) => values[field]);

/** Go on in another language. What is in the log already stays as it was said. */
export function speak(language) {
  if (!config.translations[language]) return;
  config.words = config.translations[language];
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = word(node.dataset.label);
  part("composer").elements.text.placeholder = word("placeholder");
}

export const tellHost = (message) => config.host && parent.postMessage(message, config.host);

let memory = {};

/** Take up what `kept` had stored before a reload. */
export function recall(json) {
  memory = JSON.parse(json ?? "{}");
}

/** What must outlast a reload, for this tab only. The shop's page stores it, since browsers may deny a frame any storage. */
export function kept(key, value) {
  if (value === undefined) return memory[key];
  memory[key] = value ?? undefined;
  if (config.host) tellHost({ type: "kept", kept: JSON.stringify(memory) });
  else sessionStorage.setItem("makegood-kept", JSON.stringify(memory));
}

/** What was written outside this conversation and its customer's message box goes, as it may be another customer's. A guest's sign-in stays. */
export function forgetWords(...spared) {
  for (const key of Object.keys(memory)) if (key !== "guest" && !spared.some((id) => id && key.includes(id))) kept(key, null);
}

export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, typeof properties === "string" ? { className: properties } : properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(label, className, onclick) {
  return element("button", { type: "button", className, onclick }, label);
}

export function complain(text = "") {
  part("error").textContent = text;
}

/** Ask the server. A refusal throws an error that the customer can read. */
export async function ask(path, { bearer, body, method = "POST" } = {}) {
  const headers = { "Accept-Language": document.documentElement.lang };
  if (bearer) headers.Authorization = `Bearer ${bearer}`;
  if (body && !(body instanceof Blob)) [headers["Content-Type"], body] = ["application/json", JSON.stringify(body)];
  const response = await fetch(`/chat/${path}`, { method, headers, body, credentials: "omit" }).catch(() => null);
  if (response?.ok) return method === "GET" ? response.blob() : response.json();
  const { error } = (await response?.json().catch(() => null)) ?? {};
  const text = error?.fields ? Object.values(error.fields).join(" ") : error?.message;
  throw Object.assign(new Error(text ?? word("unreachable")), { code: error?.code });
}

/** Handle a form's submission once at a time, and show what goes wrong. */
export function onSubmit(form, handle) {
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    complain();
    await handle(Object.fromEntries(new FormData(form))).catch((error) => complain(error.message));
    isBusy = false;
  };
}

let stillTimer;

/** The second half of a double tap would press the same control again, or the one that has taken its place. */
export function holdStill() {
  document.body.classList.add("still");
  clearTimeout(stillTimer);
  stillTimer = setTimeout(() => document.body.classList.remove("still"), DOUBLE_TAP_MS);
}

export function holdStillAfter({ detail, target }) {
  const isByPointer = detail > 0;
  // Items are ticked in quick succession, and a tick moves nothing.
  if (isByPointer && target.closest("button, summary, .stars")) holdStill();
}

// What is typed into a notice outlasts a reload, for this tab only and until the notice is sent.
const [KEY, form] = ["makegood-withdrawal", document.querySelector("form")];
const left = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
sessionStorage.removeItem(KEY);
if (form) {
  if (performance.getEntriesByType("navigation")[0].type === "reload") {
    for (const field of form.querySelectorAll("label > *")) field.value = left[field.name] ?? field.value;
  }
  form.oninput = () => sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(new FormData(form))));
  form.oninput();
}

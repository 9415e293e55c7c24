// "Things to try" say their words in the chat.

const form = document.querySelector("#chat form");

for (const idea of document.querySelectorAll("[data-say]")) {
  idea.onclick = () => {
    form.elements.text.value = idea.dataset.say;
    form.requestSubmit();
    form.scrollIntoView({ block: "nearest" });
  };
}

// The demo shop's use of the widget.

for (const button of document.querySelectorAll("[data-say], [data-order]")) {
  button.onclick = () => Makegood.open({ text: button.dataset.say, order: button.dataset.order });
}
if (matchMedia("(min-width: 900px)").matches) Makegood.open();

// A page that answered a form is not cached, so Back to it would show the browser's own error.
// This makes it an ordinary visit to its address.
history.replaceState(history.state, "", location.href);

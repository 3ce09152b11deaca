// For a page that answers a POST. Going back to it then opens its empty form, and not the browser's
// error about sending the form again.
history.replaceState(null, "", location.href);

"""Actions on a match's deals (add, correct, remove, undo), and the rules that decide them."""

"""How a form asks for each kind of tally field, reads the answer, and writes it back."""

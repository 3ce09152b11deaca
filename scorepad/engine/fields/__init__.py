"""The kinds of tally field a game can declare. Checks, forms and the API all follow from them."""

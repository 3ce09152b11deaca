"""Kasino, and its relatives Mulle and Krypkasino."""

"""Builds the script of a phone’s Web Worker: Brython, our Python, the templates and words."""

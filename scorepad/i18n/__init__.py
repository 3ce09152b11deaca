"""The languages, and putting the engine's text into words."""

"""The one way from any file of old results to a group’s matches."""

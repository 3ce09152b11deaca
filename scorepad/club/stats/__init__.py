"""What is worked out from the finished matches."""

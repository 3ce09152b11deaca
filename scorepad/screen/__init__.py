"""What the match screen shows and asks. It needs no framework, so a phone can run it too."""

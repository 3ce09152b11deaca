"""What phones and programs do to a match's deals, and what comes of it."""

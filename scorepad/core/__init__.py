"""What every layer shares: untranslated text, refusals, names, numbers and limits."""

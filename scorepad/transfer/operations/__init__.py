"""Writing and reading export files, spreadsheets and other apps' files."""

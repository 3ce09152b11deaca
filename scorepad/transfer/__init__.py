"""A group's data on its way in or out: export files, backups and spreadsheets."""

"""The editor, in which a group builds its own game or changes a ready-made one."""

"""Running on a host's machine: settings, the server, its addresses and its logs."""

"""The server of `scorepad serve`: uvicorn, with lanes of threads for the app, and event streams."""

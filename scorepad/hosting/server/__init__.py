"""The server of `scorepad serve`: uvicorn, thread pools for the Flask app, and event streams."""

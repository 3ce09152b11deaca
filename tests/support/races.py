"""Doing things at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*actions):
    """Runs the actions in threads that start together, and returns their results in order."""
    start = Barrier(len(actions))

    def run(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))

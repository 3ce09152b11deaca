"""The browser's own Unicode tables. Brython's would be a download of two megabytes."""

from browser import self as worker  # type: ignore[import-not-found]


def normalize(form: str, text: str) -> str:
    return text if text.isascii() else str(worker.unicode.normalize(form, text))


def combining(letter: str) -> bool:
    return not letter.isascii() and bool(worker.unicode.isCombining(letter))


def east_asian_width(letter: str) -> str:
    return "W" if not letter.isascii() and worker.unicode.isWide(letter) else "N"

"""Brython's `contextlib` would bring `inspect` and `os` with it."""

from collections.abc import Callable, Generator
from typing import Any

Steps = Generator[Any, None, None]


class _Managed:
    def __init__(self, steps: Steps) -> None:
        self.steps = steps

    def __enter__(self) -> Any:
        return next(self.steps)

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        try:
            self.steps.throw(error) if error else next(self.steps)
        except StopIteration:
            return True
        return False


def contextmanager(function: Callable[..., Steps]) -> Callable[..., _Managed]:
    return lambda *given: _Managed(function(*given))


@contextmanager
def suppress(*kinds: type[BaseException]) -> Steps:
    try:  # noqa: SIM105 (it suggests `suppress`)
        yield
    except kinds:
        pass

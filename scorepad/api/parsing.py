"""From a request's JSON to one of the declared bodies, with refusals in Scorepad's own words."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt

Shape = TypeVar("Shape", bound=BaseModel)


def parsed(shape: type[Shape], given: object, explain: Callable[[], object] | None = None) -> Shape:
    """If it doesn't fit, `explain` is first given the chance to refuse it more exactly."""
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        if explain:
            explain()
        raise RefusedError(_first_problem(error)) from error


def _first_problem(error: ValidationError) -> Problem:
    first = error.errors()[0]
    if not first["loc"]:
        return Problem("invalid_value", Text("Use a JSON object."))
    name = excerpt(first["loc"][0])
    if first["type"] == "extra_forbidden":
        return Problem("unknown_key", Text("“%(key)s” is not a known key here.", key=name), name)
    text = Text("“%(key)s” is missing or wrong: %(why)s.", key=name, why=first["msg"])
    return Problem("invalid_value", text, name)

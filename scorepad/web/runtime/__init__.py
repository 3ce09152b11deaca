"""The script that a phone’s Web Worker runs: Brython, our Python, the templates and words."""

from scorepad.web.runtime.bundle import runtime_version
from scorepad.web.runtime.serving import blueprint, runtime_url

__all__ = ["blueprint", "runtime_url", "runtime_version"]

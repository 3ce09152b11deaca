"""Lets every app and server of a test run share its compiled templates.

Compiling them is most of what an app's first pages cost. Run as a program, this file is the
`scorepad` command with that sharing switched on.
"""

import gc
import os

from flask import request_started
from jinja2 import FileSystemBytecodeCache

FOLDER_VARIABLE = "TESTS_COMPILED_TEMPLATES"


def use_shared_templates(app):
    if folder := os.environ.get(FOLDER_VARIABLE):
        app.jinja_env.bytecode_cache = FileSystemBytecodeCache(folder)


if __name__ == "__main__":
    gc.set_threshold(20_000)  # The server sets this too, but only after its imports.
    from scorepad.cli import main

    request_started.connect(use_shared_templates)
    main(prog_name="scorepad")

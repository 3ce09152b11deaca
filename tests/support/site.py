"""The settings of a Scorepad under test."""

import os

from scorepad import create_app
from scorepad.hosting.settings import Settings


def environment_for(data_dir, **settings):
    """The environment for a test server, with the developer's own Scorepad settings blanked."""
    outside = {name: "" if name.startswith("SCOREPAD_") else v for name, v in os.environ.items()}
    outside.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every server compiles Scorepad anew.
    settings = {"DATA_DIR": data_dir, "RATE_LIMITS": "off"} | settings
    return outside | {f"SCOREPAD_{name}": str(value) for name, value in settings.items()}


def app_for(environment):
    app = create_app(Settings.from_environment(environment))
    app.testing = True
    return app

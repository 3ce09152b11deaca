"""Where the top-level folders are: inside the package in a wheel, beside it in a clone."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
MIGRATIONS = _ROOT / "migrations"
TRANSLATIONS = PACKAGE / "i18n" / "catalogues"

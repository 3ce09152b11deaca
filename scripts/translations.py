"""Bring the catalogues up to date with the source. New messages get an empty translation."""

from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "scorepad" / "i18n" / "catalogues").glob("*.po"))

_METHODS = [("**.py", "python"), ("**.html", "jinja2")]
_OPTIONS = {"**.html": {"silent": "false"}}


def marked_messages() -> Catalog:
    marked = Catalog()
    for folder in ("scorepad", "templates"):
        keywords = {"Text": None, "Plural": (1, 2), "_": None, "ngettext": (1, 2)}
        for file, _, message, *_ in extract_from_dir(ROOT / folder, _METHODS, _OPTIONS, keywords):
            marked.add(message, locations=[(f"{folder}/{file}", 0)])
    return marked


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not m.string or not all(m.string))]


if __name__ == "__main__":
    for path in CATALOGUES:
        catalogue = read_catalogue(path)
        catalogue.update(marked_messages(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as target:
            write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {len(untranslated(catalogue))} to translate")

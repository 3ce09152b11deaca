"""The API and the export spell out a match's fields, since others rely on them. They must agree."""

from dataclasses import fields

from scorepad.api.bodies import Amendment, Document
from scorepad.engine.scoresheet import DETAILS, Scoresheet
from scorepad.storage.models import Terms
from scorepad.transfer.operations.export.format import ExportedTerms


def test_the_api_describes_every_field_of_a_score_sheet():
    assert list(Document.model_fields) == [each.name for each in fields(Scoresheet)]


def test_the_api_can_change_every_detail():
    assert set(DETAILS) <= set(Amendment.model_fields)


def test_an_export_holds_all_the_terms_of_a_revision():
    assert list(ExportedTerms.model_fields) == list(Terms.__annotations__)

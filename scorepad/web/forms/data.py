"""Forms that take a file."""

from flask import request
from wtforms import FileField

from scorepad.core.json_values import NotJsonError
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.serving.rate_limits import IMPORTS, count_request
from scorepad.web.forms.base import Form


class UploadForm(Form):
    file = FileField()

    def __init__(self) -> None:
        # Only as multipart, which limits the number of fields too.
        if request.mimetype == "multipart/form-data":
            request.max_content_length = MAX_IMPORT
        super().__init__()

    def accepted(self) -> bool:
        if accepted := super().accepted():
            count_request(IMPORTS)
        return accepted

    def uploaded(self) -> bytes:
        upload = request.files.get(self.file.name)
        return upload.read() if upload else b""


class RestoreForm(UploadForm):
    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, NotJsonError):
            why = refusal.problems[0].text
            self.form_errors.append(
                Text("This file is not from Scorepad, or is damaged. %(why)s", why=why)
            )
        else:
            super().refuse(refusal)

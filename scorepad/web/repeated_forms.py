"""A form that is posted twice has one effect, and leads to the same page both times.

A form's effect is committed together with a receipt, which is unique to the request. A repeat runs
like any other request, but is then rolled back and gets the first one's answer, even if it was
refused. This way no request waits for a lock before it has something to write.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import Any

from flask import Flask, flash, g, get_flashed_messages, make_response, redirect, request, session
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug import Response
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import HTTPException

from scorepad.core.json_values import digest
from scorepad.core.problems import RefusedError
from scorepad.storage import receipts
from scorepad.storage.database import single_commit
from scorepad.storage.models import Receipt


def guard_forms(app: Flask, blueprints: Collection[str]) -> None:
    """Wrap each view of these blueprints that takes a POST, so that a repeat has no effect."""
    for rule in app.url_map.iter_rules():
        if "POST" in (rule.methods or ()) and rule.endpoint.partition(".")[0] in blueprints:
            app.view_functions[rule.endpoint] = _once(app.view_functions[rule.endpoint])


def _once(view: Callable[..., Any]) -> Callable[..., ResponseReturnValue]:
    @wraps(view)
    def guarded(**arguments: Any) -> ResponseReturnValue:
        if request.method != "POST":
            return make_response(view(**arguments))
        try:
            with single_commit():
                response = make_response(view(**arguments))
                if response.status_code == 303:
                    receipts.file_receipt(_receipt_for(response))
        except (IntegrityError, ObjectDeletedError, RefusedError, HTTPException):
            if (earlier := _earlier_answer()) is None:
                raise
            return earlier
        if response.status_code == 303:
            _flash_only(get_flashed_messages())  # Reading them for the receipt took them out.
            return response
        return _earlier_answer() or response

    return guarded


def _receipt_for(response: Response) -> Receipt:
    return Receipt(
        request=_this_request(),
        sender=_sender(g.get("key")),
        location=response.location,
        messages=get_flashed_messages(),
        new_key=g.get("new_key"),
    )


def _earlier_answer() -> Response | None:
    receipt = receipts.find_receipt(_this_request())
    return answer_again(receipt) if receipt else None


def answer_again(receipt: Receipt) -> Response:
    _flash_only(receipt.messages)
    return redirect(receipt.location, 303)


def _flash_only(messages: Iterable[object]) -> None:
    """Have the next page show these messages, in place of any that are waiting."""
    get_flashed_messages()
    for message in messages:
        flash(str(message))


def _this_request() -> str:
    """Return a digest that is the same only for a repeat of this request.

    It differs for another browser, for changed inputs, and for a fresh form, which has a new
    `form_token`.
    """
    typed = [pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token"]
    files = [_content(upload) for upload in request.files.values()]
    return digest([_sender(g.get("key")), request.full_path, typed, files])


def _content(upload: FileStorage) -> str:
    upload.seek(0)
    return hashlib.sha256(upload.read()).hexdigest()


def _sender(key: str | None) -> str:
    """Identify this browser at one link, by the CSRF secret that it got before its first post."""
    return digest([session.get("csrf_token"), key])


def own_replacements(keys: Collection[str]) -> dict[str, Receipt]:
    """Return, by key, the receipts for those of `keys` that this browser has replaced."""
    key_of = {_sender(key): key for key in keys}
    return {key_of[sender]: each for sender, each in receipts.replacements_by(key_of).items()}

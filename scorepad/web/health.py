"""The route that load balancers and monitors ask."""

from flask import Blueprint, Response
from sqlalchemy import select

from scorepad.storage.database import db, file_watch
from scorepad.storage.models import Group

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> Response:
    db.session.execute(select(Group.id).limit(1))
    if watch := file_watch():
        watch.require_healthy()
    return Response("ok\n", mimetype="text/plain")

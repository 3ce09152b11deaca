"""What a phone needs to put Scorepad on its home screen."""

from flask import Blueprint, Response, jsonify, url_for
from flask.typing import ResponseReturnValue

from scorepad.web.access import current_group, group_blueprint
from scorepad.web.assets import asset_url

blueprint = group_blueprint("install")
site_blueprint = Blueprint("install_site", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    # A home-screen app may have cookies of its own, so it starts from the group's link.
    group = current_group()
    return _manifest(f"/group-{group.public_id}", group.name, url_for("group.home"))


@site_blueprint.get("/manifest.webmanifest", endpoint="manifest")
def site_manifest() -> ResponseReturnValue:
    """For the pages that are no group's."""
    return _manifest("/", None, url_for("front.show"))


def _manifest(app_id: str, name: str | None, start_url: str) -> Response:
    icons = [
        {"src": asset_url(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    response = jsonify(
        id=app_id,
        name=name or "Scorepad",
        start_url=start_url,
        scope=url_for("front.show"),
        display="standalone",
        background_color="#faf8f1",
        theme_color="#14533c",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response

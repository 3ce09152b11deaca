"""What a phone needs to put a group on its home screen."""

from flask import jsonify, url_for
from flask.typing import ResponseReturnValue

from scorepad.web.access import current_group, group_blueprint
from scorepad.web.assets import asset_url

blueprint = group_blueprint("install")


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    # A home-screen app has cookies of its own, so it has to start from the group's link.
    home = url_for("group.home")
    icons = [
        {"src": asset_url(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    response = jsonify(
        id=f"/group-{current_group().public_id}",
        name=current_group().name or "Scorepad",
        start_url=home,
        scope=url_for("front.show"),
        display="standalone",
        background_color="#faf8f1",
        theme_color="#14533c",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response

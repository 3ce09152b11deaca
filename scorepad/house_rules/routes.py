"""The pages for a group's house rules and its own games, and for reading any game's rules."""

from typing import Any

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.engine.game import Game
from scorepad.engine.worked_deal import worked_deal
from scorepad.games.registry import ANY_GAME, GAMES
from scorepad.house_rules.display import view_before_a_match
from scorepad.house_rules.editor.routes import edit_game
from scorepad.house_rules.forms import (
    RuleSetForm,
    Variant,
    likely_variants,
    own_key,
    own_variants,
    rules_form,
)
from scorepad.house_rules.operations import (
    delete_rule_set,
    find_rule_set,
    rule_sets,
    rule_sets_like,
    save_rule_set,
    siblings_of,
    unused_name,
)
from scorepad.i18n.words import say
from scorepad.known_games import KnownGame, rule_sets_for
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.forms.choosing import game_in
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.matches.routes.match import captures_page
from scorepad.storage.models import Group, RuleSet
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.errors import MissingError
from scorepad.web.forms import checked_post

blueprint = group_blueprint("house_rules", "/rules")
public_blueprint = Blueprint("public_rules", __name__, url_prefix="/rules")
blueprint.add_app_template_global(own_key)


def _rule_set_or_404(rule_set_id: int) -> RuleSet:
    if rule_set := find_rule_set(current_group(), rule_set_id):
        return rule_set
    raise MissingError(Text("There are no such house rules. They may have been deleted."))


@blueprint.get("")
def show() -> ResponseReturnValue:
    order = list(GAMES)
    saved = rule_sets(g.group.id)
    saved.sort(key=lambda each: (not each.is_default, order.index(each.game)))
    return render_template("house_rules/all.html", rule_sets=saved, tiles=tiles_for(g.group))


def _variants(game: Game, group: Group | None) -> tuple[dict[str, Variant], str]:
    """Return the game's variants, and the key of the one in the address or else the likeliest.

    If that one belongs to a ready-made or own game, the variants are that game's.
    """
    every_set = rule_sets(group.id, game.key) if group else []
    asked = request.args.get("variant", "")
    known = game_in({"game": game.key, "variant": asked}, every_set) or KnownGame(game.key)
    saved = rule_sets_for(known, every_set)
    presets = () if known.folded_title else known.presets
    usual = {each.key: Variant(each.label, each, {}) for each in presets}
    variants = own_variants(game, saved) | usual
    latest = newest_matches(Selection(group.id, game=game.key), 1) if group else []
    likely = likely_variants(game, saved, latest[0].scoresheet() if latest else None)
    return variants, next(key for key in (asked, *likely) if key in variants)


@public_blueprint.get("/sheet/<game>")
@blueprint.get("/sheet/<game>")
def sheet(game: str) -> ResponseReturnValue:
    """Show a game's rules sheet with no match, in a group or outside any."""
    chosen_game = GAMES.get(game) or abort(404)
    variants, chosen = _variants(chosen_game, g.get("group"))
    view = view_before_a_match(chosen_game, variants[chosen])
    return render_template(
        f"games/{game}/rules.html",
        view=view,
        scoring=view.scoring,
        rules=view.scoring.rules,
        worked=worked_deal(view.scoresheet),
        variants=variants,
        chosen=chosen,
    )


@blueprint.get("/for/<game>")
@editors_only
def for_game(game: str) -> ResponseReturnValue:
    """Show the form that a game's tile opens: the group's rules for it, or else new ones."""
    variants, chosen = _variants(GAMES.get(game) or abort(404), current_group())
    preset = variants[chosen].preset
    for rule_set in rule_sets_like(g.group.id, GAMES[game], preset.key):
        is_its_default = rule_set.is_default and preset.is_a_game and chosen == preset.key
        if own_key(rule_set) == chosen or is_its_default:
            return edit(rule_set_id=rule_set.id)
    return add(game=game, preset=chosen)


@public_blueprint.get("/sheet/<game>/captures")
@blueprint.get("/sheet/<game>/captures")
def captures(game: str) -> ResponseReturnValue:
    chosen_game = GAMES.get(game) or abort(404)
    variants, chosen = _variants(chosen_game, g.get("group"))
    view = view_before_a_match(chosen_game, variants[chosen])
    sheet_url = url_for(".sheet", game=game, variant=chosen)
    return captures_page(view, sheet_url=sheet_url, variant=chosen)


@blueprint.route("/new/<game>/<preset>", methods=["GET", "POST"])
@editors_only
def add(game: str, preset: str) -> ResponseReturnValue:
    if game not in GAMES or preset not in GAMES[game].preset_by_key:
        abort(404)
    # Another set of rules for an own game starts as a copy of the set in `like`.
    saved = {own_key(each): each for each in rule_sets_like(g.group.id, GAMES[game], preset)}
    model = saved.get(request.args.get("like", ""))
    changes = dict(model.changes) if model and model.title else {}
    return _edit(RuleSet(group_id=current_group().id, game=game, preset=preset, changes=changes))


@blueprint.route("/own-game", methods=["GET", "POST"])
@editors_only
def add_own_game() -> ResponseReturnValue:
    preset = ANY_GAME.presets[0].key
    blank = RuleSet(group_id=g.group.id, game=ANY_GAME.key, preset=preset, changes={})
    return edit_game(blank, is_own_game=True)


@blueprint.route("/<int:rule_set_id>", methods=["GET", "POST"])
@editors_only
def edit(rule_set_id: int) -> ResponseReturnValue:
    return _edit(_rule_set_or_404(rule_set_id))


def _edit(rule_set: RuleSet) -> ResponseReturnValue:
    """Show or save a rule set's form. Its address names the preset that it was drawn for."""
    game, others = GAMES[rule_set.game], siblings_of(rule_set)
    if rule_set.title or game.preset_by_key[rule_set.preset].is_a_game:
        is_own_game = rule_set.title == rule_set.name and not rule_set.is_default
        return edit_game(rule_set, is_own_game=is_own_game)
    about = {
        "name": rule_set.name or say(Text("Our rules")),
        "is_default": rule_set.is_default or rule_set.id is None,
    }

    def form_for(key: str, **options: Any) -> RuleSetForm:
        preset = game.preset_by_key.get(key) or abort(404)
        stored = {key: rule_set.changes.get(key, usual) for key, usual in preset.rules.items()}
        return rules_form(RuleSetForm, preset, stored | about, **options)

    form = form_for(request.args.get("preset", rule_set.preset))
    if request.method == "GET" and rule_set.id is None:
        form.name.data = unused_name(form.name.data, others)
    if form.accepted():
        with form.showing_refusals():
            if form.based_on.data:
                form = form.carried_to(form_for(form.based_on.data, formdata=None))
            else:
                rules = form.revised_rules()  # First, as it brings the other fields up to date too.
                form.refuse_conflicts(rules)
                save_rule_set(
                    rule_set, form.name.data, rules, form.is_default.data, form.preset.key
                )
                return see_other(url_for(".show"))
    page = render_template(
        "house_rules/rule_set.html",
        form=form,
        rule_set=rule_set,
        game=game,
        has_others=bool(others),
    )
    return page, form.status


@blueprint.post("/<int:rule_set_id>/delete")
def delete(rule_set_id: int) -> ResponseReturnValue:
    rule_set = _rule_set_or_404(rule_set_id)
    checked_post()
    delete_rule_set(rule_set)
    return see_other(url_for(".show"))

"""Showing and saving the editor, for whichever of the house rules' routes needs it."""

from typing import Any
from urllib.parse import urlencode

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.games.pad import rules as limits
from scorepad.games.registry import ANY_GAME
from scorepad.house_rules.editor.draft import name_of
from scorepad.house_rules.editor.forms import EditorForm, editor_form, without_its_path
from scorepad.house_rules.editor.trial import Trial
from scorepad.house_rules.forms import Variant, own_key, own_variants
from scorepad.house_rules.operations import rule_sets, save_rule_set, siblings_of, unused_name
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.storage.models import RuleSet
from scorepad.web.access import see_other


def edit_game(rule_set: RuleSet, *, is_own_game: bool) -> ResponseReturnValue:
    """An own game is named by its title. House rules have a name, and may be the default."""
    is_new, others = rule_set.id is None, siblings_of(rule_set)
    about = {
        "name": rule_set.name or unused_name(say(Text("Our rules")), others),
        "is_default": rule_set.is_default or is_new,
    }
    preset = ANY_GAME.preset_by_key[rule_set.preset]
    form = editor_form(preset)(rule_set.rules, {} if is_own_game else about)
    starts = _games_to_start_from(rule_set.group_id) if is_new and is_own_game else {}
    if request.method == "GET" and is_new and is_own_game:
        form.title.data = request.args.get("title", "")
    is_valid = form.accepted()
    if form.edit.data and not form.csrf_token.errors:
        form.change_draft({key: {**at.preset.rules, **at.saved} for key, at in starts.items()})
    elif is_valid:
        with form.showing_refusals():
            return _save(form, rule_set, is_own_game=is_own_game)
    page = render_template(
        "house_rules/editor/page.html",
        form=form,
        rule_set=rule_set,
        action=_address(rule_set, is_own_game=is_own_game),
        has_others=bool(others),
        starts=starts,
        name_of=name_of,
        limits=limits,
        **_tried(form),
    )
    return page, form.status


def _games_to_start_from(group_id: int) -> dict[str, Variant]:
    own = [each for each in rule_sets(group_id, ANY_GAME.key) if each.title]
    ready = [preset for preset in ANY_GAME.presets if preset.is_a_game]
    ready.sort(key=lambda preset: current_language().sort_key(say(preset.label)))
    return own_variants(ANY_GAME, own) | {each.key: Variant(each.label, each, {}) for each in ready}


def _save(form: EditorForm, rule_set: RuleSet, *, is_own_game: bool) -> ResponseReturnValue:
    form.changes()  # Takes in what another phone has saved since this page was opened.
    rules = form.checked_rules()
    if not is_own_game:
        save_rule_set(rule_set, form.name.data, rules, form.is_default.data)
        return see_other(url_for(".show"))
    save_rule_set(rule_set, rules["title"], rules, make_default=False)
    saved = {"game": rule_set.game, "variant": own_key(rule_set), "title": rule_set.title}
    return see_other(f"{url_for('new_match.start')}?{urlencode(request.args.to_dict() | saved)}")


def _address(rule_set: RuleSet, *, is_own_game: bool) -> str:
    if rule_set.id:
        return url_for(".edit", rule_set_id=rule_set.id)
    if not is_own_game:
        like = request.args.get("like")
        return url_for(".add", game=rule_set.game, preset=rule_set.preset, like=like)
    # The set-up form may have sent its players along in the address.
    return f"{url_for('.add_own_game')}?{urlencode(request.args.to_dict())}".rstrip("?")


def _tried(form: EditorForm) -> dict[str, Any]:
    """Return the deal to try, and whatever keeps it from being scored."""
    try:
        trial = Trial(form.preset, form.checked_rules(), request.form)
    except RefusedError as refusal:
        return {"trial": None, "hindrance": without_its_path(refusal.problems[0])}
    return {"trial": trial, "hindrance": next(iter(trial.problems), "")}

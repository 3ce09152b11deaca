"""Records, drawn from the matches that count. The first to set one keeps it."""

from collections import Counter
from dataclasses import replace

from scorepad.club.history import Selection, every_match
from scorepad.club.models import Match
from scorepad.club.stats.feats import Feat, feats_of
from scorepad.engine.records import Span
from scorepad.engine.replay import replay


def records(selection: Selection) -> list[tuple[Feat, Match]]:
    """Each game's records, kept together, each with the match in which it was reached."""
    best: dict[tuple[str, str], dict[str, tuple[Feat, Match]]] = {}
    careers: Counter[tuple[str, str, int]] = Counter()
    for match in every_match(replace(selection, finished=True)):
        scoresheet = match.scoresheet()
        held = best.setdefault((match.game, match.folded_title), {})
        for feat in feats_of(scoresheet, replay(scoresheet)):
            key, value = feat.record.key, feat.value
            if feat.record.span is Span.CAREER:
                if not (player := match.players_by_side()[feat.side][0]):
                    continue
                careers[match.game, key, player.id] += value
                value = careers[match.game, key, player.id]
            if key not in held or value > held[key][0].value:
                held[key] = feat._replace(value=value), match
    return [entry for held in best.values() for entry in held.values()]

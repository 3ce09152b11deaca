"""Rankings and evenings, put into words."""

from collections.abc import Sequence
from datetime import date

from scorepad.core.text import Plural, Text
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say, with_cents
from scorepad.known_games import KnownGame
from scorepad.screen.labels import kept_together
from scorepad.standings.ranking.settling import Purse, payments, winnings
from scorepad.standings.ranking.standings import Standing, Standings
from scorepad.standings.ranking.tables import Evening
from scorepad.standings.ranking.ways import FIRST_RATING, RATING, WAYS
from scorepad.storage.models import Player, Season

WAY_NAMES = {key: way.name for key, way in WAYS.items()}
_WHAT_A_RATING_IS = Text(
    "A rating starts at %(start)s. Beating a strong player gives more than beating a weak one, "
    "and it takes several matches to climb.",
    start=FIRST_RATING,
)
WENT_HOME_FOOTNOTE = Text("*Includes a total from a match that the player left before its end.")
_FEW_LEADERS = 4


def one_decimal(number: float) -> str:
    language = current_language()
    whole, tenths = divmod(round(abs(number) * 10), 10)
    return f"{'−' if number < 0 else ''}{language.number(whole)}{language.decimal_mark}{tenths}"


def figure(value: float) -> str:
    return current_language().number(value) if isinstance(value, int) else one_decimal(value)


def ranked_value(row: Standing) -> str:
    """Format a row's figure, with an asterisk if the player left a match early."""
    return figure(row.value) + ("*" if row.went_home else "")


def ranked_name(player: Player) -> str:
    return f"{player.name} ({say(Text('retired'))})" if player.retired else player.name


def game_words(game: str | None, title: str | None) -> str:
    return title or say(KnownGame(game).label if game else Text("All games"))


def how_ranked(standings: Standings, game: str | None = None, title: str | None = None) -> str:
    ranking, evenings = standings.ranking, standings.evenings
    lowest = Text("ranked by the lowest average")
    parts: list[Text | str] = [
        game_words(game, title),
        lowest if standings.lowest_first else WAYS[ranking.rank_by].ranked_by,
    ]
    if standings.share_broke_a_tie:
        parts.append(Text("then by the share of matches won"))
    if ranking.best_days:
        parts.append(_best_evenings(ranking.best_days, evenings))
    if (least := ranking.min_played or 0) > 1:
        parts.append(Text("with at least %(least)s matches for a place", least=least))
    sentence = ", ".join(say(part) for part in parts) + "."
    if ranking.rank_by == RATING:
        return f"{sentence} {say(_WHAT_A_RATING_IS)}"
    if any(row.went_home for row in standings.rows):
        return f"{sentence} {say(WENT_HOME_FOOTNOTE)}"
    return sentence


def _best_evenings(best: int, played: int) -> Text:
    if 1 < best < played:
        return Text(
            "counting each player’s best %(best)s of %(played)s evenings", best=best, played=played
        )
    if best == 1:
        return Text("counting each player’s best evening")
    return Text("counting each player’s best %(best)s evenings", best=best)


def period_words(since: date | None, until: date | None) -> str:
    day = current_language().day
    if since and until:
        return day(since) if since == until else f"{day(since)} – {day(until)}"
    if since:
        return say(Text("From %(day)s", day=since))
    return say(Text("Up to %(day)s", day=until) if until else Text("All time"))


def season_period(season: Season) -> str:
    return period_words(season.since, season.until)


def evening_name(day: date, tonight: date) -> str:
    if day == tonight:
        return say(Text("Tonight"))
    if day.year != tonight.year:
        return day_in_full(day)
    return _capitalised(current_language().weekday_and_day(day))


def day_in_full(day: date) -> str:
    return _capitalised(current_language().day_in_full(day))


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def short_day(day: date) -> str:
    return current_language().short_day(day)


def in_brief(standings: Standings) -> str:
    """Return the top rows in one line, such as `Kari 2 · Ola 1`."""
    rows = standings.rows
    named = [kept_together(f"{row.player.name} {ranked_value(row)}") for row in rows[:_FEW_LEADERS]]
    return " · ".join(named) + (" …" if rows[_FEW_LEADERS:] else "")


def who_won(evening: Evening, is_over: bool) -> Text | None:
    standings = evening.standings
    if len(standings.leaders) == len(standings.rows) > 1:
        return Text("Everyone is level.")
    if not standings.crowned:
        return None
    if not is_over:
        return leaders_words(standings.crowned)
    names = [player.name for player in standings.crowned]
    return Plural("%(who)s won the night.", "%(who)s share the night.", len(names), who=names)


def leaders_words(leaders: Sequence[Player]) -> Text:
    names = [player.name for player in leaders]
    return Plural("%(who)s is in the lead.", "%(who)s share the lead.", len(names), who=names)


def names_or_count(players: Sequence[Player], most: int) -> list[str] | Text:
    if len(players) > most:
        return Text("%(number)s players", number=len(players))
    return [player.name for player in players]


def champions_words(champions: Sequence[Player]) -> Text:
    names = [player.name for player in champions]
    return Plural("%(who)s is the champion.", "%(who)s are the champions.", len(names), who=names)


def who_pays(evening: Evening) -> list[Text]:
    """Return a sentence for each payment, or none if nothing was played for stakes."""
    if not (balances := winnings(evening.results)):
        return []
    players = evening.standings.players.values()
    names: dict[int | None, str] = {player.id: player.name for player in players}

    def name(purse: Purse) -> str | Text:
        return names.get(purse.player_id) or Text("Player %(number)s", number=purse.seat)

    lines = [
        Text(
            "%(payer)s pays %(payee)s %(amount)s",
            payer=name(payer),
            payee=name(payee),
            amount=with_cents(float(amount)),
        )
        for payer, payee, amount in payments(balances)
    ]
    return lines or [Text("Nobody owes anything.")]

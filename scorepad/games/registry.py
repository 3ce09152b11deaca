"""Every game, in the order they are offered."""

from scorepad.engine.document import choose_game, read_document
from scorepad.engine.game import Game
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.amerikaner import AMERIKANER
from scorepad.games.canasta import CANASTA
from scorepad.games.chicago.scoring import CHICAGO
from scorepad.games.femkamp import FEMKAMP
from scorepad.games.five_hundred import FIVE_HUNDRED
from scorepad.games.hearts import HEARTS
from scorepad.games.kasino.krypkasino import KRYPKASINO
from scorepad.games.kasino.mulle import MULLE
from scorepad.games.kasino.presets import KASINO
from scorepad.games.pad.presets import PAD
from scorepad.games.plump import PLUMP
from scorepad.games.thirty_one.presets import THIRTY_ONE_GAME
from scorepad.games.wizard import WIZARD
from scorepad.games.yatzy.scoring import YATZY

_IN_ORDER = (
    KASINO,
    CANASTA,
    THIRTY_ONE_GAME,
    MULLE,
    KRYPKASINO,
    FEMKAMP,
    PLUMP,
    WIZARD,
    AMERIKANER,
    CHICAGO,
    FIVE_HUNDRED,
    HEARTS,
    YATZY,
    PAD,
)
GAMES = {game.key: game for game in _IN_ORDER}
ANY_GAME = PAD  # Players can give it any title, so it serves for games that aren't listed.

# The tiles that a reader of each language gets, until their group has played other games.
FAVOURITES = {
    "en": (KASINO, CANASTA, THIRTY_ONE_GAME, HEARTS, FIVE_HUNDRED, PAD),
    "nb": (KASINO, AMERIKANER, PLUMP, YATZY, CANASTA, THIRTY_ONE_GAME),
    "sv": (KASINO, PLUMP, CHICAGO, YATZY, CANASTA, THIRTY_ONE_GAME),
}


def read_game(key: object) -> Game:
    return choose_game(key, GAMES)


def read_scoresheet(document: object) -> Scoresheet:
    """The match that `document` describes. Raises `RefusedError` if it is illegal."""
    return read_document(document, GAMES)

"""Every game, in the order they are offered."""

from scorepad.games.canasta import CANASTA
from scorepad.games.kasino import KASINO
from scorepad.games.krypkasino import KRYPKASINO
from scorepad.games.mulle import MULLE
from scorepad.games.pad import PAD
from scorepad.games.thirty_one import THIRTY_ONE_GAME

GAMES = {game.key: game for game in (KASINO, CANASTA, THIRTY_ONE_GAME, MULLE, KRYPKASINO, PAD)}

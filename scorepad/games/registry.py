"""Every game, in the order they are offered."""

from scorepad.games.kasino import KASINO

GAMES = {game.key: game for game in (KASINO,)}

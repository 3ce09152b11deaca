import subprocess
import sys

LOADED_FROM_OUTSIDE = """
import pkgutil, sys
before = set(sys.modules)
import scorepad.core, scorepad.engine, scorepad.games
for package in (scorepad.core, scorepad.engine, scorepad.games):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        __import__(module.name)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_the_engine_and_the_games_load_nothing_but_the_standard_library():
    loaded = subprocess.check_output([sys.executable, "-c", LOADED_FROM_OUTSIDE], text=True)
    assert loaded.split() == ["scorepad"]

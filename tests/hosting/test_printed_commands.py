"""A command that Scorepad prints can be pasted into the terminal that the manual opens."""

import pytest

from scorepad.hosting.errors import command_line, for_a_terminal


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ([r"C:\Åsa\python.exe", "-m", "--port", "80"], r"C:\Åsa\python.exe -m --port 80"),
        ([r"C:\Kari Ås\python.exe", r"D:\a b"], r"& 'C:\Kari Ås\python.exe' 'D:\a b'"),
        (["py", r"C:\$x", r"C:\a&b(1)", "a,b"], r"py 'C:\$x' 'C:\a&b(1)' 'a,b'"),
        (["py", "Ola's", "Bo\u2019s"], "py 'Ola''s' 'Bo\u2019\u2019s'"),
    ],
)
def test_windows_gets_powershells_quoting(words, typed):
    assert for_a_terminal(words, "win32") == typed


def test_a_service_on_windows_names_the_python_that_shows_its_output(monkeypatch):
    monkeypatch.setattr("sys.executable", "Scripts/pythonw.exe")
    assert command_line("check") == "Scripts/python.exe -m scorepad check"

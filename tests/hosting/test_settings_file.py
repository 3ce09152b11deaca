"""A value in settings.txt is taken letter for letter."""

import pytest

from scorepad.hosting.settings_file import save_settings, saved_settings

PATHS = [r"D:\backups\new", r"\\nas\share", "E:\\"]
PASSWORDS = ["ace #1", 'say "hi"', "'tis", "${HOME}", "100%", "a=b;c"]


@pytest.mark.parametrize("value", PATHS + PASSWORDS)
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_value_is_read_as_the_host_typed_it(tmp_path, value, quote):
    file = tmp_path / "settings.txt"
    file.write_text(f"SCOREPAD_PASSWORD={quote}{value}{quote}\n")
    assert saved_settings(file) == {"SCOREPAD_PASSWORD": value}


@pytest.mark.parametrize("value", [*PATHS, *PASSWORDS, '"quoted"'])
def test_a_saved_value_is_read_back_the_same(tmp_path, value):
    file = tmp_path / "settings.txt"
    save_settings(file, {"SCOREPAD_PASSWORD": value})
    assert saved_settings(file) == {"SCOREPAD_PASSWORD": value}

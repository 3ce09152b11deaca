import pytest

from scorepad.core.problems import RefusedError
from scorepad.core.typed_numbers import read_whole_number


@pytest.mark.parametrize(
    ("typed", "decimal_mark", "number"),
    [
        (" 16 ", ".", 16),
        ("+7", ".", 7),
        ("−260", ",", -260),
        ("– 260", ",", -260),
        ("(260)", None, -260),
        ("1 485", ",", 1485),
        ("1\u202f485", None, 1485),
        ("1,485", ".", 1485),
        ("1.485", None, 1485),
        ("1'485", None, 1485),
        ("5,000", ".", 5000),
        ("5.000", ",", 5000),
        ("5 490,00", None, 5490),
        ("16.0", None, 16),
        ("\uff11\uff16", ".", 16),
    ],
)
def test_a_number_is_read_as_people_write_it(typed, decimal_mark, number):
    assert read_whole_number(typed, decimal_mark) == number


@pytest.mark.parametrize(
    ("typed", "decimal_mark", "code"),
    [
        ("5,000", None, "ambiguous_number"),
        ("1,485", ",", "not_a_number"),
        ("2.5", ".", "not_a_number"),
        ("1 4", ".", "not_a_number"),
        ("ten", ".", "not_a_number"),
        ("9" * 30, ".", "not_a_number"),
        ("1000001", ".", "invalid_value"),
    ],
)
def test_anything_doubtful_is_refused(typed, decimal_mark, code):
    with pytest.raises(RefusedError, match=code):
        read_whole_number(typed, decimal_mark)


@pytest.mark.parametrize("typed", ["7½", "7²", "①"])
def test_a_fraction_or_a_raised_digit_is_quoted_as_it_was_typed(typed):
    with pytest.raises(RefusedError) as refusal:
        read_whole_number(typed, ".")
    assert refusal.value.problems[0].text.params == {"typed": typed}

"""Exact fractions, for averages and shared pots. Brython's own need `decimal` and `re`."""

from typing import Any


def _ratio(number: Any) -> tuple[int, int]:
    """Numerator and denominator. The rankings' only floats are whole numbers and halves."""
    if isinstance(number, Fraction):
        return number.numerator, number.denominator
    return (int(number * 2), 2) if isinstance(number, float) else (number, 1)


class Fraction:
    def __init__(self, number: Any = 0, divisor: int = 1) -> None:
        above, below = _ratio(number)
        below *= divisor
        common, rest = abs(above), abs(below)
        while rest:
            common, rest = rest, common % rest
        common = -common if below < 0 else common
        self.numerator, self.denominator = above // common, below // common

    def __add__(self, other: Any) -> "Fraction":
        above, below = _ratio(other)
        return Fraction(self.numerator * below + above * self.denominator, self.denominator * below)

    def __mul__(self, factor: int) -> "Fraction":
        return Fraction(self.numerator * factor, self.denominator)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: object) -> "Fraction":
        return self + Fraction(other, -1)

    def __truediv__(self, divisor: int) -> "Fraction":
        return Fraction(self, divisor)

    def __mod__(self, divisor: int) -> "Fraction":
        return Fraction(self.numerator % (divisor * self.denominator), self.denominator)

    def __neg__(self) -> "Fraction":
        return self * -1

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self.numerator), self.denominator)

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __int__(self) -> int:
        whole = abs(self.numerator) // self.denominator
        return -whole if self.numerator < 0 else whole

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __hash__(self) -> int:
        return self.numerator // self.denominator

    def __eq__(self, other: object) -> bool:
        return not self - other

    def __lt__(self, other: object) -> bool:
        return (self - other).numerator < 0

    def __gt__(self, other: object) -> bool:
        return (self - other).numerator > 0

    def __ge__(self, other: object) -> bool:
        return not self < other

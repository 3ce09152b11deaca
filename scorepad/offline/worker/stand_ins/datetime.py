"""A day that can be shown and compared, which is all that the phone needs of `datetime`."""


class date:  # noqa: N801 (the standard library's name)
    min: "date"
    max: "date"

    def __init__(self, year: int, month: int, day: int) -> None:
        self.year, self.month, self.day = year, month, day
        self._order = year * 10_000 + month * 100 + day

    @classmethod
    def fromisoformat(cls, text: str) -> "date":
        return cls(*map(int, text.split("-")))

    def isoformat(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    def __str__(self) -> str:
        return self.isoformat()

    def weekday(self) -> int:
        """Monday is 0. Years are counted from March, so that a leap day comes last."""
        year, month = divmod(self.year * 12 + self.month - 3, 12)
        leap_days = year // 4 - year // 100 + year // 400
        return (year + leap_days + (153 * month + 2) // 5 + self.day + 1) % 7

    def __hash__(self) -> int:
        return self._order

    def __eq__(self, other: object) -> bool:
        return isinstance(other, date) and self._order == other._order

    def __lt__(self, other: "date") -> bool:
        return self._order < other._order

    def __le__(self, other: "date") -> bool:
        return self._order <= other._order

    def __gt__(self, other: "date") -> bool:
        return self._order > other._order


date.min, date.max = date(1, 1, 1), date(9999, 12, 31)

"""A day that can be shown, which is all that the phone needs of `datetime`."""


class date:  # noqa: N801 (the standard library's name)
    def __init__(self, year: int, month: int, day: int) -> None:
        self.year, self.month, self.day = year, month, day

    @classmethod
    def fromisoformat(cls, text: str) -> "date":
        return cls(*map(int, text.split("-")))

    def isoformat(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

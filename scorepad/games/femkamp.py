"""Femkamp: five different contracts, and the lowest total wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from scorepad.core.problems import Problem, RepeatWarning
from scorepad.core.text import Text
from scorepad.engine.deal import OPEN, Board, Deal, DealChoice, is_open
from scorepad.engine.display import Display
from scorepad.engine.example import Example, counted
from scorepad.engine.fields import Count, Field, Holders, Mark, Supply
from scorepad.engine.form.entries import POINTS_ONLY, Entry, Saves, on_number_pad, tapped_in
from scorepad.engine.game import Game, Lineup, Preset, Record, lineups_for
from scorepad.engine.lines import award_each, each, worth
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.engine.sums import unless_among
from scorepad.games.tricks import PACK, SUIT, TRICKS, AllTricks, simulated_shares

FEMKAMP_RULES = (
    Number(
        "trick_points",
        1,
        TRICKS.label,
        Text("Points for each trick in the pass. In the grand they are taken off."),
    ),
    Number("club_points", 1, Text("Clubs"), Text("Points for each club.")),
    Switch(
        "all_clubs_free",
        False,
        Text("All the clubs are free"),
        Text("Whoever takes all 13 clubs gets no points for them."),
        needs="club_points",
    ),
    Number("queen_points", 4, Text("Queens"), Text("Points for each queen. Some play 5.")),
    Number(
        "king_points",
        0,
        Text("King of clubs"),
        Text("Above 0, this adds a contract in which the king of clubs gives so many points."),
    ),
    Number(
        "last_trick_points",
        0,
        Text("Last trick"),
        Text("Above 0, this adds a contract in which the last trick gives so many points."),
    ),
)

CLUBS = Supply("clubs", Text("Clubs"), what=Text("The clubs"), total=SUIT)
QUEENS = Supply("queens", Text("Queens"), what=Text("The queens"), total=4)
KING = Mark("king", Text("King of clubs"), holders=Holders.ONE)
LAST_TRICK = Mark("last_trick", Text("Last trick"), holders=Holders.ONE)
PASSES = Count("passes", Text("Passes"), each(1))
CARDS_LEFT = Count("cards_left", Text("Cards left"), each(1))

Named = frozenset[str]  # The contracts that the deals so far have named.


_SIDES = range(3, 6)


class Contract(NamedTuple):
    key: str
    label: Text
    fields: tuple[Field, ...]
    points: int  # For each trick, card or pass that its fields count.
    is_played: bool = True


KABAL = Contract("kabal", Text("Kabal"), (PASSES, CARDS_LEFT), 1)
CONTRACT_KEYS = ("pass", "clubs", "queens", "king", "last_trick", "grand", KABAL.key)


def contracts_under(rules: Rules, sides: int) -> tuple[Contract, ...]:
    """All the contracts in order of play, including those that the house rules leave out."""

    def counting(key: str, label: Text, field: Field, points: int) -> Contract:
        hint = each(points) if points >= 0 else Text("−%(points)s each", points=-points)
        return Contract(key, label, (replace(field, hint=hint),), points)

    def extra(label: Text, mark: Mark, points: int) -> Contract:
        return Contract(mark.key, label, (replace(mark, hint=worth(points)),), points, points > 0)

    tricks = AllTricks(TRICKS.key, TRICKS.label, what=TRICKS.label, total=PACK // sides)
    return (
        counting("pass", Text("Pass"), tricks, rules["trick_points"]),
        counting("clubs", CLUBS.label, CLUBS, rules["club_points"]),
        counting("queens", QUEENS.label, QUEENS, rules["queen_points"]),
        extra(Text("King"), KING, rules["king_points"]),
        extra(LAST_TRICK.label, LAST_TRICK, rules["last_trick_points"]),
        counting("grand", Text("Grand"), tricks, -rules["trick_points"]),
        KABAL,
    )


_CONTRACT = DealChoice("contract", with_points_only=True, options=CONTRACT_KEYS)


class Femkamp(Scoring[Named]):
    RULES = FEMKAMP_RULES
    OFTEN_CHANGED = (
        "club_points",
        "all_clubs_free",
        "queen_points",
        "king_points",
        "last_trick_points",
    )
    DEAL_FIELDS = (_CONTRACT, OPEN)
    items = (TRICKS, CLUBS, QUEENS, KING, LAST_TRICK, PASSES, CARDS_LEFT)
    lowest_wins = True

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.contracts = {contract.key: contract for contract in contracts_under(rules, sides)}
        self.programme = [contract for contract in self.contracts.values() if contract.is_played]
        self.tricks = PACK // sides
        self.longest_hand = ceil(PACK / sides)

    @property
    def deal_limit(self) -> int:
        return len(self.programme)

    def opening_board(self) -> Board[Named]:
        return Board((0,) * len(self.sides), frozenset())

    def _to_play(self, board: Board[Named]) -> list[Contract]:
        return [contract for contract in self.programme if contract.key not in board.state]

    def contract(self, board: Board[Named], deal: Deal | None) -> Contract:
        """The contract that `deal` names, or else the next one that is due after `board`."""
        if deal and deal.get(_CONTRACT.key):
            return self.contracts[deal[_CONTRACT.key]]
        return next(iter(self._to_play(board)), KABAL)

    def item_entries(self) -> Iterator[Entry]:
        for contract in self.programme[:-1]:
            (field,) = contract.fields
            if isinstance(field, Supply):
                field = on_number_pad(field, field.total, total=field.total)
            yield Entry(contract.key, contract.label, (field,), {_CONTRACT.key: contract.key})
        kabal, left = {_CONTRACT.key: KABAL.key}, on_number_pad(CARDS_LEFT, self.longest_hand)
        yield Entry(KABAL.key, KABAL.label, (tapped_in(PASSES), left), kabal, Saves.STEP)
        yield Entry("kabal_whole", KABAL.label, (PASSES, left), kabal, Saves.CORRECTION)
        begun = {**kabal, OPEN.key: True}
        yield Entry("kabal_begun", Text("Only the passes"), (PASSES,), begun, Saves.CORRECTION)

    def entries_for(self, board: Board[Named], begun: Deal | None) -> tuple[Entry, ...]:
        contracts = [self.contract(board, begun)] if begun else self._to_play(board) or [KABAL]
        keys = [contract.key for contract in contracts]
        entries = [entry for entry in self.entries if entry.sets.get(_CONTRACT.key) in keys]
        if not (begun and entries):
            return *entries, POINTS_ONLY
        first, *others = entries
        if first.key != KABAL.key:  # Only an API client can leave another contract open.
            return replace(first, saves=Saves.STEP), POINTS_ONLY
        passes = tapped_in(PASSES, so_far=PASSES.column(begun))
        return replace(first, fields=(passes, *first.fields[1:])), *others, POINTS_ONLY

    def check(self, deal: Deal) -> Iterator[Problem]:
        if not deal.get(_CONTRACT.key):
            yield Problem("no_contract", Text("Say which contract was played."), _CONTRACT.key)
            return
        contract = self.contracts[deal[_CONTRACT.key]]
        own = [field.key for field in contract.fields]
        for field in self.items:
            if field.key not in own and any(field.column(deal)):
                text = Text(
                    "%(what)s: not counted in the contract “%(contract)s”.",
                    what=field.label,
                    contract=contract.label,
                )
                yield Problem("other_contract", text, field.key)
        if contract is KABAL:
            yield from self._check_kabal(deal)
        elif contract.is_played:
            yield from contract.fields[0].check(deal)

    def _check_kabal(self, deal: Deal) -> Iterator[Problem]:
        left = CARDS_LEFT.column(deal)
        for side in self.sides:
            if left[side] > self.longest_hand:
                text = Text("Nobody is dealt more than %(most)s cards.", most=self.longest_hand)
                yield Problem("too_many_cards", text, CARDS_LEFT.key, side)
        if left.count(0) != 1 and not is_open(deal):
            text = Text("Exactly one side is out of cards when the kabal ends.")
            yield Problem("not_one_out", text, CARDS_LEFT.key)

    def score(self, deal: Deal, board: Board[Named]) -> DealScore[Named]:
        lines, contract = self.no_lines(), self.contract(board, deal)
        if not self.clubs_are_free(deal):
            for field in contract.fields:
                award_each(lines, field, deal, contract.points)
        return DealScore(lines, *self._played(contract, board))

    def clubs_are_free(self, deal: Deal) -> bool:
        return bool(self.rules["all_clubs_free"]) and CLUBS.total in CLUBS.column(deal)

    def score_points_only(self, deal: Deal, board: Board[Named]) -> DealScore[Named]:
        lines, _, slips = super().score_points_only(deal, board)
        contract = self.contract(board, deal)
        after, warnings = self._played(contract, board)
        if contract is not KABAL and contract.is_played:
            slips = unless_among(self._possible_sums(contract), deal) or slips
        return DealScore(lines, after, [*warnings, *slips])

    def usual_points(self, deal: Deal, board: Board[Named]) -> Sequence[int] | None:
        contract = self.contract(board, deal)
        if contract is KABAL:  # A whole hand left, and as many passes.
            return range(2 * self.longest_hand + 1)
        (field,) = contract.fields
        most = field.total if isinstance(field, Supply) else 1
        return sorted(contract.points * n for n in range(most + 1)) if contract.is_played else None

    def _possible_sums(self, contract: Contract) -> list[int]:
        (field,) = contract.fields
        whole = contract.points * (field.total if isinstance(field, Supply) else 1)
        return [whole, 0] if field.key == CLUBS.key and self.rules["all_clubs_free"] else [whole]

    def _played(
        self, contract: Contract, board: Board[Named]
    ) -> tuple[Board[Named], list[Problem]]:
        warnings = []
        if not contract.is_played:
            text = Text("“%(contract)s” is not a contract in this match.", contract=contract.label)
            warnings.append(Problem("contract_left_out", text, _CONTRACT.key))
        elif contract.key in board.state:
            text = Text("“%(contract)s” has been played already.", contract=contract.label)
            warnings.append(RepeatWarning("contract_repeated", text, _CONTRACT.key))
        return board._replace(state=board.state | {contract.key}), warnings

    def verdict(self, deal: Deal, board: Board[Named]) -> Verdict | None:
        if self._to_play(board):
            return None
        return self.best_wins(self.sides, Text("Every contract is played."), deal, board)

    def grand_tricks(self, deal: Deal, side: int) -> int:
        return TRICKS.column(deal)[side] if deal.get(_CONTRACT.key) == "grand" else 0

    def example(self) -> Example:
        if points := self.rules["trick_points"]:
            others = [side + 1 for side in self.sides[:-2]]
            tricks = [self.tricks - sum(others), *others, 0]
            taken = [[counted(TRICKS, count, each(points))] if count else [] for count in tricks]
            return Example(taken, sets={_CONTRACT.key: "pass"})
        taken = [[counted(PASSES, 2), counted(CARDS_LEFT, side)] for side in self.sides]
        return Example(taken, sets={_CONTRACT.key: KABAL.key})

    def simulated_deal(self, entry: Entry, board: Board[Named], chance: Random) -> Deal | None:
        contract = self.contracts[str(entry.sets[_CONTRACT.key])]
        field = contract.fields[0]
        if isinstance(field, Supply):
            tallies = [{field.key: n} for n in simulated_shares(field.total, self.sides, chance)]
        elif contract is KABAL:
            tallies = [
                {PASSES.key: chance.randint(0, 4), CARDS_LEFT.key: chance.randint(1, 5)}
                for _ in self.sides
            ]
            chance.choice(tallies)[CARDS_LEFT.key] = 0
        else:
            return None
        return {"tallies": tallies, _CONTRACT.key: contract.key}

    @property
    def display(self) -> Display:
        return FemkampDisplay(self)


class FemkampDisplay(Display):
    scoring: Femkamp

    def about_next_deal(self, board: Board[Named], begun: Deal | None) -> dict[str, object]:
        return {_CONTRACT.key: self.scoring.contract(board, begun).key}

    def deal_name(self, board: Board[Named], deal: Deal | None) -> Text:
        return self.scoring.contract(board, deal).label

    def deal_hint(self, deal: Deal, board: Board[Named]) -> Text | None:
        return Text("All 13 clubs are free.") if self.scoring.clubs_are_free(deal) else None


FEMKAMP = Game(
    "femkamp",
    Text("Femkamp"),
    (Preset("standard", Text("Standard"), Femkamp, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(
        Record(Text("Most tricks in a grand"), measure=Femkamp.grand_tricks),
        Record(Text("Most passes in a kabal"), PASSES.key),
    ),
)

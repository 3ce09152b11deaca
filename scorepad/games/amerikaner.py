"""Amerikaner: the highest bidder calls a partner for the deal, or takes all the tricks alone."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import OPEN, Board, Deal, is_open
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken, counted
from scorepad.engine.fields import Count, Field, Holders, Mark, share_out
from scorepad.engine.form.entries import Entry, Saves, on_number_pad, one_side, side_and_value
from scorepad.engine.form.questions import Offer
from scorepad.engine.game import Game, Lineup, Preset, Record, Span, lineups_for
from scorepad.engine.lines import award, award_each, each
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Choice, Number, Rules, Switch
from scorepad.engine.scoring import DealScore, Scoring
from scorepad.games.tricks import (
    PACK,
    TRICKS,
    bid_above,
    bid_and_taken,
    miscounted,
    none_while_open,
)

_BID = Count("bid", Text("Highest bid"))
_ALONE = Mark("amerikaner", Text("Amerikaner"))
_PARTNER = Mark("partner", Text("Partner"), Text("had the card"), holders=Holders.ONE_OR_NONE)
_OTHERS_TRICKS = replace(TRICKS, label=Text("The others’ tricks"))
_LEAST_KITTY = 2  # Cards. The kitty also gets any that can't be dealt evenly.


def _bidders(deal: Deal) -> list[int]:
    tallies = enumerate(deal["tallies"])
    return [side for side, tally in tallies if tally.get(_BID.key) or tally.get(_ALONE.key)]


class Amerikaner(Scoring[None]):
    RULES = (
        replace(TARGET, default=52),
        DEAL_LIMIT,
        MATCH_TIE,
        Switch(
            "kitty",
            False,
            Text("With a kitty"),
            Text(
                "The bidder gets the spare cards. "
                "With three or four players there are four of them, and a trick fewer."
            ),
        ),
        Choice(
            "shares",
            "equal",
            Text("What the pair wins or loses"),
            Text("How the bid is shared between the bidder and the partner."),
            {
                "equal": Text("The bid each"),
                "bidder_double": Text("Double for the bidder"),
                "partner_half": Text("Half for the partner"),
            },
        ),
        Number(
            "amerikaner_points",
            52,
            _ALONE.label,
            Text("Won or lost by bidding all the tricks, alone and without trumps."),
        ),
    )
    OFTEN_CHANGED = ("target", "kitty", "shares", "amerikaner_points")
    DEAL_FIELDS = (OPEN,)
    items = (_BID, _ALONE, _PARTNER, TRICKS)

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.tricks = (PACK - _LEAST_KITTY if rules["kitty"] else PACK) // sides

    def idle_rules(self) -> Iterator[str]:
        yield from super().idle_rules()
        if PACK % len(self.sides) >= _LEAST_KITTY:
            yield "kitty"

    def item_entries(self) -> Iterator[Entry]:
        offers = [Offer(str(n), str(n), {_BID.key: n}) for n in range(1, self.tricks + 1)]
        bid = side_and_value(_BID, [*offers, Offer(_ALONE.key, _ALONE.label, {_ALONE.key: True})])
        partner = one_side(_PARTNER, optional=True)
        whole = (bid, partner, self._others_tricks(skips=(bid, partner)))
        yield Entry("bid", Text("Bid"), (bid,), {OPEN.key: True}, Saves.STEP, Text("Save the bid"))
        yield Entry("result", TRICKS.label, whole[1:], saves=Saves.STEP)
        yield Entry("whole", Text("Bid and tricks"), whole, saves=Saves.CORRECTION)
        yield Entry("begun", Text("Only the bid"), (bid,), {OPEN.key: True}, Saves.CORRECTION)

    def entries_for(self, board: Board[None], begun: Deal | None) -> tuple[Entry, ...]:
        bid, result, *corrections = self.entries
        if not begun:
            return bid, *corrections
        bidders = tuple(_bidders(begun))
        if _ALONE.marked(begun):
            return replace(result, fields=(self._others_tricks(bidders),)), *corrections
        partner = one_side(_PARTNER, without=bidders)
        fields = (partner, self._others_tricks(bidders, skips=(partner,)))
        return replace(result, fields=fields), *corrections

    def _others_tricks(self, without: tuple[int, ...] = (), skips: tuple[Field, ...] = ()) -> Field:
        rest = Text("The bidding side took %(rest)s", rest="{rest}")
        return on_number_pad(
            _OTHERS_TRICKS, self.tricks, total=self.tricks, without=without, skips=skips, rest=rest
        )

    def check(self, deal: Deal) -> Iterator[Problem]:
        bidders = _bidders(deal)
        if len(bidders) != 1:
            yield Problem("not_one_bidder", Text("Exactly one side has the bid."), _BID.key)
            return
        yield from self._check_bid(deal, bidders[0])
        yield from none_while_open(deal) if is_open(deal) else self._check_tricks(deal, bidders[0])

    def _check_bid(self, deal: Deal, bidder: int) -> Iterator[Problem]:
        bid, partners = _BID.column(deal)[bidder], _PARTNER.marked(deal)
        is_alone = bidder in _ALONE.marked(deal)
        if bid and is_alone:
            text = Text("Bid either a number or amerikaner, not both.")
            yield Problem("two_bids", text, _BID.key, bidder)
        if bid > self.tricks:
            yield Problem("bid_too_high", bid_above(self.tricks), _BID.key, bidder)
        yield from _PARTNER.check(deal)
        if partners and is_alone:
            text = Text("An amerikaner is played alone, with no partner.")
            yield Problem("partner_to_amerikaner", text, _PARTNER.key)
        elif bidder in partners:
            yield Problem("own_partner", Text("The bidder can’t be the partner too."), _PARTNER.key)
        elif not (partners or is_alone or is_open(deal)):
            yield Problem("no_partner", Text("Choose the bidder’s partner."), _PARTNER.key)

    def _check_tricks(self, deal: Deal, bidder: int) -> Iterator[Problem]:
        tricks = TRICKS.column(deal)
        if any(tricks[side] for side in (bidder, *_PARTNER.marked(deal))):
            text = Text("Enter only the others’ tricks. The rest are the bidding side’s.")
            yield Problem("bidders_tricks", text, TRICKS.key)
        elif sum(tricks) > self.tricks:
            yield Problem("too_many_tricks", miscounted(sum(tricks), self.tricks), TRICKS.key)

    def taken_by_bidders(self, deal: Deal) -> int:
        return self.tricks - int(sum(TRICKS.column(deal)))

    def needed(self, deal: Deal) -> int:
        """The number of tricks that the bidding side must take."""
        return max(_BID.column(deal)) or self.tricks

    def is_made(self, deal: Deal) -> bool:
        return self.taken_by_bidders(deal) >= self.needed(deal)

    def shares(self, bid: int) -> tuple[int, int]:
        """What the bidder and the partner each stand to win or lose."""
        if self.rules["shares"] == "bidder_double":
            return 2 * bid, bid
        return bid, (bid + 1) // 2 if self.rules["shares"] == "partner_half" else bid

    def score(self, deal: Deal, board: Board[None]) -> DealScore[None]:
        lines, bid = self.no_lines(), max(_BID.column(deal))
        warnings = []
        if 0 < 2 * bid < self.tricks:
            text = Text("A bid of %(bid)s is less than half the tricks.", bid=bid)
            warnings.append(Problem("low_bid", text, _BID.key))
        if is_open(deal):
            return DealScore(lines, board, warnings)
        sign = 1 if self.is_made(deal) else -1
        bidders_share, partners_share = self.shares(bid)
        award(lines, _BID, [sign * bidders_share if own else 0 for own in _BID.column(deal)])
        award_each(lines, _ALONE, deal, sign * self.rules["amerikaner_points"])
        award_each(lines, _PARTNER, deal, sign * partners_share)
        award_each(lines, TRICKS, deal, 1)
        return DealScore(lines, board, warnings)

    def usual_points(self, deal: Deal, board: Board[None]) -> list[int]:
        stakes = [share for bid in range(self.tricks + 1) for share in self.shares(bid)]
        stakes.append(self.rules["amerikaner_points"])
        return sorted({sign * stake for stake in stakes for sign in (1, -1)})

    def bid_made(self, deal: Deal, side: int) -> bool:
        return side in _bidders(deal) and self.is_made(deal)

    def made_alone(self, deal: Deal, side: int) -> bool:
        return side in _ALONE.marked(deal) and self.is_made(deal)

    def example(self) -> Example:
        bid, lost = self.tricks - 4, 3
        taken: list[list[Taken]] = [[] for _ in self.sides]
        taken[0] = [counted(_BID, bid, bid_and_taken(bid, self.tricks - lost), cards=("AS",))]
        taken[1] = [counted(TRICKS, lost, each(1))]
        taken[2] = [Taken(_PARTNER, cards=("KS",))]
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[None], chance: Random) -> Deal:
        tallies: list[dict[str, object]] = [{} for _ in self.sides]
        bidder, partner, *others = chance.sample(self.sides, len(self.sides))
        if chance.random() < 0.04:
            tallies[bidder][_ALONE.key] = True
            lost = chance.randint(0, 1)
        else:
            bid = chance.randint((self.tricks + 1) // 2, self.tricks - 1)
            tallies[bidder][_BID.key], tallies[partner][_PARTNER.key] = bid, True
            lost = max(0, self.tricks - bid + chance.randint(-3, 1))
        for other, count in share_out(lost, range(len(others)), chance).items():
            tallies[others[other]][TRICKS.key] = count
        return {"tallies": tallies}

    @property
    def display(self) -> Display:
        return AmerikanerDisplay(self)


class AmerikanerDisplay(Display):
    scoring: Amerikaner

    def deal_hint(self, deal: Deal, board: Board[None]) -> Text | None:
        if not is_open(deal):
            return None
        bid = max(_BID.column(deal)) or _ALONE.label
        return Text("%(who)s bids %(bid)s.", who=Who(*_bidders(deal)), bid=bid)

    def tally_hints(self, deal: Deal) -> dict[int, Text]:
        hint = bid_and_taken(self.scoring.needed(deal), self.scoring.taken_by_bidders(deal))
        return {} if is_open(deal) else dict.fromkeys(_bidders(deal), hint)


_SIDES = range(3, 6)

AMERIKANER = Game(
    "amerikaner",
    Text("Amerikaner"),
    (Preset("standard", Text("Standard"), Amerikaner, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={"target": (52, 100), "kitty": ()},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(
        Record(Text("Most bids made"), measure=Amerikaner.bid_made, span=Span.CAREER),
        Record(Text("Most amerikaners made"), measure=Amerikaner.made_alone, span=Span.CAREER),
    ),
)

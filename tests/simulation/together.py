"""An evening at which each phone counts for one side."""

from collections import Counter
from random import Random

from scorepad.engine.actions.state import CHANGING
from scorepad.engine.deal import sides_in, without_sides, without_zeros
from scorepad.engine.seating import LEFT
from scorepad.screen.actions import action_at
from scorepad.screen.deal_form import filled_in_form
from scorepad.screen.parts import being_counted, is_in_parts, part_to_undo
from tests.simulation.entering import made_up_match, seats_of
from tests.simulation.evening import Evening
from tests.simulation.oracle import BrokenPromiseError
from tests.simulation.tally_oracle import TallyOracle, check_waiting_deals


class EveningTogether(Evening):
    def __init__(self, node, story):
        super().__init__(node, story)
        self.oracle = TallyOracle()
        self.carriers = {}  # By an action's id: the phone that made it, and its queued action's id.

    def _settle(self):
        """If a deal turns out to be disputed, every phone counts its side again at once."""
        super()._settle()
        if before := self._disputes():
            for phone in self.phones:
                self.correct(phone, 0)
            super()._settle()
            self.seen["disputed"] += 1
            self.seen["settled"] += self._disputes() < before

    def _disputes(self):
        return sum(bool(deal.dispute) for deal in self.server.now.state.result.deals)

    def _judge(self, sheet):
        for moment in self.server.moments:
            check_waiting_deals(moment.state)
        self.oracle.judge([self._facts(deal, sheet) for deal in sheet.deals], sheet.sides)

    def _facts(self, deal, sheet):
        """The tallies that are in, each as its side's name and its values in words."""
        return Counter(
            (names[0], str(sorted(without_zeros(tally | {LEFT.key: False}).items())))
            for names, tally in zip(sheet.sides, deal["tallies"], strict=True)
            if tally is not None
        )

    def count(self, phone, dice):
        """Enter the phone's own side. With dice 0 the tally is the one really played."""
        self._count_for(phone, phone.index, dice)

    def count_for_another(self, phone, dice):
        self._count_for(phone, phone.index + 1, dice)

    def count_three_deals(self, phone, dice):
        for each in (0, dice, 0):
            self.count(phone, each)

    def count_the_rest(self, phone, dice):
        """Fill in whatever the first deal that is partly in lacks, or else enter a whole deal."""
        if screen := self._screen(phone):
            first = next(iter(being_counted(screen.result)), None)
            action = action_at(screen, "add", first.number if first else screen.next_number)
            sides = first.missing if first else screen.scoresheet.scoring.sides
            self._enter_tallies(phone, screen, action, sides, dice)

    def _count_for(self, phone, player, dice):
        if screen := self._screen(phone):
            seats = seats_of(screen.scoresheet)
            side = seats[player % len(seats)]
            lacking = (deal.number for deal in being_counted(screen.result) if side in deal.missing)
            action = action_at(screen, "add", next(lacking, screen.next_number))
            self._enter_tallies(phone, screen, action, [side], dice)

    def correct(self, phone, dice):
        """Correct the phone's own side, in the first disputed deal or else in the last deal."""
        if (screen := self._screen(phone)) and screen.deal_ids:
            disputed = [deal.number for deal in screen.result.deals if deal.dispute]
            action = action_at(screen, "change", [*disputed, len(screen.deal_ids)][0])
            seats = seats_of(screen.scoresheet)
            self._enter_tallies(phone, screen, action, [seats[phone.index % len(seats)]], dice // 3)

    def _enter_tallies(self, phone, screen, action, sides, dice):
        sheet, number = screen.scoresheet, action.number
        played = made_up_match(sheet, Random(f"{self.story.seed} {dice}"))
        if number > len(played) or (screen.result.finished and not action.was):
            return
        deal = without_sides(played[number - 1], set(sheet.scoring.sides) - set(sides))
        if action.was:
            pairs = zip(deal["tallies"], action.was["tallies"], strict=True)
            deal = action.was | {"tallies": [old if new is None else new for new, old in pairs]}
        inputs = dict(filled_in_form(screen, action, deal).inputs.values)
        if len(sides) == 1 and not action.was:
            inputs["counts_for"] = str(sides[0])
        queued = self.as_queued(phone, action, list(inputs.items()))
        if (answer := self.draw_on_the_phone(screen, queued)).outcome == "queried":
            queued["action"]["confirmed"] = answer.form.action.confirmed
            answer = self.draw_on_the_phone(screen, queued)
        if answer.outcome not in CHANGING:
            return
        check_waiting_deals(answer.state)
        entered, out = answer.form.deal, screen.result.before(number)[0].out
        if not action.was and set(sides_in(entered)) - set(out) != set(sides) - set(out):
            raise BrokenPromiseError(f"{deal} is typed, and read as {entered}.")
        unasked = [side for side in out if not entered["tallies"][side]]
        facts = self._facts(without_sides(entered, unasked), sheet)
        if action.was:
            old = self._facts(action.was, sheet)
            self.oracle.overrule(old - facts)
            facts -= old
        self.oracle.enter(queued["id"], phone.name, number, facts, bool(action.was))
        is_a_part = None in entered["tallies"]
        earlier = {each["id"] for each in phone.queued_actions}
        self.put_in_the_queue(phone, queued | {"isPart": is_a_part}, f"{sheet.sides} {entered}")
        for folded in earlier - {each["id"] for each in phone.queued_actions}:
            self.oracle.fold(folded, queued["id"])

    def undo(self, phone, _dice):
        if not ((screen := self._screen(phone)) and (last := len(screen.deal_ids))):
            return
        log = self.server.moments[phone.serial].state.log
        own = [line.token for line in log if line.sender == phone.name]
        own += [queued["action"]["id"] for queued in phone.queued_actions]
        if action := part_to_undo(screen, own):
            self._take_back(phone, screen, action)
        elif not is_in_parts(screen, last):
            self._take_back(phone, screen, action_at(screen, "undo", last))

    def _take_back(self, phone, screen, action):
        queued = self.as_queued(phone, action, [])
        if (answer := self.draw_on_the_phone(screen, queued)).is_refused:
            return
        shown = self._facts(action.was, screen.scoresheet)
        if action.kind == "undo_step":
            self.oracle.undo_part(phone.name, self.carriers.get(action.known[0]), shown)
            self.seen["part_undone"] += 1
        else:
            self.oracle.remove(
                phone.name, action.number, shown, self.server.moments[phone.serial].arrived
            )
        self.oracle.numbers_hold &= answer.state.deal_ids == screen.deal_ids
        self.put_in_the_queue(phone, queued, action.was)

    def _may_be_meant_twice(self, form):
        """A side can have the same tally twice running."""
        return bool(form and form.conflict and form.conflict.code == "deal_doubled")

    def _screen(self, phone):
        for each in self.phones:
            self.carriers |= {
                queued["action"]["id"]: queued["id"] for queued in each.queued_actions
            }
        return super()._screen(phone)

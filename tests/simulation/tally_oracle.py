"""What a match must hold when each side counts for itself, going by what the players saw and did.

Here a fact is one side's whole tally, such as ("Kari", "[('cards', 12)]").
"""

from collections import Counter
from dataclasses import dataclass, replace

from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import filled, missing_in
from scorepad.engine.replay import replay
from tests.simulation.oracle import BrokenPromiseError

_EMPTY = "[]"  # A latecomer gets these without anyone entering them.


def check_waiting_deals(state):
    """The match must stand as if the deals that are disputed or partly in were not there."""
    sheet, result, whole = state.scoresheet, state.result, []
    for scored in result.deals:
        is_whole = set(missing_in(scored.entered)) <= set(scored.board_before.out)
        if is_whole and not deal_problems(filled(scored.entered), sheet, scored.number):
            whole.append(filled(scored.entered))
    if whole != sheet.deals:
        without = replay(replace(sheet, deals=whole))
        if any(getattr(result, key) != getattr(without, key) for key in ("totals", "winners")):
            raise BrokenPromiseError(f"{sheet.deals} give {result.totals}, not {without.totals}.")


@dataclass
class Claim:
    """One phone's entry of one tally."""

    queued: str
    phone: str
    number: int
    fact: tuple
    is_a_correction: bool
    must_stay: bool = True
    may_stay: bool = True


class TallyOracle:
    def __init__(self):
        self.claims = []
        self.overruled = set()  # Tallies that a player has seen, and has put others in place of.
        self.lost = set()  # Queued actions that a restored backup lacks.
        self.taken_back = set()
        self.again = Counter()
        self.numbers_hold = True  # Until a deal is taken out or moved, each is known by its number.
        self.anyone_was_told = False  # Then a tally that was taken back may have stayed.

    def enter(self, queued, phone, number, facts, is_a_correction):
        self.claims += [Claim(queued, phone, number, fact, is_a_correction) for fact in facts]

    def fold(self, queued, into):
        for each in self._of(queued):
            each.queued = into

    def undo_part(self, phone, queued, shown):
        """Only the phone's own entry goes, with any correction of it that the phone showed."""
        own = [each for each in self.claims if each.queued == queued and each.phone == phone]
        if not own:  # It gave back a lost deal, which is one part.
            self.overrule(shown)
        names = {each.fact[0] for each in own}
        for each in self.claims:
            if each in own:
                each.must_stay = each.may_stay = False
            elif each.is_a_correction and each.fact in shown and each.fact[0] in names:
                each.must_stay = False
        self.taken_back.update(fact for fact in shown if fact[0] in names)

    def remove(self, phone, number, facts, queued_seen):
        self.taken_back.update(facts)
        for each in self.claims:
            is_known = each.phone == phone or each.queued in queued_seen
            if each.fact in facts:
                each.must_stay &= not (is_known or each.is_a_correction)
                each.may_stay &= not (is_known and each.number == number and self.numbers_hold)

    def lose(self, queued_actions):
        self.lost |= queued_actions
        self.anyone_was_told, self.numbers_hold = True, False

    def overrule(self, facts):
        self.overruled.update(facts)

    def give_up(self, queued, facts):
        self.overrule(facts if not self._of(queued) else ())
        for each in self._of(queued):
            each.must_stay = False

    def restate(self, queued, facts):
        self.claims = [each for each in self.claims if each.queued != queued]
        self.overrule(facts)

    def happened_again(self, _queued, facts):
        self.again += facts

    def has_come_from_another(self, _queued, _arrived):
        """Each phone knows which deal it counts, so an equal tally is really another."""
        return False

    def _of(self, queued):
        return [each for each in self.claims if each.queued == queued]

    def judge(self, deals, sides):
        held = Counter(
            (self._place(number), fact) for number, facts in enumerate(deals, 1) for fact in facts
        )
        if missing := self._least({names[0] for names in sides}) - held:
            raise BrokenPromiseError(f"Vanished, moved or changed owner: {sorted(missing)}")
        extra = Counter(fact for _, fact in (held - self._most()).elements() if fact[1] != _EMPTY)
        if extra := extra - self.again:
            raise BrokenPromiseError(f"Doubled, moved or came back: {sorted(extra)}")

    def _place(self, number):
        return number if self.numbers_hold else 0

    def _least(self, names):
        by_phone, least = {}, Counter()
        for each in self.claims:
            is_lost = each.queued in self.lost
            is_gone = is_lost and each.fact in self.taken_back
            has_left = each.fact[0] not in names and (is_lost or each.fact[1] == _EMPTY)
            if each.must_stay and not (each.fact in self.overruled or is_gone or has_left):
                by_phone.setdefault(each.phone, set()).add((each.number, each.fact))
        for own in by_phone.values():
            least |= Counter((self._place(number), fact) for number, fact in own)
        return least

    def _most(self):
        kept = [each for each in self.claims if each.may_stay or self.anyone_was_told]
        if self.numbers_hold:
            return Counter({(each.number, each.fact) for each in kept})
        return Counter((0, each.fact) for each in kept)

"""What the match must hold in the end, going only by what the players saw and did.

It knows nothing of ids, seats or the log. A deal is a bag of facts such as ("Kari", "aces", "3"),
and a whole deal also has a label of its own, which is typed as its note.
"""

from collections import Counter
from dataclasses import dataclass, replace

from scorepad.engine.seating import LEFT


class BrokenPromiseError(AssertionError):
    pass


def facts_in(deal, sides, counters):
    """The deal as a bag of facts. A count that steps add to gives one fact for each unit."""
    facts = Counter([("", "label", deal["note"])] if deal.get("note") else [])
    for names, tally in zip(sides, deal["tallies"], strict=True):
        for key, value in (tally or {}).items():
            if key == LEFT.key:  # The match's menu sets it, and no phone's queue.
                continue
            if value and key in counters:
                facts[names[0], key, "one"] += value
            elif value:
                facts[names[0], key, str(value)] += 1
    return facts


@dataclass(eq=False)
class Entered:
    """One thing that happened at the table. Several phones may have entered it."""

    facts: Counter
    is_a_correction: bool
    was_taken_back: bool = False  # By anyone.
    times: int = 1  # A player who is asked can say that it happened again.
    retries: int = 0  # How often a phone took it back and entered it again.

    @property
    def label(self):
        return next((fact for fact in self.facts if fact[1] == "label"), None)

    def is_among(self, facts):
        return self.label in facts if self.label else any(fact in facts for fact in self.facts)


@dataclass
class Claim:
    """One phone's report of something that was entered."""

    entered: Entered
    phone: str
    stands: bool = True
    is_lost: bool = False  # Any phone gives the deal back, but not who had entered it.


class Oracle:
    def __init__(self):
        self.entered = {}
        self.claims = {}  # By the id of the queued action that carries each.
        self.overruled = set()  # Facts that a player has seen, and has put others in place of.
        self.taken_out = Counter()
        self.undone_steps = Counter()
        self.left_as_they_were = Counter()  # A correction doesn't enter these anew.
        self.numbers_hold = True  # Only `TallyOracle` reads it.
        self.anyone_was_told = False  # Then a deal that was taken back may have stayed.

    def enter(self, queued, phone, place, facts, corrected):
        """Phones that enter the same facts in the same place mean the same thing."""
        key = place, frozenset(facts.items())
        entered = self.entered.setdefault(key, Entered(facts, corrected is not None))
        self.left_as_they_were |= facts & (corrected or Counter())
        if any(each.entered is entered and each.phone == phone for each in self.claims.values()):
            entered.retries += 1
        self.claims[queued] = Claim(entered, phone)

    def take_back(self, phone, facts, queued_seen):
        """A player can't take back what another phone has entered without their knowing."""
        for queued, claim in self.claims.items():
            is_known = claim.phone == phone or queued in queued_seen
            if is_known and claim.entered.is_among(facts):
                claim.stands = False
        for entered in self.entered.values():
            entered.was_taken_back |= entered.is_among(facts)
            if entered.is_a_correction and entered.is_among(facts):
                self.overruled.add(entered.label)

    def lose(self, queued_actions):
        self.anyone_was_told = True
        for queued in queued_actions & self.claims.keys():
            self.claims[queued].is_lost = True

    def overrule(self, facts):
        self.overruled.update(facts)

    def undo_step(self, facts, label):
        """A step can be undone after its deal has been corrected. The last takes the label too."""
        self.undone_steps += facts
        if label:
            self.taken_out += facts + Counter([("", "label", label)])

    def has_come_from_another(self, queued, arrived):
        others = arrived & self.claims.keys() - {queued}
        return any(self.claims[each].entered is self.claims[queued].entered for each in others)

    def give_up(self, queued, facts):
        if queued in self.claims:
            self.claims[queued].stands = False
        else:  # The server had lost it, and the player has chosen not to give it back.
            self.overrule(facts)

    def restate(self, queued, facts):
        """The player has been shown these facts in place of those entered, and has saved them."""
        if claim := self.claims.get(queued):
            key = claim.entered, frozenset(facts.items())
            claim.entered = self.entered.setdefault(key, replace(claim.entered, facts=facts))
        else:  # The server had lost it.
            self.overrule(fact for fact in facts if fact[1] == "label")

    def happened_again(self, queued, facts):
        if queued in self.claims:
            self.claims[queued].entered.times += 1
        else:
            self.entered[queued, len(self.entered)] = Entered(facts, False)

    def judge(self, facts):
        taken_out = self.taken_out | (self.undone_steps & self.left_as_they_were)
        if missing := self._least() - taken_out - facts:
            raise BrokenPromiseError(f"Vanished or changed owner: {sorted(missing)}")
        if extra := facts - self._most():
            raise BrokenPromiseError(f"Doubled, changed owner or came back: {sorted(extra)}")

    def _least(self):
        """Different steps from two phones can share a fact, and it is then stored only once."""
        by_phone, anyones = {}, set()
        for claim in self.claims.values():
            if claim.is_lost and claim.entered.was_taken_back:
                continue
            if claim.stands and not claim.entered.is_among(self.overruled):
                by_phone.setdefault(claim.phone, set()).add(claim.entered)
                anyones.add(claim.entered)
        least = _sum(each.facts for each in anyones if each.label)
        counts = _sum(each.facts for each in anyones if not each.label)
        least |= Counter({fact: count for fact, count in counts.items() if fact[2] == "one"})
        for own in by_phone.values():
            least |= _sum(each.facts for each in own)
        return least

    def _most(self):
        meant = {claim.entered for claim in self.claims.values() if claim.stands}
        return _sum(
            each.facts
            for each in self.entered.values()
            if each in meant or self.anyone_was_told or not each.label
            for _ in range(each.times + each.retries * self.anyone_was_told)
        )


def _sum(bags):
    total = Counter()
    for bag in bags:
        total.update(bag)
    return total

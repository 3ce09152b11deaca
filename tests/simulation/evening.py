"""Plays a story. Each move is a method, which does nothing where the move can't be made."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from scorepad.core.problems import RepeatWarning
from scorepad.engine.actions.state import CHANGING
from scorepad.engine.replay import replay
from scorepad.engine.seating import following_names, joined_by, without_side
from scorepad.engine.steps import counters_in, has_steps
from scorepad.matches.operations.terms import leavers
from scorepad.screen import conflicts
from scorepad.screen.actions import action_at, step_to_undo, write_action
from tests.simulation.entering import empty_sheet, inputs_for
from tests.simulation.oracle import BrokenPromiseError, Oracle, facts_in
from tests.simulation.phones import Phone
from tests.simulation.server import Server, answer_to
from tests.support.matches import NAMES

MOST_ROUNDS = 60  # Rounds of sending or answering. An evening that needs more never settles.


class Evening:
    def __init__(self, node, story):
        self.story, sheet = story, empty_sheet(story.game)
        self.server, self.oracle = Server(sheet), Oracle()
        self.phones = [Phone(node, n, self.server.now.snapshot) for n in range(story.phones)]
        self.counters = counters_in(sheet.scoring)
        self.latecomers = iter(NAMES[len(sheet.chairs) :][:2])
        self.late_requests = []
        self.labels = {}
        self.drawn = {}  # What a queued action makes of a state on a phone.
        self.told = []  # The story in words.
        self.seen = Counter()  # The outcomes and kinds of step that have occurred.

    def play(self):
        for name, phone, dice in self.story.moves:
            getattr(self, name)(self.phones[phone], dice)
        self.told.append("Everyone connects.")
        self._settle()
        sheet = self.server.now.state.scoresheet
        self.told.append(f"The match has {sheet.sides} and {sheet.deals}.")
        self._judge(sheet)

    def _judge(self, sheet):
        self.oracle.judge(sum((self._facts(deal, sheet) for deal in sheet.deals), Counter()))

    def _settle(self):
        for dice in range(MOST_ROUNDS):
            for phone in self.phones:
                if phone.queued_actions or phone.request or phone.serial != self._serial:
                    self.connect(phone, 0)
                    self.answer(phone, dice + self.story.seed if dice < 6 else 0)
            if not any(each.queued_actions or each.serial != self._serial for each in self.phones):
                if not self.late_requests:
                    return
                self.late_request_arrives(None, 0)
        raise BrokenPromiseError("The phones never came to rest.")

    @property
    def _serial(self):
        return self.server.now.snapshot["serial"]

    def _facts(self, deal, sheet):
        return facts_in(deal, sheet.sides, self.counters)

    # What players do.

    def enter(self, phone, dice):
        """Enter a deal or step.

        With dice 0 it is the one really played, the same on every phone.
        """
        if (screen := self._screen(phone)) and not screen.result.finished:
            in_steps = has_steps(screen.scoresheet.scoring)
            number = screen.result.next_to_finish if in_steps else screen.next_number
            action = action_at(screen, "add", number)
            if phone.undone and number == screen.next_number and not screen.number_of(phone.undone):
                action = replace(action, deal_id=phone.undone)
            return self._fill_in(phone, screen, action, dice)
        return None

    def correct(self, phone, dice):
        if (screen := self._screen(phone)) and screen.deal_ids:
            number = len(screen.deal_ids) - dice // 2 % len(screen.deal_ids)
            self._fill_in(phone, screen, action_at(screen, "change", number), dice)

    def insert(self, phone, dice):
        if (screen := self._screen(phone)) and screen.deal_ids:
            number = dice // 2 % len(screen.deal_ids) + 1
            self._fill_in(phone, screen, action_at(screen, "insert", number), dice)

    def undo(self, phone, _dice):
        if (screen := self._screen(phone)) and screen.deal_ids:
            action = step_to_undo(screen) or action_at(screen, "undo", len(screen.deal_ids))
            self._take_back(phone, screen, action)
            phone.undone = action.deal_id if action.kind == "undo" else None

    def remove(self, phone, dice):
        if (screen := self._screen(phone)) and screen.deal_ids:
            number = dice % len(screen.deal_ids) + 1
            self._take_back(phone, screen, action_at(screen, "remove", number))

    def slip(self, phone, dice):
        """A mistake that is undone or corrected before the server has heard of it."""
        before = self._screen(phone)
        if not (queued := self.enter(phone, dice + 1)):
            return
        if phone.request and phone.request["queued"]["id"] == queued["id"]:
            self.lose_request(phone, 0)
        if dice % 2 and not has_steps(before.scoresheet.scoring):
            screen = self._screen(phone)
            action = action_at(screen, "change", len(screen.deal_ids))
            self._fill_in(phone, screen, action, 0, self._place(before, "add", action.number))
        else:
            self.undo(phone, 0)

    def answer(self, phone, dice):
        """Choose one of the buttons in deal/conflict.html, or in the list of what waits."""
        if not (queued := phone.held):
            return None
        self.oracle.anyone_was_told = True
        if queued["heldFor"] == "lost":
            self.told.append(f"{phone.name} sends again what the server has lost.")
            return phone.call("sendLostAgain")
        form = phone.questions.get(queued["id"])
        choices = [("gives way", None), *self._choices(form)]
        if self.story.phones_agree:  # These players answer truthfully.
            dice = (
                0
                if self.oracle.has_come_from_another(queued["id"], self.server.now.arrived)
                else -1
            )
        what, action = choices[dice % len(choices)]
        self.told.append(f"{phone.name} is asked about {queued['id']}, and {what}.")
        mine = self._facts(form.deal, form.seen.scoresheet) if form and form.deal else Counter()
        if not action:
            self.oracle.give_up(queued["id"], mine)
            self.oracle.numbers_hold &= not form or form.number < form.state.next_number
            saved = form and form.conflict and form.state.id_at(form.number)
            return phone.call("discard", queued["id"], saved)
        if what == "replaces it":
            theirs = form.state.deal_at(form.aim().number)
            self.oracle.overrule(self._facts(theirs, form.state.scoresheet))
        if [*form.seen.side_ids] != queued["action"]["sides"]:  # A newcomer has a leaver's column.
            self.oracle.restate(queued["id"], mine)
        self.oracle.happened_again(queued["id"], mine)
        if what == "adds it as another":
            self.oracle.numbers_hold &= self.story.phones_agree
            for behind in phone.queued_actions[1:]:  # They move along with it.
                self.oracle.happened_again(behind["id"], self._facts_given_back(behind))
        return phone.call("choose", queued, json.loads(action))

    def _facts_given_back(self, queued):
        """What a queued action holds that offers the server a deal that it has lost."""
        state, action = self.server.now.state, queued["action"]
        if not action.get("deal"):
            return Counter()
        return self._facts(action["deal"], state.seen_with(action["sides"]).scoresheet)

    def _choices(self, form):
        if not (form and form.conflict):
            return [("saves it", form.written_action())] if form and form.warnings else []
        if form.conflict.code == "step_doubled":
            return [("says that it happened twice", form.written_action(again=True))]
        choices, number = [], form.aim().number
        if is_saved := number < form.state.next_number:
            what = "puts it in before" if form.action.kind == "insert" else "replaces it"
            choices.append((what, conflicts.in_place_of(form, number)))
        later = not form.state.result.finished and conflicts.as_another(form)
        if later and not (form.entry.is_step and is_saved and later.number == number):
            choices.append(("adds it as another", later.action))
        return choices

    def _screen(self, phone):
        """The match as the phone draws it. None while something that waits is refused."""
        state = self.server.moments[phone.serial].on_a_phone
        for queued in phone.queued_actions:
            if (
                queued["state"] == "held"
                or (answer := self.draw_on_the_phone(state, queued)).is_refused
            ):
                return None
            state = answer.state
        return state

    def draw_on_the_phone(self, state, queued):
        key = state, queued["id"], str(queued["action"])
        if key not in self.drawn:
            self.drawn[key] = answer_to(state, queued)
        return self.drawn[key]

    def _place(self, screen, kind, number):
        """A key for where a deal goes: equal on phones with the same deals, in any seating."""
        sheet = screen.scoresheet
        return str([kind, number, [sorted(self._facts(d, sheet).items()) for d in sheet.deals]])

    def _fill_in(self, phone, screen, action, dice, place=None):
        place = place or self._place(screen, action.kind, action.number)
        players = str(sorted(screen.scoresheet.sides))
        label = self.labels.setdefault((place, players, dice), f"#{len(self.labels) + 1}")
        inputs = inputs_for(screen, action, Random(f"{self.story.seed}{place}{dice}"), label)
        queued = self.as_queued(phone, action, list(inputs.items()))
        if (answer := self.draw_on_the_phone(screen, queued)).outcome == "queried":
            if answer.form.entry.is_step and _fills_a_box_twice(answer.form):
                return None
            queued["action"]["confirmed"] = answer.form.action.confirmed
            answer = self.draw_on_the_phone(screen, queued)
        if answer.outcome not in CHANGING:
            return None
        form, sheet = answer.form, screen.scoresheet
        if old := action.was and self._facts(action.was, sheet):
            self.oracle.take_back(phone.name, old, ())
            self.oracle.overrule(old)
        self.oracle.enter(queued["id"], phone.name, place, self._facts(form.deal, sheet), old)
        self.seen[form.entry.key] += 1
        self.put_in_the_queue(
            phone, queued | {"isStep": form.entry.is_step}, f"{sheet.sides} {form.deal}"
        )
        return queued

    def _take_back(self, phone, screen, action):
        queued = self.as_queued(phone, action, [])
        if not self.draw_on_the_phone(screen, queued).is_refused:
            facts = self._facts(action.was, screen.scoresheet)
            self.oracle.take_back(phone.name, facts, self.server.moments[phone.serial].arrived)
            if action.kind == "undo_step":
                self.oracle.undo_step(facts, screen.deal_at(action.number).get("note"))
            self.put_in_the_queue(phone, queued, action.was)

    def as_queued(self, phone, action, fields):
        action = json.loads(write_action(action))
        return {"id": f"{phone.name}{len(self.told)}", "action": action, "fields": fields}

    def put_in_the_queue(self, phone, queued, words):
        action, phone.undone = queued["action"], None
        self.told.append(f"{queued['id']}: {action['kind']} {action['number']}, {words}")
        phone.call("save", queued)

    # What the network does.

    def connect(self, phone, _dice):
        """Deliver the phone's requests and their replies, with no faults."""
        if not phone.request and phone.queued_actions:
            phone.call("flush")
        for _ in range(MOST_ROUNDS):
            if not phone.request:
                return self.look(phone, 0)
            self.deliver(phone, 0)
        raise BrokenPromiseError(f"{phone.name} never stops sending.")

    def look(self, phone, _dice):
        if phone.serial != self._serial:
            self.told.append(f"{phone.name} fetches the match.")
            phone.call("look", self.server.now.snapshot)

    def deliver(self, phone, _dice):
        self.delay_reply(phone, 0)
        if not phone.slow_reply:
            return
        (answer, snapshot), phone.slow_reply = phone.slow_reply, None
        queued = phone.request["queued"]
        phone.questions[queued["id"]] = answer.form
        phone.call("reply", answer.outcome, snapshot)
        if self.story.phones_agree and phone.held and not self._may_be_meant_twice(answer.form):
            raise BrokenPromiseError(f"{phone.name} is asked, although the phones agree.")

    def _may_be_meant_twice(self, form):
        """A step that can be repeated is asked about even when the phones agree."""
        if not (form and form.entry.is_step):
            return False
        is_doubled = form.conflict and form.conflict.code == "step_doubled"
        return is_doubled or any(each.adds for each in form.filled_in_action().step.own)

    def delay_reply(self, phone, _dice):
        if self._is_sending(phone) and not phone.slow_reply:
            phone.slow_reply = self._arrive(phone, phone.request), self.server.now.snapshot

    def lose_request(self, phone, _dice):
        if self._is_sending(phone):
            self.told.append(f"{phone.name} gets no reply to {phone.request['queued']['id']}.")
            phone.slow_reply = None
            phone.call("reply", None, None)

    def lose_reply(self, phone, _dice):
        self.delay_reply(phone, 0)
        self.lose_request(phone, 0)

    def delay_request(self, phone, _dice):
        if self._is_sending(phone):
            self.late_requests.append((phone, phone.request))
            self.lose_request(phone, 0)

    def double_request(self, phone, _dice):
        if self._is_sending(phone):
            self.late_requests.append((phone, phone.request))
            self.deliver(phone, 0)

    def reload(self, phone, _dice):
        """A request that is on its way still arrives, but its reply doesn't."""
        if phone.request and not phone.slow_reply:
            self.late_requests.append((phone, phone.request))
        self.told.append(f"{phone.name} reloads the page.")
        phone.slow_reply = None
        phone.call("reload")

    def late_request_arrives(self, _phone, dice):
        if self.late_requests:
            self._arrive(*self.late_requests.pop(dice % len(self.late_requests)), "late ")

    def _is_sending(self, phone):
        if phone.queued_actions and not phone.request:
            phone.call("flush")
        return bool(phone.request)

    def _arrive(self, phone, request, late=""):
        answer = self.server.take(request, phone.name)
        conflict = answer.form and answer.form.conflict
        outcome = conflict.code if conflict else answer.outcome
        self.told.append(f"The server gets {late}{request['queued']['id']}: {outcome}.")
        self.seen[outcome] += 1
        self.oracle.anyone_was_told |= outcome == "kept"
        return answer

    # What happens on the server.

    def change_seats(self, _phone, dice):
        sides = list(self.server.now.state.scoresheet.sides)
        sides.append(sides.pop(dice % (len(sides) - 1)))
        self.told.append(f"The seats become {sides}.")
        self.server.reseat(following_names(self.server.now.state.scoresheet, sides))

    def join(self, _phone, _dice):
        state = self.server.now.state
        sheet, name = state.scoresheet, next(self.latecomers, None)
        has_room = sheet.game.takes_latecomers and len(sheet.sides) + 1 in sheet.preset.sides
        if name and has_room and not state.result.finished:
            moving = joined_by(sheet, name)
            if replay(moving.scoresheet()).totals == (*state.result.totals, 0):
                self.told.append(f"{name} joins.")
                self.seen["joined"] += 1
                self.server.reseat(moving)

    def leave(self, _phone, dice):
        sheet = self.server.now.state.scoresheet
        (unplayed, playing), side = leavers(sheet), dice % len(sheet.sides)
        if side in unplayed and len(sheet.sides) > max(sheet.preset.sides[0], 2):
            self.server.reseat(without_side(sheet, side))
        elif side in playing and sheet.deals[-1]["tallies"][side] is not None:
            self.server.send_home(side)
        else:
            return
        self.told.append(f"{sheet.sides[side][0]} leaves.")
        self.seen["left"] += 1

    def end_or_reopen(self, _phone, _dice):
        state = self.server.now.state
        if state.scoresheet.ended:
            self.told.append("The match is reopened.")
            self.server.end(None)
        elif not state.result.finished:
            self.told.append("The match is ended.")
            self.server.end("counted")

    def back_up(self, _phone, _dice):
        self.told.append("A backup is made.")
        self.server.backup = self.server.now

    def restore(self, _phone, _dice):
        """Restore the server's backup. Requests that are on their way are lost."""
        self.told.append("The backup is restored.")
        self.late_requests.clear()
        self.oracle.lose(self.server.now.arrived - self.server.backup.arrived)
        self.server.restore()


def _fills_a_box_twice(form):
    """Whether the form warns of a repeat, the only warning that players don't just confirm."""
    return any(isinstance(each, RepeatWarning) for each in form.warnings)

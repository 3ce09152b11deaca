"""The quickest way to ask for each kind of tally field."""

from scorepad.engine.fields import Count, Field, Holders, Mark, Points, Supply
from scorepad.engine.piles import Pile
from scorepad.games.thirty_one.hands import Hand
from scorepad.web.forms.card_questions import Hands, Piles
from scorepad.web.forms.questions import Also, Numbers, Pick, Question, Signed, Steppers, Ticks

_MOST_SPLITS = 8
_ALWAYS: dict[type[Field], type[Question]] = {Pile: Piles, Hand: Hands, Points: Signed}


def question_for(field: Field, sides: int) -> type[Question]:
    match field:
        case Count(typed=True):
            return Numbers
        case Supply(total=1):
            return Pick
        case Supply(partial=False) if sides == 2 and field.total <= _MOST_SPLITS:
            return Pick
        case Count():
            return Steppers
        case Mark(goes_with=Mark()):
            return Also
        case Mark(holders=Holders.ONE | Holders.ONE_OR_NONE):
            return Pick
        case Mark(holders=Holders.ONE_OR_MORE) if sides == 2:
            return Pick
        case Mark():
            return Ticks
        case _:
            return _ALWAYS[type(field)]

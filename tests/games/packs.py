"""A real pack, dealt out and played by people who choose any legal card."""

PACK = [(rank, suit) for suit in "SHDC" for rank in range(2, 15)]
QUEEN, KING, ACE = 12, 13, 14


def hands_of(chance, players, cards, without=()):
    pack = [card for card in PACK if card not in without]
    chance.shuffle(pack)
    return [pack[player::players][:cards] for player in range(players)]


def play_tricks(chance, hands, leader=0, trumps=None):
    """Each trick as its taker and its cards."""
    hands, tricks = [list(hand) for hand in hands], []
    while hands[0]:
        played, led = {}, None
        for turn in range(len(hands)):
            player = (leader + turn) % len(hands)
            card = chance.choice([c for c in hands[player] if c[1] == led] or hands[player])
            hands[player].remove(card)
            played[card], led = player, led or card[1]
        leader = played[max(played, key=lambda c, led=led: (c[1] == trumps, c[1] == led, c[0]))]
        tricks.append((leader, list(played)))
    return tricks


def taken_by(player, tricks):
    return [card for taker, cards in tricks if taker == player for card in cards]


def tricks_of(player, tricks):
    return sum(taker == player for taker, _ in tricks)


def play_kabal(chance, players):
    """Each player's passes, and the cards that they are left with."""
    hands, passes, table = hands_of(chance, players, 52), [0] * players, set()
    player = 0
    while all(hands):
        inwards = {card: (card[0] + (1 if card[0] < 7 else -1), card[1]) for card in hands[player]}
        if fitting := [card for card in hands[player] if card[0] == 7 or inwards[card] in table]:
            card = chance.choice(fitting)
            hands[player].remove(card)
            table.add(card)
        else:
            passes[player] += 1
        player = (player + 1) % players
    return passes, [len(hand) for hand in hands]

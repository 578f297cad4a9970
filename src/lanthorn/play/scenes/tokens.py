"""Tokens on a map. A drag is relayed and the drop is recorded, with one check for both."""

from itertools import product
from math import hypot

from lanthorn.language import _, plural
from lanthorn.play.characters.roster import ShowCharacter
from lanthorn.play.scenes.cover import EXTENT, Step
from lanthorn.play.scenes.scene import Scene, known_map
from lanthorn.refusal import Refusal
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Audience,
    Character,
    Command,
    Gesture,
    Record,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Ids, Name, tidy
from lanthorn.table.state import missing

MAX_TOKENS = 100
"""On one map."""

_GAP = EXTENT // 10


class Token(Record, tag="token"):
    scene: str
    character: str | None
    label: str
    """Of a marker, which stands for no character."""
    x: int
    y: int
    hidden: bool

    undoable = False


def sees(table: Table, seat: Seat, token: Token) -> bool:
    scene, character = table.get(Scene, token.scene), table.get(Character, token.character)
    if scene is None or not scene.is_map or (token.character and character is None):
        return False
    if seat.is_keeper:
        return True
    return scene.shown and (moves(table, seat, token) or is_in_sight(scene, token, character))


def is_hidden(token: Token, character: Character | None) -> bool:
    return token.hidden or bool(character and not character.is_seen)


def is_in_sight(scene: Scene, token: Token, character: Character | None) -> bool:
    """To the players at large. The cover hides everyone but investigators."""
    in_party = character and character.is_investigator
    return not is_hidden(token, character) and bool(in_party or not scene.cover.hides(token.x, token.y))


def moves(table: Table, seat: Seat, token: Token) -> bool:
    character = table.get(Character, token.character)
    return character.is_played_by(seat) if character else seat.is_keeper


def _held(table: Table, seat: Seat, token_id: str) -> Token:
    token = table.find(Token, token_id)
    if not sees(table, seat, token):
        raise missing()
    if not moves(table, seat, token):
        raise Refusal(_("That token is not yours to move."), "forbidden")
    return token


class PlaceTokens(Command, tag="place-tokens"):
    """Set down characters who are not yet on a map, or a marker, on free spots near a point."""

    scene: Id
    characters: Ids = ()
    label: Name = ""
    x: Step = EXTENT // 2
    y: Step = EXTENT // 2
    hidden: bool = False

    for_players = True

    def decide(self, tx: Transaction) -> None:
        scene, label = known_map(tx, tx.seat, self.scene), tidy(self.label)
        if not tx.seat.is_keeper and (label or self.hidden):
            raise Refusal(_("Only the Keeper places markers and hidden tokens."), "forbidden")
        if not (label or self.characters):
            raise Refusal(_("Choose who goes on the map, or name a marker."), "bad-input")
        for character in (tx.played_by(tx.seat, each) for each in self.characters):
            token_id = tx.id_for(f"token {scene.id} {character.id}")  # plain: a key
            if not tx.get(Token, token_id):
                self._place(tx, Token(token_id, scene.id, character.id, "", self.x, self.y, self.hidden))
        if label:
            self._place(tx, Token(tx.new_id("token"), scene.id, None, label, self.x, self.y, self.hidden))

    def _place(self, tx: Transaction, token: Token) -> None:
        others = [each for each in tx.all(Token) if each.scene == token.scene]
        if len(others) >= MAX_TOKENS:
            raise Refusal(
                plural(
                    "A map holds {count} token at most. Remove some first.",
                    "A map holds {count} tokens at most. Remove some first.",
                    MAX_TOKENS,
                ),
                "too-large",
            )
        # Stepping round a token that the players cannot see would show them where it is.
        scene = tx.find(Scene, token.scene)

        def in_sight(each: Token) -> bool:
            return is_in_sight(scene, each, tx.get(Character, each.character))

        obstacles = list(filter(in_sight, others)) if in_sight(token) else others
        tx.put(next((spot for spot in _spots(token) if not any(_touch(spot, each) for each in obstacles)), token))


def _spots(token: Token) -> list[Token]:
    """The same token at each point of a grid around it, nearest first."""
    steps = sorted(product(range(-4, 5), repeat=2), key=lambda step: (hypot(*step), abs(step[1])))
    spots = (token.but(x=token.x + across * _GAP, y=token.y + down * _GAP) for across, down in steps)
    return [spot for spot in spots if 0 <= spot.x <= EXTENT and 0 <= spot.y <= EXTENT]


def _touch(one: Token, other: Token) -> bool:
    return hypot(one.x - other.x, one.y - other.y) < _GAP / 2


class DragToken(Gesture, tag="drag-token"):
    token: Id
    x: Step
    y: Step

    for_players = True

    def audience(self, table: Table, seat: Seat) -> Audience:
        token = _held(table, seat, self.token)
        ends = token, token.but(x=self.x, y=self.y)
        return Audience.of(*(each.id for each in table.all(Seat) if all(sees(table, each, end) for end in ends)))


class DropToken(Command, tag="drop-token"):
    token: Id
    x: Step
    y: Step

    for_players = True

    def decide(self, tx: Transaction) -> None:
        tx.put(_held(tx, tx.seat, self.token).but(x=self.x, y=self.y))


class HideToken(Command, tag="hide-token"):
    """To bring an NPC's token into sight is to make the NPC known."""

    token: Id
    hidden: bool

    def decide(self, tx: Transaction) -> None:
        token = tx.put(tx.find(Token, self.token).but(hidden=self.hidden))
        character = tx.get(Character, token.character)
        if character and not self.hidden and is_hidden(token, character):
            ShowCharacter(character.id).run(tx)


class RemoveToken(Command, tag="remove-token"):
    token: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        tx.remove(_held(tx, tx.seat, self.token))


class Ping(Gesture, tag="ping"):
    scene: Id
    x: Step
    y: Step

    for_players = True

    def audience(self, table: Table, seat: Seat) -> Audience:
        return EVERYONE if known_map(table, seat, self.scene).shown else KEEPER_ONLY

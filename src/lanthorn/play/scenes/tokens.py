"""Tokens on a map. A drag is relayed and the drop is recorded, with one check for both."""

from itertools import product
from math import hypot

from msgspec import field

from lanthorn.language import _, plural
from lanthorn.play.characters.roster import ShowCharacter
from lanthorn.play.scenes.cover import EXTENT, Step
from lanthorn.play.scenes.scene import Scene, cover_for, known_map, onlookers
from lanthorn.refusal import Refusal
from lanthorn.table import (
    EVERYONE,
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
    seen_by: tuple[str, ...] | None = None
    """The seats that know where it is, if it was last touched before one group of a split party."""
    left_at: tuple[int, int] | None = None
    """Where the others last saw it, if they did."""
    left_for: dict[str, tuple[int, int] | None] = field(default_factory=dict)
    """The same, for each of those others who has seen it since."""
    removed: bool = False
    """It is kept for those who did not see it go."""

    undoable = False


def _set_down(tx: Transaction, token: Token, *, removed: bool = False) -> Token:
    before, token = tx.get(Token, token.id), token.but(removed=removed)
    if tx.split is None:
        return tx.put(token.but(seen_by=None, left_at=None, left_for={}))
    present = tx.within_group(EVERYONE).seats
    if before:
        place = None if before.hidden or before.removed else (before.x, before.y)
        left_for = before.left_for | dict.fromkeys(before.seen_by or (), place)
        token = token.but(
            left_at=place if before.seen_by is None else before.left_at,
            left_for={seat: each for seat, each in left_for.items() if seat not in present},
        )
    return tx.put(token.but(seen_by=present))


def token_for(table: Table, seat: Seat, token: Token) -> Token:
    """As a seat last saw it. An investigator who is with them is always where they are."""
    if token.seen_by is None or seat.is_keeper or seat.id in token.seen_by:
        return token
    character = table.get(Character, token.character)
    if character and character.is_investigator and table.group_of(character.id) in table.groups_heard_by(seat):
        return token
    if place := token.left_for.get(seat.id, token.left_at):
        return token.but(x=place[0], y=place[1], hidden=False, removed=False)
    return token.but(hidden=True)


def sees(table: Table, seat: Seat, token: Token) -> bool:
    scene, character = table.get(Scene, token.scene), table.get(Character, token.character)
    if scene is None or not scene.is_map or (token.character and character is None):
        return False
    if seat.is_keeper:
        return not token.removed or any(sees(table, each, token) for each in onlookers(table))
    scene, token = scene.but(cover=cover_for(table, scene, seat)), token_for(table, seat, token)
    if token.removed:
        return False
    return scene.is_known_to(seat) and (moves(table, seat, token) or is_in_sight(scene, token, character))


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
    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        scene, label = known_map(tx, tx.seat, self.scene), tidy(self.label)
        if not tx.seat.is_keeper and (label or self.hidden):
            raise Refusal(_("Only the Keeper places markers and hidden tokens."), "forbidden")
        if not (label or self.characters):
            raise Refusal(_("Choose who goes on the map, or name a marker."), "bad-input")
        for character in (tx.played_by(tx.seat, each) for each in self.characters):
            token_id = tx.id_for(f"token {scene.id} {character.id}")  # plain: a key
            if token := tx.get(Token, token_id):
                _set_down(tx, token)  # Another group may have been the only one to see it.
            else:
                self._place(tx, Token(token_id, scene.id, character.id, "", self.x, self.y, self.hidden))
        if label:
            self._place(tx, Token(tx.new_id("token"), scene.id, None, label, self.x, self.y, self.hidden))

    def _place(self, tx: Transaction, token: Token) -> None:
        others = [each for each in tx.all(Token) if each.scene == token.scene and not each.removed]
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
        scene, here = tx.find(Scene, token.scene), tx.within_group(EVERYONE).seats
        scene = scene.but(cover=cover_for(tx, scene, tx.seat))
        if tx.split:
            others = [each for each in others if each.seen_by is None or set(here) <= set(each.seen_by)]

        def in_sight(each: Token) -> bool:
            return is_in_sight(scene, each, tx.get(Character, each.character))

        obstacles = list(filter(in_sight, others)) if in_sight(token) else others
        _set_down(
            tx, next((spot for spot in _spots(token) if not any(_touch(spot, each) for each in obstacles)), token)
        )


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
        character = table.get(Character, token.character)
        if character and table.place_of(character) not in (None, table.group):
            return Audience.of(character.player)
        present = filter(table.within_group(EVERYONE).includes, table.all(Seat))
        return Audience.of(*(each.id for each in present if all(sees(table, each, end) for end in ends)))


class DropToken(Command, tag="drop-token"):
    token: Id
    x: Step
    y: Step

    for_players = True

    def decide(self, tx: Transaction) -> None:
        token = _held(tx, tx.seat, self.token)
        character = tx.get(Character, token.character)
        with tx.in_group((character and tx.place_of(character)) or tx.group):
            _set_down(tx, token.but(x=self.x, y=self.y))


class HideToken(Command, tag="hide-token"):
    """To bring an NPC's token into sight is to make the NPC known."""

    token: Id
    hidden: bool

    def decide(self, tx: Transaction) -> None:
        token = _set_down(tx, tx.find(Token, self.token).but(hidden=self.hidden))
        character = tx.get(Character, token.character)
        if character and not self.hidden and is_hidden(token, character):
            ShowCharacter(character.id).run(tx)


class RemoveToken(Command, tag="remove-token"):
    token: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        token = _held(tx, tx.seat, self.token)
        character = tx.get(Character, token.character)
        goes_with_them = character and character.is_investigator and not token.removed
        with tx.in_group(tx.group_of(token.character) if goes_with_them else tx.group):
            token = _set_down(tx, token, removed=True)
        if not any(sees(tx, each, token) for each in tx.players()):
            tx.remove(token)


class Ping(Gesture, tag="ping"):
    scene: Id
    x: Step
    y: Step

    for_players = True

    def audience(self, table: Table, seat: Seat) -> Audience:
        scene = known_map(table, seat, self.scene)
        present = filter(table.within_group(EVERYONE).includes, table.all(Seat))
        return Audience.of(*(each.id for each in present if scene.is_known_to(each)))

"""The engine: a table's records, and how a command turns into changes, events and views. It does no I/O."""

from lanthorn.table.audience import EVERYONE, KEEPER_ONLY, PLAYERS_ONLY, Audience
from lanthorn.table.character import Character
from lanthorn.table.command import Command, Gesture, Query
from lanthorn.table.event import Entry, Event
from lanthorn.table.feature import Feature, JointView, MeterBand, Panel, ReferenceTopic, View
from lanthorn.table.forms import (
    Action,
    CharacterField,
    Choice,
    ChoiceField,
    DateField,
    Field,
    FlagField,
    NumberField,
    TextField,
    TraitField,
)
from lanthorn.table.history import History
from lanthorn.table.info import Settings, TableInfo
from lanthorn.table.moments import Moment
from lanthorn.table.record import Record
from lanthorn.table.rule_set import RuleSet
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.transaction import Transaction

__all__ = [
    "EVERYONE",
    "KEEPER_ONLY",
    "PLAYERS_ONLY",
    "Action",
    "Audience",
    "Character",
    "CharacterField",
    "Choice",
    "ChoiceField",
    "Command",
    "DateField",
    "Entry",
    "Event",
    "Feature",
    "Field",
    "FlagField",
    "Gesture",
    "History",
    "JointView",
    "MeterBand",
    "Moment",
    "NumberField",
    "Panel",
    "Query",
    "Record",
    "ReferenceTopic",
    "RuleSet",
    "Seat",
    "Settings",
    "Table",
    "TableInfo",
    "TextField",
    "TraitField",
    "Transaction",
    "View",
]

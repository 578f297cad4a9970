"""The engine: a table's records, and how a command turns into changes, events and views. It does no I/O."""

from lanthorn.table.audience import EVERYONE, KEEPER_ONLY, PLAYERS_ONLY, Audience
from lanthorn.table.character import Character
from lanthorn.table.command import Command, Gesture, Query
from lanthorn.table.event import Entry, Event
from lanthorn.table.feature import Band, Feature, JointView, Panel, Topic, View
from lanthorn.table.forms import Action, Choice, Field, Flag, Number, Pick, Trait, Who, Words
from lanthorn.table.history import History
from lanthorn.table.info import Info, Settings
from lanthorn.table.record import Record
from lanthorn.table.rule_set import RuleSet
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.turn import Turn

__all__ = [
    "EVERYONE",
    "KEEPER_ONLY",
    "PLAYERS_ONLY",
    "Action",
    "Audience",
    "Band",
    "Character",
    "Choice",
    "Command",
    "Entry",
    "Event",
    "Feature",
    "Field",
    "Flag",
    "Gesture",
    "History",
    "Info",
    "JointView",
    "Number",
    "Panel",
    "Pick",
    "Query",
    "Record",
    "RuleSet",
    "Seat",
    "Settings",
    "Table",
    "Topic",
    "Trait",
    "Turn",
    "View",
    "Who",
    "Words",
]

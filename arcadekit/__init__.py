"""Write the rules, get the cabinet. Importing this loads no Arcade, pyglet or pymunk."""

import arcadekit.module_shadowing  # noqa: F401  # isort: skip
from importlib import import_module
from typing import TYPE_CHECKING, Any

from arcadekit.core.actors import Actor, Circle, Layer, distance
from arcadekit.core.bots import Bot
from arcadekit.core.controls import DIRECTIONS, Control, Stick
from arcadekit.core.errors import InputError, SnapshotError
from arcadekit.core.events import (
    Decisive,
    Explosion,
    LivesChanged,
    PhaseChanged,
    Popup,
    ScoreChanged,
    Sound,
)
from arcadekit.core.figures import Line, Polygon, Ring
from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.groups import Group
from arcadekit.core.kernel.sides import Sides
from arcadekit.core.light import Light
from arcadekit.core.maths import atan2, clamp, cos, sin, velocity
from arcadekit.core.modes import Choice, Fewest, Limits, TimeTrial, Unranked
from arcadekit.core.observers import Observer
from arcadekit.core.pad import Button, Pad
from arcadekit.core.pictures import Font, Frame, frames
from arcadekit.core.progress import Highest, Latest, Lowest, Progress
from arcadekit.core.push_buttons import PushButton
from arcadekit.core.questions import Question
from arcadekit.core.results import time_text
from arcadekit.core.run import Run
from arcadekit.core.text import Text
from arcadekit.core.timers import Timer
from arcadekit.core.turned_box import TurnedBox
from arcadekit.maps.grid import Grid, joins
from arcadekit.maps.objects import MapObject

if TYPE_CHECKING:
    from arcadekit.cli import launch
    from arcadekit.maps.tilemap import TileMap
    from arcadekit.render.theme import Theme, TitleRow
    from arcadekit.view.label import Label
    from arcadekit.view.seats import Rival
    from arcadekit.view.view import View
    from arcadekit.view.widgets.banner import Banner
    from arcadekit.view.widgets.gauges import Gauge, IconRow, Meter
    from arcadekit.view.widgets.minimap import Minimap
    from arcadekit.view.widgets.readouts import BestScore, Readout

__all__ = [
    "DIRECTIONS",
    "Actor",
    "Banner",
    "BestScore",
    "Bot",
    "Button",
    "Choice",
    "Circle",
    "Control",
    "Decisive",
    "Explosion",
    "Fewest",
    "Font",
    "Frame",
    "Game",
    "Gauge",
    "Grid",
    "Group",
    "Highest",
    "IconRow",
    "InputError",
    "Label",
    "Latest",
    "Layer",
    "Light",
    "Limits",
    "Line",
    "LivesChanged",
    "Lowest",
    "MapObject",
    "Meter",
    "Minimap",
    "Observer",
    "Pad",
    "Phase",
    "PhaseChanged",
    "Polygon",
    "Popup",
    "Progress",
    "PushButton",
    "Question",
    "Readout",
    "Ring",
    "Rival",
    "Run",
    "ScoreChanged",
    "Sides",
    "SnapshotError",
    "Sound",
    "Stick",
    "Text",
    "Theme",
    "TileMap",
    "TimeTrial",
    "Timer",
    "TitleRow",
    "TurnedBox",
    "Unranked",
    "View",
    "atan2",
    "clamp",
    "cos",
    "distance",
    "frames",
    "joins",
    "launch",
    "sin",
    "time_text",
    "velocity",
]

# Loaded on first use, so that rules alone need nothing but the standard library.
_LAZY = {
    "Banner": "arcadekit.view.widgets.banner",
    "BestScore": "arcadekit.view.widgets.readouts",
    "Gauge": "arcadekit.view.widgets.gauges",
    "IconRow": "arcadekit.view.widgets.gauges",
    "Label": "arcadekit.view.label",
    "Meter": "arcadekit.view.widgets.gauges",
    "Minimap": "arcadekit.view.widgets.minimap",
    "Readout": "arcadekit.view.widgets.readouts",
    "Theme": "arcadekit.render.theme",
    "TileMap": "arcadekit.maps.tilemap",
    "TitleRow": "arcadekit.render.theme",
    "Rival": "arcadekit.view.seats",
    "View": "arcadekit.view.view",
    "launch": "arcadekit.cli",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in _LAZY:
            return getattr(import_module(_LAZY[name]), name)
        raise AttributeError(f"module 'arcadekit' has no attribute {name!r}")

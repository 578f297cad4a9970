"""What can be driven in a chase, and what damage does to it."""

from typing import Literal, NamedTuple

from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value

DRIVE = "Drive Auto"
DAMAGE_IN_A_BUILD = 10
TYRE_ARMOUR = 3
TYRE_BURSTS_AT = 2

VehicleKind = Literal["small-car", "car", "pickup", "truck", "motorcycle"]


class VehicleModel(NamedTuple):
    move: int
    build: int
    armour: int


MODELS: dict[VehicleKind, VehicleModel] = {
    "small-car": VehicleModel(13, 4, 1),
    "car": VehicleModel(14, 5, 2),
    "pickup": VehicleModel(14, 6, 2),
    "truck": VehicleModel(13, 7, 2),
    "motorcycle": VehicleModel(13, 1, 0),
}

CRASHES: dict[Difficulty, str] = {"regular": "1D3-1", "hard": "1D6", "extreme": "1D10", "critical": "1D10"}
"""The Build that a failed hazard costs, and the hit points that it costs everybody aboard."""


class Vehicle(Value):
    kind: VehicleKind
    build: int

    @staticmethod
    def new(kind: VehicleKind) -> "Vehicle":
        return Vehicle(kind, MODELS[kind].build)

    @property
    def model(self) -> VehicleModel:
        return MODELS[self.kind]

    @property
    def is_impaired(self) -> bool:
        return self.build <= self.model.build // 2

    @property
    def impact(self) -> str:
        """The damage that it does to what it hits."""
        return f"{self.build}D10"

"""The parameters of a material as a whole, and how it seats names."""

from typing import NamedTuple

from printgen.definition.layout import Layout
from printgen.definition.spec.parameters import Parameters


class Seats(NamedTuple):
    names: str  # the list parameter
    counted_by: str
    least: int
    usual: int
    most: int


def joint_parameters(layouts: list[Layout]) -> Parameters:
    """As the first layout that has a name declares it."""
    joint = Parameters()
    for layout in layouts:
        for name, spec in layout.parameters.items():
            joint.setdefault(name, spec)
    return joint


def seats_of(parameters: Parameters) -> Seats | None:
    for name, spec in parameters.lists():
        usual = parameters.usual_group(spec)
        least = parameters[spec.counted_by].min if spec.counted_by else None
        return Seats(name, spec.counted_by, max(1, least or 1), usual, usual if spec.open_ended else len(spec.fills))
    return None

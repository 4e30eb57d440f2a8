"""Ships as sets of coherent point scatterers."""

from dataclasses import dataclass

import numpy as np

from .sensor import Scatterers


@dataclass(frozen=True)
class ShipType:
    """Lengths are in pixels. Places along the hull run from -0.5 at the stern to 0.5 at the bow."""

    length: tuple[float, float]
    slenderness: tuple[float, float]
    bridge: float  # the place of the superstructure
    rows: int = 0  # bright lines across the deck
    spine: bool = False  # a bright line along it


# The names are among CSRSDD's, so that its configs run on simulated data unchanged. The designs are ours.
TYPES = {
    'Light_boat': ShipType((14, 24), (2.6, 3.6), bridge=0.05),
    'Cargo': ShipType((30, 52), (4.2, 5.6), bridge=-0.38, rows=3),  # with cranes
    'Ship1': ShipType((46, 74), (4.8, 6.0), bridge=-0.4, spine=True),  # a tanker, with its pipes
    'Ship2': ShipType((50, 80), (5.6, 7.0), bridge=-0.15, rows=9),  # a container ship, with its stacks
}
CLASSES = tuple(TYPES)


def ship_scatterers(rng: np.random.Generator, kind: ShipType, box: np.ndarray, moving: bool) -> Scatterers:
    """Fills a rotated box, whose angle is the heading. Each scatterer's phase is uniformly random."""
    length, beam = box[2:4]

    def part(along: np.ndarray, across: np.ndarray, strength: float) -> np.ndarray:
        return np.column_stack([along, across, np.full(len(along), strength)])

    def anywhere(count: float) -> np.ndarray:
        return rng.uniform(-0.5, 0.5, int(count))

    parts = [
        part(anywhere(length * beam / 4), anywhere(length * beam / 4), 0.8),  # the deck
        part(anywhere(length), 0.45 * np.sign(anywhere(length)), 1.0),  # the sides
        part(kind.bridge + 0.12 * anywhere(beam), 0.8 * anywhere(beam), 2.8),
        *(part(np.full(int(beam), place), 0.9 * anywhere(beam), 1.7) for place in np.linspace(-0.25, 0.35, kind.rows)),
    ]
    if kind.spine:
        parts.append(part(0.8 * anywhere(length * 0.6), np.zeros(int(length * 0.6)), 1.8))
    along, across, strength = np.concatenate(parts).T
    across = across * np.minimum(1, (0.55 - along) / 0.2)  # the bow narrows

    places = box[0] + 1j * box[1] + (along * length + 1j * across * beam) * np.exp(1j * box[4])
    amplitudes = 10 ** (rng.uniform(8, 27) / 20) * strength * rng.lognormal(0, 0.55, len(places))
    defocus = rng.choice([-1, 1]) * rng.uniform(2, 7) if moving else 0.0
    return Scatterers(
        np.column_stack([places.real, places.imag]),
        amplitudes * np.exp(2j * np.pi * rng.random(len(places))),
        defocus,
    )

"""Detections, and the JSON file that holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .files import write_json


@dataclass
class Detections:
    """The N detections of one image, in its original pixels."""

    polygons: np.ndarray  # N x 4 x 2
    classes: np.ndarray
    scores: np.ndarray

    def __getitem__(self, chosen: np.ndarray) -> 'Detections':
        return Detections(self.polygons[chosen], self.classes[chosen], self.scores[chosen])


def write_predictions(path: Path, images: Mapping[str, Detections], classes: Sequence[str]) -> None:
    """Numbers are not rounded, so that scoring the file gives exactly the same metrics."""
    records = [
        dict(image=name, label=classes[index], score=score, polygon=polygon)
        for name, found in images.items()
        for index, score, polygon in zip(found.classes, found.scores.tolist(), found.polygons.tolist(), strict=True)
    ]
    write_json(path, records, indent=None)

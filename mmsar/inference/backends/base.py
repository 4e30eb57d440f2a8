"""What every runtime shares: all that comes before the network and after it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from mmsar.geometry import as_polygons
from mmsar.signal.resampling import zoomed
from mmsar.signal.scaling import scale
from mmsar.signal.view import View
from mmsar.structures import Detections
from mmsar.structures.metadata import ModelMetadata

RuntimeName = Literal['openvino', 'torch']
Found = tuple[np.ndarray, np.ndarray, np.ndarray]  # boxes, classes and scores


class Patch(NamedTuple):
    """A part of an image, as the search hands it to a model."""

    signal: np.ndarray  # H x W, not yet scaled. An amplitude may still be in its file's unsigned integers.
    level: float  # of the sea
    zoom: float = 1.0  # on top of the model's own


class Backend:
    """A model that is ready to run. It is a :class:`~mmsar.inference.scene_search.Finder`.

    Args:
        metadata: The model's description.
        score_thr: The least score of a detection.
    """

    runtime: RuntimeName
    workers = 2  # so that one tile is prepared while another is in the network
    batch_size = 1

    def __init__(self, metadata: ModelMetadata, score_thr: float) -> None:
        self.metadata, self.score_thr = metadata, score_thr
        self.view = View.of(metadata.model)
        self.scaling, self.needs_phase = metadata.scaling or 'clutter', self.view.needs_phase

    def _scaled(self, patch: Patch) -> tuple[np.ndarray, tuple[float, float]]:
        """Scales and zooms a patch on the host. Returns it with the exact factors along x and y."""
        scaled = scale(patch.signal, self.scaling, patch.level)
        return zoomed(scaled, self.metadata.test_zoom * patch.zoom, average=patch.zoom < 1)

    def _predict(self, patches: Sequence[Patch], alone: bool) -> list[Found]:
        """Returns what is found in each patch, in its own pixels."""
        raise NotImplementedError

    def find(self, patches: Sequence[Patch], alone: bool = True) -> list[Detections]:
        """Finds ships. Any number of threads may call it.

        Args:
            patches: Any number, of any sizes.
            alone: Whether no other call runs beside this one, so that it may have all cores.

        Returns:
            The detections in each patch, in its own pixels.
        """
        return [
            Detections(as_polygons(boxes), classes, scores)[scores > self.score_thr]
            for boxes, classes, scores in self._predict(patches, alone)
        ]

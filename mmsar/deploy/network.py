"""What every runtime shares: all that comes before the network and after it."""

from typing import Literal

import numpy as np

from mmsar.geometry import as_polygons
from mmsar.io import Detections
from mmsar.io.description import Description
from mmsar.io.resampling import zoomed
from mmsar.io.view import View

RuntimeName = Literal['openvino', 'torch']
Found = tuple[np.ndarray, np.ndarray, np.ndarray]  # boxes, classes and scores


class Network:
    """A model that is ready to run. It is a :class:`~mmsar.scenes.sweep.Finder`."""

    runtime: RuntimeName
    workers = 2  # so that one tile is prepared while another is in the network

    def __init__(self, description: Description, score_thr: float) -> None:
        self.description, self.score_thr = description, score_thr
        self.view = View.of(description.model)
        self.scaling, self.needs_phase = description.scaling or 'clutter', self.view.needs_phase

    def _predict(self, image: np.ndarray, shape: tuple[int, int], scale: tuple[float, float], alone: bool) -> Found:
        """In the pixels of an image of ``shape``, which was resized by ``scale``."""
        raise NotImplementedError

    def find(self, scaled: np.ndarray, alone: bool = True) -> Detections:
        image, scale = zoomed(scaled, self.description.test_zoom)
        boxes, classes, scores = self._predict(image, (scaled.shape[0], scaled.shape[1]), scale, alone)
        return Detections(as_polygons(boxes), classes, scores)[scores > self.score_thr]

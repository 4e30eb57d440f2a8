"""How a YOLO head's candidates become detections, whichever runtime computed them."""

from dataclasses import dataclass

import numpy as np

from .boxes import as_polygons, polygon_areas, unscale
from .suppression import suppress


@dataclass(frozen=True)
class Selection:
    """The ``test_cfg`` of the YOLO heads."""

    score_thr: float = 0.001
    nms_pre: int = 1000  # candidates that enter suppression
    iou_threshold: float = 0.5
    max_per_img: int = 300
    multi_label: bool = False  # a detection for every class of a ship, where the default keeps its best

    @classmethod
    def of(cls, test_cfg: dict | None) -> 'Selection':
        return cls(**{key: value for key, value in (test_cfg or {}).items() if key != '_scope_'})

    def choose(
        self, boxes: np.ndarray, scores: np.ndarray, shape: tuple[int, int], scale: tuple[float, float] = (1.0, 1.0)
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """From K boxes and K x classes scores to the boxes, classes and scores of the detections, best first.

        ``shape`` and ``scale`` are those of :func:`~mmsar.geometry.unscale`.
        """
        passed = (scores > self.score_thr) & np.isfinite(boxes).all(1, keepdims=True)
        if not self.multi_label:
            passed &= scores == scores.max(1, keepdims=True)
        candidates, classes = passed.nonzero()
        best = np.argsort(-scores[passed], kind='stable')[: self.nms_pre]
        boxes, classes, scores = boxes[candidates[best]].astype(float), classes[best], scores[passed][best]
        rivals = (lambda first, second: classes[first] == classes[second]) if self.multi_label else None
        keep = suppress(as_polygons(boxes), self.iou_threshold, rivals)[: self.max_per_img]
        boxes = unscale(boxes, scale, shape)
        keep = keep[polygon_areas(as_polygons(boxes[keep])) > 0]  # clipping flattens a box that lay in the padding
        return boxes[keep], classes[keep], scores[keep].astype(float)

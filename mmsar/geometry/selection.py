"""The post-processing of the YOLO heads, which is the same in testing, in ``detect`` and for an exported model."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mmsar.errors import InputError

from .boxes import as_polygons, unscale
from .overlap import paired_iou, paired_rectangle_iou
from .suppression import suppress

_TEST_CFG_KEYS = ('score_thr', 'nms_pre', 'nms', 'iou_threshold', 'max_per_img', 'multi_label', 'min_bbox_size')
_NMS_KEYS = ('type', 'iou_threshold', 'class_agnostic')
_NMS_TYPES = ('nms', 'nms_rotated', 'nms_quadri')  # all mean one thing here: greedy suppression on the exact IoU


def _known_settings(settings: Mapping[str, Any], known: tuple[str, ...], name: str) -> dict[str, Any]:
    settings = {key: value for key, value in settings.items() if key != '_scope_'}
    for key in settings:
        if key not in known:
            raise InputError(f'{name}.{key} is not a setting of the YOLO heads. They take {", ".join(known)}.')
    return settings


def _limit(count: int) -> int | None:
    """The end of a slice. MMDetection writes -1 for no limit."""
    return count if count > 0 else None


@dataclass(frozen=True)
class Selection:
    """Chooses the detections among a head's candidates.

    Args:
        score_thr: A candidate must score more than this.
        nms_pre: The most candidates that enter suppression, or -1 for all.
        iou_threshold: A box is dropped if its IoU with a better one is above this.
        max_per_img: The most detections of an image, or -1 for all.
        multi_label: Give a box one detection for each class. By default it keeps only its best class.
        class_agnostic: Let boxes of different classes suppress each other. By default they do, unless ``multi_label``.
        min_bbox_size: Both sides of a box must be longer than this, in the original image's pixels.
    """

    score_thr: float = 0.001
    nms_pre: int = 1000
    iou_threshold: float = 0.5
    max_per_img: int = 300
    multi_label: bool = False
    class_agnostic: bool | None = None
    min_bbox_size: float = 0

    @classmethod
    def of(cls, test_cfg: Mapping[str, Any] | None) -> 'Selection':
        """Reads a model's ``test_cfg``.

        Args:
            test_cfg: As MMDetection has it, such as ``dict(score_thr=0.05, nms=dict(type='nms', iou_threshold=0.6))``.
                Files of format version 1 have ``iou_threshold`` at the top, and no ``nms``.

        Returns:
            The selection, with the defaults for all that is left out.
        """
        settings = _known_settings(test_cfg or {}, _TEST_CFG_KEYS, 'test_cfg')
        nms = _known_settings(settings.pop('nms', None) or {}, _NMS_KEYS, 'test_cfg.nms')
        nms_type = nms.pop('type', 'nms')
        if nms_type not in _NMS_TYPES:
            raise InputError(f"The YOLO heads' test_cfg.nms.type is one of {', '.join(_NMS_TYPES)}, not {nms_type!r}.")
        if 'iou_threshold' in settings and 'iou_threshold' in nms and settings['iou_threshold'] != nms['iou_threshold']:
            raise InputError('test_cfg has iou_threshold twice. Give it as test_cfg.nms.iou_threshold alone.')
        return cls(**(settings | nms))

    def choose(
        self, boxes: np.ndarray, scores: np.ndarray, shape: tuple[int, int], scale: tuple[float, float] = (1.0, 1.0)
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Turns one image's candidates into its detections.

        Args:
            boxes: K x 4 upright or K x 5 oriented boxes, in the pixels that the network saw.
            scores: K x classes.
            shape: The height and the width of the original image.
            scale: The factors in x and y by which that image was resized for the network.

        Returns:
            The boxes in the original pixels, the classes and the scores of N detections, best first.
        """
        rows = np.flatnonzero(scores > self.score_thr)  # most candidates end here
        if scores.shape[1] > 1:
            rows = np.unique(rows // scores.shape[1])
        boxes, scores = boxes[rows], scores[rows]
        if not len(rows):
            return boxes.astype(float), rows, np.empty(0)
        passed = (scores > self.score_thr) & np.isfinite(boxes).all(1, keepdims=True)
        if not self.multi_label:
            passed &= scores == scores.max(1, keepdims=True)
        candidates, classes = passed.nonzero()
        best = np.argsort(-scores[passed], kind='stable')[: _limit(self.nms_pre)]
        boxes, classes, scores = boxes[candidates[best]].astype(float), classes[best], scores[passed][best]

        def same_class(first: np.ndarray, second: np.ndarray) -> np.ndarray:
            return classes[first] == classes[second]

        overlap = paired_rectangle_iou if boxes.shape[1] == 5 else paired_iou
        keep = suppress(as_polygons(boxes), self.iou_threshold, same_class if self.by_class else None, overlap)
        return self.finish(boxes[keep], classes[keep], scores[keep], shape, scale)

    @property
    def by_class(self) -> bool:
        """Whether only boxes of one class suppress each other."""
        return self.multi_label if self.class_agnostic is None else not self.class_agnostic

    def finish(
        self,
        boxes: np.ndarray,
        classes: np.ndarray,
        scores: np.ndarray,
        shape: tuple[int, int],
        scale: tuple[float, float] = (1.0, 1.0),
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Does the part of :meth:`choose` that follows suppression, on the boxes that are left, best first."""
        best = slice(_limit(self.max_per_img))
        boxes, classes, scores = unscale(boxes[best], scale, shape), classes[best], scores[best]
        sides = boxes[:, 2:4] if boxes.shape[1] == 5 else boxes[:, 2:] - boxes[:, :2]
        keep = np.abs(sides).min(1) > max(self.min_bbox_size, 0)  # clipping flattens a box that lay in the padding
        return boxes[keep], classes[keep], scores[keep].astype(float)

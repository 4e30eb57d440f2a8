"""From matches to figures. Every number and plot of a test comes from one ``Evaluation``."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mmsar.geometry import polygon_areas, polygon_iou
from mmsar.io import Detections

from .matching import IOU_THRESHOLDS, SIZES, ImageResult, Matches, match

RECALLS = np.linspace(0, 1, 101)


@dataclass(frozen=True)
class Protocol:
    score_thr: float = 0.25  # for precision, recall, F1 and the confusion matrix, all at IoU 0.5
    max_dets: int | None = None  # scored for each image and class; COCO's is 100


@dataclass
class _Tally:
    """The verdicts on all D detections, best score first, and all G ships."""

    scores: np.ndarray
    classes: np.ndarray
    images: np.ndarray
    hit: np.ndarray  # sizes x thresholds x D
    counted: np.ndarray
    ship_classes: np.ndarray
    ship_images: np.ndarray
    wanted: np.ndarray  # sizes x G

    @classmethod
    def of(cls, results: Sequence[ImageResult], matches: Sequence[Matches]) -> '_Tally':
        scores = np.concatenate([result.detections.scores for result in results])
        order = np.argsort(-scores, kind='stable')
        indices = np.arange(len(results))
        return cls(
            scores=scores[order],
            classes=np.concatenate([result.detections.classes for result in results])[order],
            images=indices.repeat([len(result.detections.scores) for result in results])[order],
            hit=np.concatenate([each.partner >= 0 for each in matches], -1)[..., order],
            counted=np.concatenate([each.counted for each in matches], -1)[..., order],
            ship_classes=np.concatenate([result.labels.classes for result in results]),
            ship_images=indices.repeat([len(result.labels.classes) for result in results]),
            wanted=np.concatenate([each.wanted for each in matches], -1),
        )

    def curves(self, detections: np.ndarray, ships: np.ndarray) -> np.ndarray:
        """The best precision at or beyond each recall: sizes x thresholds x 101, NaN for a size with no ships."""
        curves = np.full((len(SIZES), len(IOU_THRESHOLDS), len(RECALLS)), np.nan)
        hit, counted, totals = (
            self.hit[..., detections],
            self.counted[..., detections],
            self.wanted[:, ships].sum(1),
        )
        for size, threshold in np.ndindex(curves.shape[:2]):
            if totals[size]:
                found = hit[size, threshold, counted[size, threshold]].cumsum()
                precision = np.append(found / np.arange(1, len(found) + 1), 0)
                envelope = np.maximum.accumulate(precision[::-1])[::-1]
                curves[size, threshold] = envelope[np.searchsorted(found / totals[size], RECALLS)]
        return curves

    def at_threshold(self, detections: np.ndarray, ships: np.ndarray, score_thr: float) -> dict[str, float]:
        chosen = detections & self.counted[0, 0] & (self.scores >= score_thr)
        found, claimed, total = (
            int(self.hit[0, 0, chosen].sum()),
            int(chosen.sum()),
            int(self.wanted[0, ships].sum()),
        )
        return dict(
            precision=found / max(claimed, 1),
            recall=found / max(total, 1),
            f1=2 * found / max(claimed + total, 1),
        )


def _average_precisions(curves: np.ndarray) -> dict[str, float]:
    """Averages classes x sizes x thresholds x recalls over the classes that have ships."""
    parts = dict(AP=curves[:, 0], AP50=curves[:, 0, 0], AP75=curves[:, 0, 5])
    parts |= {f'AP_{name}': curves[:, size] for size, name in enumerate(SIZES) if size}
    return {name: float(np.nanmean(part)) for name, part in parts.items() if not np.isnan(part).all()}


def _best_first(detections: Detections, max_dets: int | None) -> Detections:
    detections = detections[np.argsort(-detections.scores, kind='stable')]
    if max_dets is None:
        return detections
    keep = np.ones(len(detections.scores), bool)
    for index in np.unique(detections.classes):
        keep[np.flatnonzero(detections.classes == index)[max_dets:]] = False
    return detections[keep]


class Evaluation:
    """Scores a set of images once. ``metrics`` leaves out an AP for which there are no ships."""

    def __init__(self, results: Sequence[ImageResult], classes: Sequence[str], protocol: Protocol = Protocol()) -> None:
        self.classes, self.protocol = tuple(classes), protocol
        self.results = [replace(each, detections=_best_first(each.detections, protocol.max_dets)) for each in results]
        # Rows are true classes and columns detected ones; the last of each is the background.
        self.confusion = np.zeros((len(classes) + 1,) * 2, int)
        by_class, any_class = [], []
        for result in self.results:
            found, labels = result.detections, result.labels
            iou, areas = (
                polygon_iou(found.polygons, labels.polygons, labels.crowd),
                polygon_areas(found.polygons),
            )
            by_class.append(match(iou * (found.classes[:, None] == labels.classes), areas, labels))
            if len(classes) > 1:
                any_class.append(match(iou, areas, labels))
            self._count_confusion(result, iou, by_class[-1])

        self._tally = _Tally.of(self.results, by_class)
        self.metrics, curves = self._score(np.ones(len(results), bool))
        self.pr_curves = {
            name: curve[0, 0] for name, curve in zip(classes, curves, strict=True) if not np.isnan(curve[0, 0, 0])
        }
        for subset in sorted({name for result in results for name in result.subsets}):
            self._add(subset, self._score(np.array([subset in result.subsets for result in results]))[0])
        if len(classes) > 1:
            self._add('agnostic', self._score_as_one_class(_Tally.of(self.results, any_class)))
        for index, name in enumerate(classes):
            self._add(f'class/{name}', self._score_as_one_class(self._tally, index, curves[index]))

    def _add(self, prefix: str, metrics: dict[str, float]) -> None:
        self.metrics |= {f'{prefix}/{name}': value for name, value in metrics.items()}

    def _score(self, images: np.ndarray) -> tuple[dict[str, float], np.ndarray]:
        tally = self._tally
        detections, ships = images[tally.images], images[tally.ship_images]
        curves = np.stack(
            [
                tally.curves(detections & (tally.classes == index), ships & (tally.ship_classes == index))
                for index in range(len(self.classes))
            ]
        )
        return _average_precisions(curves) | tally.at_threshold(detections, ships, self.protocol.score_thr), curves

    def _score_as_one_class(
        self, tally: _Tally, only: int | None = None, curves: np.ndarray | None = None
    ) -> dict[str, float]:
        detections, ships = ((classes == only) | (only is None) for classes in (tally.classes, tally.ship_classes))
        curves = tally.curves(detections, ships) if curves is None else curves
        return _average_precisions(curves[None]) | tally.at_threshold(detections, ships, self.protocol.score_thr)

    def _count_confusion(self, result: ImageResult, iou: np.ndarray, matches: Matches) -> None:
        """The diagonal is the hits. A false alarm on a missed ship of another class is a confusion."""
        found, truth = result.detections, result.labels.classes
        partner = matches.partner[0, 0]
        chosen = matches.counted[0, 0] & (found.scores >= self.protocol.score_thr)
        hits = partner[chosen & (partner >= 0)]
        np.add.at(self.confusion, (truth[hits], truth[hits]), 1)
        missed = matches.wanted[0].copy()
        missed[hits] = False
        for index in np.flatnonzero(chosen & (partner < 0)):
            overlaps, row = iou[index] * missed, -1
            if overlaps.max(initial=0) >= IOU_THRESHOLDS[0]:
                row, missed[overlaps.argmax()] = truth[overlaps.argmax()], False
            self.confusion[row, found.classes[index]] += 1
        np.add.at(self.confusion[:, -1], truth[missed], 1)

"""How scored candidates become detections."""

from collections.abc import Callable
from dataclasses import dataclass

from mmdet.structures import SampleList
from mmengine.structures import InstanceData
from torch import Tensor

from .coders import UprightCoder


@dataclass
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

    def detect(
        self,
        scores: Tensor,
        boxes_of: Callable[[int, Tensor], Tensor],
        coder: UprightCoder,
        samples: SampleList,
        rescale: bool,
    ) -> list[InstanceData]:
        """``scores`` is B x candidates x classes. ``boxes_of(image, candidates)`` is asked only for those that pass."""
        results = []
        for image, (own, sample) in enumerate(zip(scores, samples, strict=True)):
            passed = own > self.score_thr
            if not self.multi_label:
                passed &= own == own.amax(1, keepdim=True)
            candidates, labels = passed.nonzero(as_tuple=True)
            own, best = own[passed].topk(min(self.nms_pre, len(candidates)))
            boxes, labels = boxes_of(image, candidates[best]), labels[best]
            keep = coder.suppress(boxes, own, self.iou_threshold, labels if self.multi_label else None)
            keep = keep[: self.max_per_img]
            boxes = boxes[keep]
            if rescale:
                boxes = coder.to_original(boxes, tuple(sample.scale_factor), tuple(sample.ori_shape))
            found = InstanceData(bboxes=boxes, scores=own[keep], labels=labels[keep])
            results.append(found[coder.has_area(boxes)])  # clipping flattens a box that lay in the padding
        return results

"""What the YOLO heads share."""

from collections.abc import Sequence

import torch
from mmdet.structures import DetDataSample, SampleList
from mmengine.model import BaseModule
from mmengine.structures import InstanceData
from torch import Tensor

from mmsar.geometry.selection import Selection


def select(
    selection: Selection, boxes: Tensor, scores: Tensor, sample: DetDataSample, rescale: bool = True
) -> InstanceData:
    """One image's detections from its candidates; with ``rescale``, in the pixels of the original image."""
    frame = (sample.ori_shape, sample.scale_factor) if rescale else (sample.img_shape,)
    chosen, labels, kept = selection.choose(boxes.detach().cpu().numpy(), scores.detach().cpu().numpy(), *frame)
    return InstanceData(
        bboxes=boxes.new_tensor(chosen),
        scores=scores.new_tensor(kept),
        labels=torch.tensor(labels, device=boxes.device),
    )


class YOLOHead(BaseModule):
    """``test_cfg`` holds the fields of :class:`~mmsar.geometry.selection.Selection`."""

    def __init__(self, test_cfg: dict | None, init_cfg: dict | None) -> None:
        super().__init__(init_cfg)
        self.selection = Selection.of(test_cfg)

    def candidates(self, features: Sequence[Tensor], score_thr: Tensor) -> tuple[Tensor, Tensor]:
        """K boxes and K x classes scores of one image. They include all that pass ``score_thr``.

        This is where an exported graph ends, so no step may turn a size or a value into a Python number.
        """
        raise NotImplementedError

    def predict(self, features: Sequence[Tensor], samples: SampleList, rescale: bool = False) -> list[InstanceData]:
        score_thr, results = torch.tensor(self.selection.score_thr), []
        for index, sample in enumerate(samples):
            boxes, scores = self.candidates([level[index, None] for level in features], score_thr)
            results.append(select(self.selection, boxes, scores, sample, rescale))
        return results

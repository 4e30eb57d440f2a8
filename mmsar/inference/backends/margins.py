"""Padding an image to a larger shape without changing its boxes, so that a few shapes serve images of all sizes.

Plain padding would change the boxes near the edges: biases fill the margin with values, where a convolution on the
image alone reads zeros. Here the margin is cleared before each layer that reads neighbouring cells.
"""

from typing import Any

import torch
from torch import Tensor, nn

from mmsar.models import LiteBackbone, LiteNeck, WinogradConv2d, YOLODetector, YOLOv8Backbone, YOLOv8Head, YOLOv8Neck
from mmsar.models.backbones.lite import _Residual
from mmsar.models.dense_heads.branch import Branch
from mmsar.models.layers import SPPF, C2f, ConvBlock

# These mix cells only through a convolution or a max pool. Attention, for one, would also see the margin.
_LOCAL_LAYERS = {
    *(nn.Conv2d, WinogradConv2d, nn.MaxPool2d, nn.Identity, nn.ReLU, nn.SiLU, nn.Sequential, nn.ModuleList),
    *(ConvBlock, C2f, SPPF, _Residual, Branch),
    *(LiteBackbone, LiteNeck, YOLOv8Backbone, YOLOv8Neck),
}


def can_mask_margins(model: Any) -> bool:
    """Tells whether :class:`MarginMask` is exact for a fused YOLO model, as it is for the default one and YOLOv8."""
    if type(model) is not YOLODetector or type(model.bbox_head) is not YOLOv8Head:
        return False
    head = model.bbox_head
    parts = [model.backbone, model.neck, head.classes, head.boxes, *(head.angles or [])]
    return all(type(layer) in _LOCAL_LAYERS for part in parts for layer in part.modules())


class MarginMask:
    """Runs a model on a batch as if each image had a smaller shape of its own. One thread at a time may call it.

    Args:
        model: A fused YOLO model for which :func:`can_mask_margins` holds. Its layers get hooks.
    """

    def __init__(self, model: Any) -> None:
        self._model = model
        self._inside: Tensor | None = None  # B x 1 x H x W booleans, during a call
        for layer in model.modules():
            if isinstance(layer, nn.MaxPool2d) or (isinstance(layer, nn.Conv2d) and layer.kernel_size != (1, 1)):
                layer.register_forward_pre_hook(self._clear_margin)

    def _inside_of(self, features: Tensor) -> Tensor:
        assert self._inside is not None
        stride = self._inside.shape[2] // features.shape[2]
        return self._inside[:, :, ::stride, ::stride]

    def _clear_margin(self, layer: nn.Module, inputs: tuple[Tensor]) -> Tensor:
        (features,) = inputs
        if self._inside is None:
            return features
        if isinstance(layer, nn.MaxPool2d):  # no value is lower, so it is never chosen over one from the image
            return torch.where(self._inside_of(features), features, features.amin())
        return features * self._inside_of(features)

    def dense_predictions(self, inputs: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor]:
        """Predicts a box at every cell.

        Args:
            inputs: B x C x H x W, with each image at the top left.
            shapes: B x 2, the height and the width that the network is to see of each.

        Returns:
            B x A x 4 or B x A x 5 boxes, and their B x A x classes scores, which are 0 in the margin.
        """
        rows, columns = (torch.arange(side, device=inputs.device) for side in inputs.shape[2:])
        heights, widths = shapes[:, 0, None, None, None], shapes[:, 1, None, None, None]
        self._inside = (rows[:, None] < heights) & (columns < widths)
        try:
            features = self._model.extract_feat(inputs)
            boxes, scores = self._model.bbox_head.dense_predictions(features)
            is_inside = torch.cat([self._inside_of(level).flatten(1) for level in features], 1)
        finally:
            self._inside = None
        return boxes, scores * is_inside[..., None]

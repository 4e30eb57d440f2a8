"""R3Det's feature refinement, sampled where its paper says."""

from mmrotate.models.layers import FRM
from torch import Tensor

from mmsar.registry import MODELS


@MODELS.register_module()
class CentredFRM(FRM):
    """Adds to each cell the features at the centre of its box.

    MMRotate hands (x, y) to an operator that reads (row, column). Its cells so get the features of their mirror image
    across the diagonal, and none where that lies outside an image that is not square.
    """

    def forward(self, x: list[Tensor], anchors: list[list[Tensor]]) -> list[Tensor]:
        return super().forward(x, [[boxes[:, [1, 0, 2, 3, 4]] for boxes in image] for image in anchors])

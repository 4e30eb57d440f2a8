"""What the box losses share."""

from mmdet.models.losses.utils import weight_reduce_loss
from torch import Tensor, nn

EPS = 1e-7


class BoxLoss(nn.Module):
    """Gives a loss per pair of boxes the calling convention of mmdet's losses."""

    def __init__(self, reduction: str = 'mean', loss_weight: float = 1.0) -> None:
        super().__init__()
        self.reduction, self.loss_weight = reduction, loss_weight

    def per_box(self, pred: Tensor, target: Tensor) -> Tensor:
        raise NotImplementedError

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: Tensor | float | None = None,
        reduction_override: str | None = None,
    ) -> Tensor:
        if weight is not None and weight.dim() > 1:  # anchor heads give a weight for each coordinate
            weight = weight.mean(-1)
        loss = self.per_box(pred, target)
        return self.loss_weight * weight_reduce_loss(loss, weight, reduction_override or self.reduction, avg_factor)

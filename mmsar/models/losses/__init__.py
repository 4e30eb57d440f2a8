from .iou_losses import CIoULoss, WiseIoULoss
from .probiou import ProbIoULoss, probiou

__all__ = ['CIoULoss', 'ProbIoULoss', 'WiseIoULoss', 'probiou']

"""The detector of the YOLO family."""

from typing import Any

from mmdet.models.detectors import BaseDetector, SingleStageDetector
from mmengine.registry import DefaultScope
from torch import Tensor, nn

from mmsar.registry import MODELS

from ..necks import Modulus


def _is_complex(part: nn.Module) -> bool:
    return bool(getattr(getattr(part, 'field', None), 'is_complex', False))


def _boundary(before: nn.Module, after: nn.Module) -> nn.Module:
    if _is_complex(after) and not _is_complex(before):
        raise ValueError(f'A complex {type(after).__name__} cannot follow a real {type(before).__name__}.')
    return Modulus() if _is_complex(before) and not _is_complex(after) else nn.Identity()


def _build_after(before: nn.Module, cfg: dict, **defaults: Any) -> nn.Module:
    if hasattr(before, 'out_channels'):
        defaults['in_channels'] = before.out_channels
    return MODELS.build(cfg, default_args=defaults)


@MODELS.register_module()
class YOLODetector(SingleStageDetector):
    """mmdet's single-stage detector, with two things worked out from its parts.

    The neck and the head may leave out ``in_channels``, so a width is set in one place. And where a complex part
    is followed by a real one, the modulus is taken between them.
    """

    def __init__(
        self,
        backbone: dict,
        neck: dict,
        bbox_head: dict,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        data_preprocessor: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        with DefaultScope.overwrite_default_scope('mmsar'):
            BaseDetector.__init__(self, data_preprocessor, init_cfg)
            self.backbone = MODELS.build(backbone)
            self.neck = _build_after(self.backbone, neck)
            self.bbox_head = _build_after(self.neck, bbox_head, train_cfg=train_cfg, test_cfg=test_cfg)
        self.into_neck = _boundary(self.backbone, self.neck)
        self.into_head = _boundary(self.neck, self.bbox_head)
        self.train_cfg, self.test_cfg = train_cfg, test_cfg

    def parts(self) -> tuple[nn.Module, ...]:
        return self.backbone, self.neck, self.bbox_head

    def extract_feat(self, batch_inputs: Tensor) -> tuple[Tensor, ...]:
        return self.into_head(self.neck(self.into_neck(self.backbone(batch_inputs))))

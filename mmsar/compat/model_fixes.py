"""Fixes to the models of MMDetection and MMRotate."""

import importlib


def fix_ssd_head() -> None:
    """Give ``SSDHead`` the attribute ``loss_cls``, which its prediction looks up and it never sets."""
    importlib.import_module('mmdet.models').SSDHead.loss_cls = None


def fix_models() -> None:
    """Apply every fix to upstream's models. mmcv must have its operators by now."""
    from .anchor_heads import batch_anchor_heads
    from .anchor_losses import join_anchor_losses
    from .anchor_targets import batch_anchor_targets
    from .box_loops import replace_box_loops
    from .roi_heads import batch_roi_heads

    fix_ssd_head()
    replace_box_loops()
    batch_anchor_targets()
    join_anchor_losses()
    batch_anchor_heads()
    batch_roi_heads()

"""What a model costs to keep and to run."""

import torch
from mmdet.structures import DetDataSample
from mmengine.model import BaseModel
from torch.utils.flop_counter import FlopCounterMode

_SIDE = 512


def measure_cost(model: BaseModel) -> dict[str, float]:
    """Parameters, bytes, and the FLOPs of a 512 x 512 image, at two for each multiply-add."""
    weights = model.state_dict().values()
    if not weights:
        return {}
    shape = (_SIDE, _SIDE)
    sample = DetDataSample(metainfo=dict(img_shape=shape, ori_shape=shape, scale_factor=(1.0, 1.0)))
    image = torch.rand(2, *shape, generator=torch.Generator().manual_seed(0))  # I and Q, which every view takes
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        model.eval().test_step(dict(inputs=[image], data_samples=[sample]))
    return dict(
        parameters=sum(parameter.numel() for parameter in model.parameters()),
        bytes=sum(tensor.nbytes for tensor in weights),
        flops=counter.get_total_flops(),
    )

"""The parts of a ResNet baseline whose shapes are fixed, as CUDA graphs. Its targets and regions stay outside."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from mmdet.models import FPN, ResNet, RetinaHead, RPNHead
from mmrotate.models import FRM, AlignConv, S2ARefineHead
from torch import nn

from mmsar.models.layers import CentredFRM
from mmsar.ops.graphed_module import GraphedModule

# These are known to do nothing but compute their results. A subclass counts if it has the same code for that.
_PARTS = (ResNet, FPN, RetinaHead, RPNHead, S2ARefineHead, FRM, CentredFRM, AlignConv)


def _forward_methods(cls: type) -> tuple:
    return cls.forward, getattr(cls, 'forward_single', None)  # type: ignore[attr-defined]


@contextmanager
def replacing_method(owner: nn.Module, name: str, method: Callable) -> Iterator[None]:
    """Gives one module another method, for the length of a block."""
    before = vars(owner).get(name)
    vars(owner)[name] = method
    try:
        yield
    finally:
        if before is None:
            del vars(owner)[name]
        else:
            vars(owner)[name] = before


class GraphedParts:
    """Holds the graphs of a detector's backbone, neck and dense heads.

    Args:
        detector: One of MMDetection's or MMRotate's. Parts of classes that we do not know run as they are.
    """

    def __init__(self, detector: nn.Module) -> None:
        self.detector = detector
        known = {_forward_methods(cls) for cls in _PARTS}
        self.parts = [GraphedModule(each) for each in detector.modules() if _forward_methods(type(each)) in known]

    @contextmanager
    def replayed(self) -> Iterator[None]:
        """Runs the parts by their graphs in one step's forward pass, whose backward pass must come before the next."""
        parts = [part for part in self.parts if part.can_capture and 'forward' not in vars(part.module)]
        for part in parts:
            part.begin_step()
        with ExitStack() as methods:
            for part in parts:
                methods.enter_context(replacing_method(part.module, 'forward', part))
            yield

"""What hooks ask of a runner, whichever runner and loop it is."""

from mmengine.model import is_model_wrapper
from mmengine.optim import BaseOptimWrapper
from mmengine.runner import BaseLoop, IterBasedTrainLoop, Runner
from torch import nn


def bare_model(runner: Runner) -> nn.Module:
    """Returns the model without its ``DistributedDataParallel``."""
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


def is_training(runner: Runner) -> bool:
    """Tells whether ``train()`` has been called, and not just ``val()`` or ``test()``."""
    return isinstance(runner.optim_wrapper, BaseOptimWrapper)


def counts_epochs(runner: Runner) -> bool:
    """Tells whether the training loop goes by epochs, and not by iterations."""
    return not isinstance(runner.train_loop, IterBasedTrainLoop)


def in_epochs(runner: Runner, iterations: int) -> float:
    """Converts iterations to passes over the training set, as an ``int`` if they are whole."""
    epochs = iterations / len(runner.train_dataloader)
    return int(epochs) if epochs.is_integer() else epochs


def end_workers_of(loop: BaseLoop) -> None:
    """Ends the processes of a loop's data loader. If the loop goes on, it starts new ones."""
    loop.dataloader._iterator = None
    if isinstance(loop, IterBasedTrainLoop):
        loop.dataloader_iterator._iterator = None

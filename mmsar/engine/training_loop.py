"""Training by epochs, with workers that do not stop between them."""

import functools
import itertools
import random
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from mmengine.runner import EpochBasedTrainLoop
from torch.utils.data import DataLoader, Dataset

from mmsar.models import stack_collate
from mmsar.registry import LOOPS

from .shared_buffers import SharedBuffers


class _SeededBatches(Dataset):
    """Makes a loader's batch from a seed and the indices of its images, the same in whichever worker."""

    def __init__(self, loader: DataLoader) -> None:
        collate: Any = loader.collate_fn
        if getattr(collate, 'func', collate) is stack_collate:
            collate = functools.partial(collate, stack=SharedBuffers().stack)
        self.dataset, self.collate = loader.dataset, collate

    def __getitem__(self, order: tuple[int, list[int]]) -> Any:
        seed, indices = order
        random.seed(seed)
        np.random.seed(seed)
        torch.default_generator.manual_seed(seed)
        return self.collate([self.dataset[index] for index in indices])


def _as_it_is(batch: Any) -> Any:
    return batch


class _RunningLoader(DataLoader):
    """A loader that keeps in ``_iterator`` one stream of batches for all epochs.

    Hooks that change the pipeline set that attribute to None, as MMDetection's do, and so start the stream again.
    """

    def __init__(self, loader: DataLoader) -> None:
        vars(self).update(vars(loader), _iterator=None)

    def __iter__(self) -> Any:
        return self._get_iterator()  # a pass of its own, for a hook that wants one

    def _orders(self, epochs: range, seeds: list[int]) -> Iterator[tuple[int, list[int]]]:
        sampler = getattr(self.batch_sampler, 'sampler', self.batch_sampler)
        for epoch in epochs:
            if hasattr(sampler, 'set_epoch'):
                sampler.set_epoch(epoch)  # type: ignore[union-attr]
            for place, indices in enumerate(list(self.batch_sampler or ())):
                yield int(np.random.SeedSequence([*seeds, epoch, place]).generate_state(1)[0]), indices

    def next_epoch(self, epochs: range, seeds: list[int]) -> Iterator:
        """Returns the batches of the first of ``epochs``. The workers go on with those of the others."""
        if self._iterator is None:
            stream = DataLoader(
                _SeededBatches(self),
                batch_size=None,
                sampler=self._orders(epochs, seeds),
                collate_fn=_as_it_is,
                num_workers=self.num_workers,
                prefetch_factor=self.prefetch_factor,
                pin_memory=self.pin_memory,
                timeout=self.timeout,
                worker_init_fn=self.worker_init_fn,
                multiprocessing_context=self.multiprocessing_context,
                generator=torch.Generator(),  # or starting would draw from the model's random numbers
            )
            self._iterator = iter(stream)
        return itertools.islice(self._iterator, len(self))


@LOOPS.register_module()
class PrefetchingTrainLoop(EpochBasedTrainLoop):
    """MMEngine's ``EpochBasedTrainLoop``, but persistent workers prepare the next epoch during this one's end.

    Each of their batches is seeded by its place in the run, so it depends neither on the number of workers nor on
    where the run was resumed. Without persistent workers, this is MMEngine's loop.

    Args:
        args: Those of ``EpochBasedTrainLoop``.
        kwargs: Likewise, such as ``max_epochs`` and ``val_interval``.
    """

    dataloader: DataLoader

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        loader = self.dataloader
        if type(loader) is DataLoader and loader.persistent_workers and hasattr(loader.dataset, '__len__'):
            self.dataloader = _RunningLoader(loader)

    def run(self) -> torch.nn.Module:
        try:
            return super().run()
        finally:
            self.dataloader._iterator = None  # ends the workers

    def run_epoch(self) -> None:
        if not isinstance(self.dataloader, _RunningLoader):
            super().run_epoch()
            return
        self.runner.call_hook('before_train_epoch')
        self.runner.model.train()
        epochs, seeds = range(self._epoch, self._max_epochs), [self.runner.seed, self.runner.rank]
        for index, batch in enumerate(self.dataloader.next_epoch(epochs, seeds)):
            self.run_iter(index, batch)
        self.runner.call_hook('after_train_epoch')
        self._epoch += 1

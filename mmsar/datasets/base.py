"""What all SAR data sets share."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
from mmengine.dataset import BaseDataset

from mmsar.errors import InputError
from mmsar.io import Labels
from mmsar.io.raster import Bands

from .pipelines import adjusted

Split = Literal['train', 'val', 'test']


@dataclass
class Record:
    """One labelled image."""

    path: Path
    labels: Labels
    subsets: tuple[str, ...] = ()  # such as 'inshore', each scored apart as well


def hold_out(
    records: Sequence[Record], fraction: float, key: Callable[[Path], bytes] = lambda path: path.stem.encode()
) -> tuple[list[Record], list[Record]]:
    """Cuts records into the rest and a fraction, the same on every machine. Equal keys stay together."""
    digests = [hashlib.sha256(key(record.path)).digest() for record in records]
    distinct = sorted(set(digests))
    held = set(distinct[: max(round(len(distinct) * fraction), 1)])
    pairs = list(zip(records, digests, strict=True))
    return [record for record, own in pairs if own not in held], [record for record, own in pairs if own in held]


class SARDataset(BaseDataset):
    """A subclass lists one split's images in :meth:`records`.

    Args:
        data_root: The data set's folder.
        split: Unless a data set has its own 'val', that is ``val_fraction`` of its training images, which 'train'
            then leaves out.
        box_type: Whether a model is given, and scored on, upright (``'hbox'``) or oriented (``'rbox'``) boxes.
        bands: See :func:`mmsar.io.read_sar`.
        adjust: Changes to steps of the pipeline, by type: ``dict(CMosaic=dict(size=320), CMixUp=None)``.
        kwargs: Those of MMEngine's ``BaseDataset``, such as ``pipeline``, ``metainfo`` and ``indices``.
    """

    def __init__(
        self,
        data_root: str,
        split: Split,
        box_type: Literal['hbox', 'rbox'] = 'rbox',
        bands: Bands = None,
        val_fraction: float = 0.1,
        adjust: dict | None = None,
        **kwargs: Any,
    ) -> None:
        if split not in ('train', 'val', 'test') or box_type not in ('hbox', 'rbox'):
            raise InputError(
                f"split is 'train', 'val' or 'test' and box_type 'hbox' or 'rbox', not {split!r} and {box_type!r}."
            )
        self.root = Path(data_root).expanduser()
        if not self.root.is_dir():
            raise InputError(f"There is no folder {self.root}. Give the data set's folder with --data-root.")
        self.split, self.box_type, self.bands, self.val_fraction = split, box_type, bands, val_fraction
        if adjust:
            kwargs['pipeline'] = adjusted(kwargs['pipeline'], adjust)
        super().__init__(data_root=str(self.root), test_mode=split != 'train', **kwargs)

    @property
    def classes(self) -> tuple[str, ...]:
        if 'classes' not in self._metainfo:
            raise InputError(f'Name the classes of {self.root} in the config: metainfo=dict(classes=[...]).')
        return tuple(self._metainfo['classes'])

    def records(self) -> list[Record]:
        raise NotImplementedError

    def load_data_list(self) -> list[dict]:
        records = self.records()
        if not records:
            raise InputError(f"{self.root} has no images for the split '{self.split}'.")
        return [
            dict(
                img_id=index,
                img_path=str(record.path),
                labels=record.labels,
                subsets=record.subsets,
                box_type=self.box_type,
                bands=self.bands,
            )
            for index, record in enumerate(records)
        ]

    def prepare_data(self, idx: int, steps: int | None = None) -> dict | None:
        """Runs the pipeline. A step that mixes images calls ``draw`` for one that has come as far as its own."""
        results = self.get_data_info(idx)
        for done, transform in enumerate(self.pipeline.transforms[:steps]):
            results['draw'] = partial(self._draw, done)
            results = transform(results)
            if results is None:
                return None
        results.pop('draw', None)
        return results

    def _draw(self, steps: int) -> dict:
        for _ in range(self.max_refetch):
            if (results := self.prepare_data(np.random.randint(len(self)), steps)) is not None:
                return results
        raise InputError(f'The pipeline rejects nearly every image of {self.root}.')

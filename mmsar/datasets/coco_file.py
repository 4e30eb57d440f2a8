"""Images with one COCO file for each split."""

from pathlib import Path
from typing import Any

from mmsar.errors import InputError
from mmsar.io import read_coco
from mmsar.registry import DATASETS

from .base import Record, SARDataset


@DATASETS.register_module()
class COCOFileDataset(SARDataset):
    """With ``box_type='rbox'``, each box is the smallest rectangle around the ship's outline.

    Args:
        annotations: The JSON file of 'train', of 'test' and optionally of 'val', relative to ``data_root``.
        images: The folder that the file names are relative to. ``{split}`` in it stands for the split.
    """

    def __init__(self, annotations: dict[str, str], images: str = '.', **kwargs: Any) -> None:
        self.annotations, self.images = annotations, images
        super().__init__(**kwargs)

    def _read(self, split: str) -> list[Record]:
        if split not in self.annotations:
            raise InputError(f"The data set's 'annotations' names no file for '{split}'.")
        file, folder = self.root / self.annotations[split], self.root / self.images.replace('{split}', split)
        labels = read_coco(file, self.classes, oriented=self.box_type == 'rbox')
        if len({Path(name).name for name in labels}) < len(labels):
            raise InputError(
                f'{file} has images of the same name in different folders, which predictions cannot tell apart.'
            )
        return self.existing(Record(folder / name, own) for name, own in sorted(labels.items()))

    def records(self) -> list[Record]:
        if self.split == 'test' or 'val' in self.annotations:
            return self._read(self.split)
        return self.own_part(self._read('train'))

"""Images with DOTA text labels, in whatever folders: CSRSDD's form."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

from mmengine.dist import barrier, is_main_process

from mmsar import simulation
from mmsar.errors import InputError
from mmsar.io import read_dota
from mmsar.io.raster import TIFF_SUFFIXES
from mmsar.registry import DATASETS

from .base import Record, SARDataset, hold_out

_SPLIT_FOLDERS = dict(
    train='train',
    training='train',
    trainval='train',
    val='val',
    valid='val',
    validation='val',
    test='test',
    testing='test',
)
_NOT_LABELS = {'classes', 'readme', 'license', 'licence', *_SPLIT_FOLDERS}
_TEST_FRACTION = 0.2  # CV-YOLO's 4:1


def _by_stem(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(paths):
        if found.setdefault(path.stem, path) != path:
            raise InputError(
                f'{found[path.stem]} and {path} have the same name, so labels cannot be paired with images.'
            )
    return found


@DATASETS.register_module()
class DOTAFolderDataset(SARDataset):
    """Pairs each image under ``data_root`` with the ``.txt`` file of the same name, wherever that is.

    A folder called train, val or test anywhere on a file's path gives its split. With no such folders, a fixed
    fifth of the images is the test set.

    Args:
        suffixes: Of the files that are images, in any letter case.
    """

    def __init__(self, suffixes: Iterable[str] = (*TIFF_SUFFIXES, '.png', '.jpg', '.jpeg'), **kwargs: Any) -> None:
        self.suffixes = {suffix.lower() for suffix in suffixes}
        super().__init__(**kwargs)

    def _files_by_split(self) -> dict[str | None, list[Path]]:
        groups: dict[str | None, list[Path]] = defaultdict(list)
        for folder, children, names in os.walk(self.root, followlinks=True):
            children[:] = [child for child in children if not child.startswith(('.', '__MACOSX'))]
            parts = [part.lower() for part in Path(folder).relative_to(self.root).parts]
            split = next((_SPLIT_FOLDERS[part] for part in parts if part in _SPLIT_FOLDERS), None)
            groups[split] += [Path(folder, name) for name in names if not name.startswith('.')]
        return {split: files for split, files in groups.items() if any(map(self._is_image, files))}

    def _is_image(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes

    def _pair(self, files: list[Path]) -> list[Record]:
        images = _by_stem(filter(self._is_image, files))
        labels = _by_stem(
            file
            for file in files
            if file.suffix.lower() == '.txt' and (file.stem in images or file.stem.lower() not in _NOT_LABELS)
        )
        if lone := labels.keys() - images.keys():
            raise InputError(f'{labels[min(lone)]} has no image ({len(lone)} such label files in all).')
        if lone := images.keys() - labels.keys():
            raise InputError(
                f'{images[min(lone)]} has no label file ({len(lone)} such images in all). '
                'An image without ships takes an empty one.'
            )
        return [Record(image, read_dota(labels[stem], self.classes)) for stem, image in images.items()]

    def records(self) -> list[Record]:
        groups = self._files_by_split()
        if groups.keys() == {None}:
            train, test = hold_out(self._pair(groups[None]), _TEST_FRACTION)
            if self.split == 'test':
                return test
        elif self.split == 'test' or 'val' in groups:
            return self._pair(groups.get(self.split, []))
        else:
            train = self._pair(groups.get('train', []))
        train, val = hold_out(train, self.val_fraction)
        return train if self.split == 'train' else val


@DATASETS.register_module()
class SimulatedSLCDataset(DOTAFolderDataset):
    """The output of ``mmsar simulate``. With no ``data_root``, its default set is made in ``data/sim-slc``."""

    METAINFO: ClassVar[dict] = dict(classes=simulation.CLASSES)

    def __init__(self, data_root: str | None = None, **kwargs: Any) -> None:
        if data_root is None:
            data_root = 'data/sim-slc'
            if is_main_process() and not Path(data_root).exists():
                simulation.write_dataset(Path(data_root))
            barrier()
        super().__init__(data_root=data_root, **kwargs)

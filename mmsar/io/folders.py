"""Finding the images in users' folders."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .containers import IMAGE_SUFFIXES

SPLIT_WORDS = dict(
    train='train',
    training='train',
    trainval='train',
    val='val',
    valid='val',
    validation='val',
    test='test',
    testing='test',
)


def _is_junk(name: str) -> bool:
    """Hidden things, what macOS and GDAL leave behind, and folders of pictures with the ground truth drawn in."""
    return name.startswith(('.', '__MACOSX')) or name.endswith(('_GT', '.aux.xml'))


def _is_product(folder: Path) -> bool:
    return folder.suffix.upper() == '.SAFE'


def walk(root: Path) -> Iterator[tuple[Path, str | None, list[str]]]:
    """Each folder under ``root``, the split that its path names, and its files' names, in order."""
    for folder, children, names in os.walk(root, followlinks=True):
        children[:] = sorted(child for child in children if not _is_junk(child))
        words = re.findall('[a-z]+', str(Path(folder).relative_to(root)).lower())
        split = next((SPLIT_WORDS[word] for word in words if word in SPLIT_WORDS), None)
        yield Path(folder), split, sorted(name for name in names if not _is_junk(name))


def images_in(root: Path, leave_out: str | None = None) -> list[Path]:
    """At any depth, but for those of the split ``leave_out``. A Sentinel-1 product counts as one image."""
    images: list[Path] = []
    for folder, split, names in walk(root):
        if _is_product(folder):
            images.append(folder)
        elif not (leave_out and split == leave_out) and not (images and images[-1] in folder.parents):
            images += [folder / name for name in names if name.lower().endswith(IMAGE_SUFFIXES)]
    return images

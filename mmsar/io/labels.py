"""Label formats, read into one representation."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from mmsar.errors import InputError
from mmsar.geometry import polygon_areas


@dataclass
class Labels:
    """The N ships of one image."""

    polygons: np.ndarray  # N x 4 x 2
    classes: np.ndarray  # N indices into the data set's classes
    areas: np.ndarray  # N, which decide the size class: the file's own if it has them, else the polygons'
    crowd: np.ndarray  # N flags for COCO's crowd regions, which are neither trained on nor scored

    @classmethod
    def of(cls, polygons: Any, classes: Any) -> 'Labels':
        polygons = np.asarray(polygons, float).reshape(-1, 4, 2)
        return cls(polygons, np.asarray(classes, np.int64), polygon_areas(polygons), np.zeros(len(polygons), bool))


@contextmanager
def _reading(place: object) -> Iterator[None]:
    """Turns whatever malformed content raises into an error that names the place."""
    try:
        yield
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f'{place}: {error} is missing.') from error
    except (OSError, ValueError, TypeError, ElementTree.ParseError) as error:
        raise InputError(f'{place}: {error}') from error


def _class_index(name: str, classes: Sequence[str]) -> int:
    known = [' '.join(each.split()).casefold() for each in classes]
    wanted = ' '.join(name.split()).casefold()
    if wanted not in known:
        raise ValueError(f'the class {name.strip()!r} is not one of {", ".join(classes)}.')
    return known.index(wanted)


def _numbers(values: Iterable[Any]) -> list[float]:
    numbers = [float(value) for value in values]
    if not all(map(math.isfinite, numbers)):
        raise ValueError('a coordinate is not finite.')
    return numbers


def _corners(values: Iterable[Any]) -> np.ndarray:
    """Eight numbers as a polygon. Corners listed row by row, which would cross, are put in order."""
    corners = np.reshape(_numbers(values), (4, 2))
    orders = corners[[[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3]]]
    return orders[polygon_areas(orders).argmax()]


def _upright(x1: float, y1: float, x2: float, y2: float) -> np.ndarray:
    return _corners([x1, y1, x2, y1, x2, y2, x1, y2])


def read_dota(path: Path, classes: Sequence[str]) -> Labels:
    """Lines of ``x1 y1 ... x4 y4 class [difficulty]``. Difficult ships count like any other."""
    with _reading(path):
        lines = path.read_text(encoding='utf-8-sig').splitlines()
    polygons, indices = [], []
    for number, line in enumerate(lines, 1):
        fields = line.split()
        if not fields or line.partition(':')[0].strip().lower() in (
            'imagesource',
            'gsd',
            'acquisition dates',
        ):
            continue
        with _reading(f'{path}, line {number}'):
            if len(fields) < 9:
                raise ValueError('expected eight coordinates and a class, separated by spaces.')
            has_difficulty = len(fields) > 9 and fields[-1].isdigit()
            polygons.append(_corners(fields[:8]))
            indices.append(_class_index(' '.join(fields[8 : -1 if has_difficulty else None]), classes))
    return Labels.of(polygons, indices)


def write_dota(path: Path, labels: Labels, classes: Sequence[str]) -> None:
    lines = (
        ' '.join([*(f'{value:.2f}' for value in polygon.flat), classes[index], '0\n'])
        for polygon, index in zip(labels.polygons, labels.classes, strict=True)
    )
    path.write_text(''.join(lines), encoding='utf-8')


def read_voc(path: Path, classes: Sequence[str]) -> Labels:
    """Pascal VOC's XML, or SSDD's rotated form of it, in which only the corners can be trusted."""
    with _reading(path):
        objects = ElementTree.parse(path).findall('object')
    polygons, indices = [], []
    for number, element in enumerate(objects, 1):
        with _reading(f'{path}, object {number}'):
            if fields := {child.tag: child.text for child in element.findall('rotated_bndbox/*')}:
                polygons.append(_corners(fields[f'{axis}{corner}'] for corner in '1234' for axis in 'xy'))
            else:
                fields = {child.tag: child.text for child in element.findall('bndbox/*')}
                polygons.append(_upright(*_numbers(fields[tag] for tag in ('xmin', 'ymin', 'xmax', 'ymax'))))
            indices.append(_class_index(element.findtext('name', ''), classes))
    return Labels.of(polygons, indices)


def read_coco(path: Path, classes: Sequence[str]) -> dict[str, Labels]:
    """The upright boxes of a COCO file, by each image's file name. Classes are matched by name."""
    with _reading(path):
        content = json.loads(path.read_bytes())
        names = {category['id']: category['name'] for category in content['categories']}
        files = {image['id']: image['file_name'] for image in content['images']}
        annotations = content['annotations']
    rows = defaultdict(list)
    for number, annotation in enumerate(annotations, 1):
        with _reading(f'{path}, annotation {number}'):
            x, y, width, height = _numbers(annotation['bbox'])
            (area,) = _numbers([annotation.get('area', width * height)])
            index = _class_index(names[annotation['category_id']], classes)
            rows[files[annotation['image_id']]].append(
                (_upright(x, y, x + width, y + height), index, area, annotation.get('iscrowd', 0))
            )
    result = {name: Labels.of([], []) for name in files.values()}
    for name, ships in rows.items():
        polygons, indices, areas, crowd = map(np.array, zip(*ships, strict=True))
        result[name] = Labels(polygons, indices, areas, crowd.astype(bool))
    return result

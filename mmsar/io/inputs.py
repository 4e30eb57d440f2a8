"""From the files and folders that a user names to the images and products that are to be searched."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mmsar.errors import Failure, InputError

from .containers import ImageRef, NoImagesError, list_images, may_hold_images
from .folders import has_labels_drawn_in, walk_tree
from .own_outputs import is_own_output
from .polarisation_files import by_products, joined_polarisations
from .raster import Bands
from .sentinel1 import is_product
from .ship_writers import companions

PICTURES_SUFFIX = '.pictures'  # of the folder that `detect --show` fills
_MOST_NAMED = 5

Source = ImageRef | Path  # one image of a file, or a Sentinel-1 product


@dataclass
class Inputs:
    """What there is to search.

    Attributes:
        sources: By a name that no other has.
        failures: The files and folders that cannot be read.
        notes: What was passed over, and why.
    """

    sources: dict[str, Source] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _add_file(inputs: Inputs, name: str, path: Path, bands: Bands | str) -> None:
    if is_product(path):
        inputs.sources[name] = path
    else:
        inputs.sources |= {name + image.suffix: image for image in list_images(path, bands)}


def _join_scenes(inputs: Inputs, given: Collection[Path]) -> None:
    """Makes one source of a scene's polarisations. Its by-products are left out, unless the user named them."""
    if len(inputs.sources) < 2:
        return
    names = {source: name for name, source in inputs.sources.items()}
    images = [source for source in names if isinstance(source, ImageRef)]
    extras = [image for image in by_products(images) if image.member or image.path not in given]
    if extras:
        inputs.notes.append(f'Not searched, as previews, masks or maps: {_some([names[each] for each in extras])}.')
    scenes = {file: scene for scene in joined_polarisations(images) for file in scene.files}
    inputs.sources, left_out = {}, set(extras)
    for source, name in names.items():
        if isinstance(source, ImageRef) and source in scenes:
            scene = scenes[source]
            inputs.sources[scene.joint_name(names[scene.files[0]])] = scene
        elif source not in left_out:
            inputs.sources[name] = source


def sources_in(path: Path, bands: Bands | str = None) -> list[Source]:
    """Lists what there is to search in one file.

    Args:
        path: A file, or a product's folder.
        bands: The user's choice, which in some files picks one of the images.

    Returns:
        One source for a product. For any other file, one for each scene that it holds.
    """
    inputs = Inputs()
    _add_file(inputs, path.name, path, bands)
    _join_scenes(inputs, [path])
    return list(inputs.sources.values())


def _is_ours(path: Path) -> bool:
    if path.is_dir():
        return path.suffix == PICTURES_SUFFIX and is_own_output(path.with_suffix(''))
    shapefile = path.with_suffix('.shp')
    return is_own_output(shapefile if path in companions(shapefile) else path)


def _some(names: Sequence[str]) -> str:
    more = f' and {len(names) - _MOST_NAMED} more' if len(names) > _MOST_NAMED else ''
    return ', '.join(names[:_MOST_NAMED]) + more


class _Finder:
    """Collects files, and keeps count of those that it passes over."""

    def __init__(self, leave_out: Collection[Path]) -> None:
        self.leave_out = {path.resolve() for path in leave_out}
        self.failures: list[Failure] = []
        self.other_suffixes: Counter[str] = Counter()
        self.labelled_folders: list[str] = []

    def files_of(self, given: Path) -> Iterator[Path]:
        if not given.is_dir() or is_product(given):
            yield given
            return
        products: list[Path] = []

        def stays_out(folder: Path) -> bool:
            if has_labels_drawn_in(folder):
                self.labelled_folders.append(str(folder))
                return True
            if is_product(folder):
                products.append(folder)
                return True
            return False

        for folder, names in walk_tree(given, stays_out, self._cannot_list):
            for path in (folder / name for name in names):
                if (self.leave_out and path.resolve() in self.leave_out) or _is_ours(path):
                    continue
                if may_hold_images(path, Path.exists):
                    yield path
                else:
                    self.other_suffixes[path.suffix.lower() or 'without a suffix'] += 1
        yield from products

    def _cannot_list(self, error: OSError) -> None:
        self.failures.append(Failure(str(error.filename), f'{error.filename} cannot be listed: {error.strerror}.'))

    def notes(self) -> list[str]:
        notes = []
        if self.other_suffixes:
            counts = ', '.join(f'{count} {suffix}' for suffix, count in self.other_suffixes.most_common())
            notes.append(f'Not taken for images: {counts}. Name a file to have it searched.')
        if self.labelled_folders:
            notes.append(f'Not searched, since _GT marks pictures with labels in them: {_some(self.labelled_folders)}.')
        return notes


def _identity(path: Path) -> Path:
    """The same for a file and a link to it, and for a product's manifest, its folder and the zip beside that."""
    real = path.resolve()
    if real.name.lower() == 'manifest.safe':
        real = real.parent
    if real.suffix.lower() in ('.zip', '.safe') and is_product(real):
        return real.with_name(real.name.upper().removesuffix('.ZIP').removesuffix('.SAFE'))
    return real


def _names(paths: Sequence[Path]) -> list[str]:
    """File names. Where two files share one, their paths from the folder that holds all files."""
    whole = [Path(os.path.abspath(path)) for path in paths]
    whole = [path.parent if path.name.lower() == 'manifest.safe' else path for path in whole]
    counts = Counter(path.name for path in whole)
    if len(counts) == len(whole):
        return [path.name for path in whole]
    top = os.path.commonpath([path.parent for path in whole])
    return [path.name if counts[path.name] == 1 else path.relative_to(top).as_posix() for path in whole]


def find_inputs(
    given: Sequence[Path], bands: Bands | str = None, leave_out: Collection[Path] = (), join_scenes: bool = True
) -> Inputs:
    """Lists every image and product once, however many paths lead to it. mmsar's own outputs are never among them.

    Args:
        given: Files, products and folders, which are searched at any depth.
        bands: The user's choice, which in some files picks one of the images.
        leave_out: Files that a folder may hold for another purpose, such as the land mask.
        join_scenes: Take the files of a scene's polarisations as one source.

    Returns:
        The sources, with what could not be read and what was passed over.
    """
    finder, inputs = _Finder(leave_out), Inputs()
    ours = {path for path in given if _is_ours(path)}  # a shell's `*` brings them in
    files: dict[Path, Path] = {}
    for path in given:
        if path in ours:
            continue
        found = list(finder.files_of(path))
        if not found and len(given) > 1:
            inputs.notes.append(f'{path} holds no images.')
        for file in found:
            files.setdefault(_identity(file), file)
    inputs.failures, inputs.notes = finder.failures, inputs.notes + finder.notes()
    if ours:
        inputs.notes.append(f'Not searched, since mmsar wrote them: {_some(sorted(map(str, ours)))}.')

    paths, other_zips = list(files.values()), []
    for name, path in zip(_names(paths), paths, strict=True):
        try:
            _add_file(inputs, name, path, bands)
        except (InputError, OSError) as error:
            if isinstance(error, NoImagesError) and path not in given:
                other_zips.append(str(path))
            else:
                inputs.failures.append(Failure(str(path), str(error)))
    if join_scenes:
        _join_scenes(inputs, set(given))
    if other_zips:
        inputs.notes.append(f'Zips that hold no images: {_some(other_zips)}.')
    if not inputs.sources and not inputs.failures:
        raise InputError(' '.join([f'There are no images in {_some(list(map(str, given)))}.', *inputs.notes]))
    return inputs

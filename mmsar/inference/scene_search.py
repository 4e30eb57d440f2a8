"""A detector's pass over a whole image."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import batched, islice
from typing import Protocol

import numpy as np

from mmsar.geometry.overlap import paired_cover
from mmsar.io.raster import Raster
from mmsar.io.stack import Window
from mmsar.maritime.land_mask import Land
from mmsar.signal.scaling import window_level
from mmsar.structures import Detections

from .backends.base import Patch
from .merging import TileDetections, merge, without_fragments
from .screening import busy_part, busy_windows
from .tiling import Tile, bounds, map_ahead, read_tiles, tiles_of, window_around
from .window_land import WindowLand, enlarged

Progress = Callable[[int, int], None]  # told how many tiles are done, and how many there are
Observer = Callable[[Window, np.ndarray, Detections], None]
Screen = Callable[[np.ndarray, WindowLand | None], list[Window]]  # chooses the parts of a window that are searched

_SLACK = 16  # pixels beyond its core in which a tile still reports ships, so that none falls between two
_SMALL_CHIP = 256**2  # pixels, up to which there is too little sea to skip
_SAME_PART = 0.3  # the cover of a cut box by a box of its second look
_LEAST_SIDE = 64  # pixels. In a smaller chip a network sees mostly its own padding, and scores a ship far lower.


def _with_more_sea(amplitude: np.ndarray) -> np.ndarray:
    """Fills a tiny chip up to ``_LEAST_SIDE`` with its median, at the right and the bottom."""
    widths = [(0, max(_LEAST_SIDE - side, 0)) for side in amplitude.shape]
    return np.pad(amplitude, widths, constant_values=np.median(amplitude))


class Finder(Protocol):
    """A model, as the search uses it.

    Attributes:
        scaling: The rule by which it wants its images scaled.
        needs_phase: Whether it takes complex data, and not its amplitude.
        workers: How many calls at a time keep it busy.
        batch_size: How many tiles it wants in a call. With more than one, a chip costs it less than its screening.
    """

    scaling: str
    needs_phase: bool
    workers: int
    batch_size: int

    def find(self, patches: Sequence[Patch], alone: bool) -> list[Detections]:
        """Finds the ships in each patch. ``alone`` says that no other call runs beside this one."""


@dataclass
class _Look:
    """A window that has been read, on its way to a worker."""

    window: Window
    planes: np.ndarray | None  # as the file has them, or None for the whole of an image that is in memory
    land: WindowLand | None
    keeps: Callable[[np.ndarray], np.ndarray] | None = None  # from N x 4 x 2 boxes to whether this window reports each


def _lie_in_core(tile: Tile, polygons: np.ndarray) -> np.ndarray:
    centres, core = polygons.mean(1), np.array(tile.core)
    return ((centres >= core[:2] - _SLACK) & (centres <= core[2:] + _SLACK)).all(1)


def _cover(part: np.ndarray, polygons: np.ndarray) -> np.ndarray:
    return paired_cover(polygons, np.broadcast_to(part, polygons.shape)) > _SAME_PART


@dataclass
class SceneSearch:
    """The search of one image, of any size.

    Each tile is scaled by its own sea, as a chip would be, so brightness may change with range. A tile reports the
    ships whose centres lie in its core. A ship that its edge cuts gets a second look, in a window of its own.

    Args:
        raster: The image.
        finder: The model.
        tile_size: The longest side of a tile.
        skip_empty: Show the model only those parts of a tile that are not plain sea.
        land: What is left out, if anything.
        observer: Is given each window that is read, its signal, and what was found there, in the image's pixels.
            It is called from several threads. An amplitude may be in its file's unsigned integers.
        zoom: The model is shown the image enlarged by this factor.
    """

    raster: Raster
    finder: Finder
    tile_size: int
    skip_empty: bool
    land: Land | None = None
    observer: Observer | None = None
    zoom: float = 1.0

    def run(self, progress: Progress | None = None, alone: bool = True) -> Detections:
        """Searches the image.

        Args:
            progress: Is told of each tile that is done.
            alone: Whether no other thread is searching, so that a chip may have all cores.

        Returns:
            The detections in the image's pixels, best first.
        """
        if max(self.raster.shape) <= self.tile_size:
            whole = _Look(self.raster.whole, None, WindowLand.of(self.land, self.raster.whole))
            is_screened = self.skip_empty and self.finder.batch_size == 1 and math.prod(self.raster.shape) > _SMALL_CHIP
            found = self._search([whole], busy_part if is_screened else None, alone)[0].found
        else:
            found = self._search_tiles(tiles_of(self.raster.shape, self.tile_size), progress)
        return self.off_land(found)

    def off_land(self, found: Detections) -> Detections:
        """Drops the detections whose centres lie on what is left out."""
        return found[~self.land.holds(found.polygons.mean(1))] if self.land else found

    def _search_tiles(self, tiles: list[Tile], progress: Progress | None) -> Detections:
        if self.land:
            is_covered = self.land.covers(np.array([bounds(tile.window) for tile in tiles], float))
            tiles = [tile for tile, covered in zip(tiles, is_covered, strict=True) if not covered]
        looks = (
            _Look(tile.window, planes, WindowLand.of(self.land, tile.window), partial(_lie_in_core, tile))
            for tile, planes in read_tiles(self.raster.stack, tiles)
        )
        parts = []
        for seen in self._search_on_threads(looks, busy_windows if self.skip_empty else None):
            parts.append(seen)
            if progress:
                progress(len(parts), len(tiles))
        seen = without_fragments(TileDetections.join(parts))
        is_cut = seen.is_cut()
        seen_again = self._search_on_threads(self._second_looks(seen.found.polygons[is_cut]), screen=None)
        return merge(TileDetections.join([seen[~is_cut], *seen_again]))

    def _second_looks(self, parts: np.ndarray) -> Iterator[_Look]:
        """Reads a window for each of N x 4 x 2 cut boxes, large enough for a ship of which the box is any half."""
        for part in parts[np.argsort(parts[:, 0, 1])]:  # from the top down, as a zip is best read
            extent = np.ptp(part, axis=0).max()
            side = min(int(3 * extent // 128 + 2) * 128, self.tile_size * 3 // 2)
            window = window_around(part.mean(0), side, self.raster.shape)
            yield _Look(window, self.raster.stack.read(window), WindowLand.of(self.land, window), partial(_cover, part))

    def _search_on_threads(self, looks: Iterable[_Look], screen: Screen | None) -> Iterator[TileDetections]:
        batches = batched(looks, self.finder.batch_size)
        for seen in map_ahead(partial(self._search, screen=screen), batches, self.finder.workers):
            yield from seen

    def _patches(
        self, signal: np.ndarray, land: WindowLand | None, screen: Screen | None
    ) -> list[tuple[Window, Patch]]:
        """Chooses the parts of a window that the model is to see."""
        amplitude = np.abs(signal) if np.iscomplexobj(signal) else signal
        if not (amplitude[len(amplitude) // 2].any() or amplitude.any()):  # one row nearly always tells
            return []
        height, width = signal.shape
        parts = screen(amplitude, land) if screen else [(slice(0, height), slice(0, width))]
        if not parts:
            return []
        dry = enlarged(land.dry_or_beside, signal.shape) if land else None
        level = window_level(self.raster, amplitude, self.finder.scaling, dry)
        shown = signal if self.finder.needs_phase else amplitude
        if min(self.raster.shape) < _LEAST_SIDE and self.finder.scaling == 'display' and not self.finder.needs_phase:
            return [(part, Patch(_with_more_sea(shown[part]), level, self.zoom)) for part in parts]
        return [(part, Patch(shown[part], level, self.zoom)) for part in parts]

    def _search(self, looks: Sequence[_Look], screen: Screen | None, alone: bool = False) -> list[TileDetections]:
        """Searches some windows with one call of the model, and returns what each of them reports."""
        raster = self.raster
        signals = [
            raster.compact_signal() if look.planes is None else raster.compact_signal_of(look.planes) for look in looks
        ]
        chosen = [self._patches(signal, look.land, screen) for look, signal in zip(looks, signals, strict=True)]
        results = iter(self.finder.find([patch for own in chosen for _, patch in own], alone))
        reports = []
        for look, signal, own in zip(looks, signals, chosen, strict=True):
            corner = (look.window[1].start, look.window[0].start) * 2
            seen = TileDetections.join(
                [
                    TileDetections.of(found, bounds(part) + corner, raster.shape)
                    for (part, _), found in zip(own, islice(results, len(own)), strict=True)
                    if len(found.scores)
                ]
            )
            if self.observer:
                self.observer(look.window, signal, seen.found)
            reports.append(seen[look.keeps(seen.found.polygons)] if look.keeps and len(seen.windows) else seen)
        return reports

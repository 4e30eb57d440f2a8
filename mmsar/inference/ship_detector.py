"""Ships from one image or product."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from os import PathLike
from pathlib import Path

import numpy as np

from mmsar.errors import InputError
from mmsar.io.areas import Area
from mmsar.io.inputs import Source, sources_in
from mmsar.io.raster import Bands, Units
from mmsar.io.scenes import Scene, open_scene
from mmsar.maritime.ais import Reports, read_ais
from mmsar.structures import Ship
from mmsar.structures.findings import Findings

from .backends.base import RuntimeName
from .loading import load_backend
from .search_options import Files, SearchOptions
from .survey import Progress, Survey, overpass_of
from .tiling import LARGEST_TILE, SMALLEST_TILE
from .zoom import ZoomRule

_LEAST_ZOOM, _MOST_ZOOM = 0.05, 8


@contextmanager
def scene_of(source: Source | np.ndarray, options: SearchOptions) -> Iterator[Scene]:
    """Opens a scene with the user's bands, units and time. A product's own time stands.

    Args:
        source: One image of a file, a product, or an array.
        options: The user's.

    Yields:
        The scene, whose images can be read until the block ends.
    """
    with open_scene(source, options.bands, options.units) as scene:
        if options.time and scene.product is None:
            scene.start = scene.stop = options.time
        yield scene


class ShipDetector:
    """Finds the ships in a chip, a whole scene or a Sentinel-1 product. Any number of threads may share one.

    Args:
        model: The name of shipped weights, ``'cfar'``, a checkpoint, a work directory or an exported model.
        score_thr: The least score of a ship, from 0 to 1.
        runtime: By default PyTorch where there is a GPU. Without one the YOLO family runs in OpenVINO.
        tile_size: An image with a longer side than this, once the model has zoomed it, is cut into tiles.
        skip_empty: Show the network only those parts of a tile that are not plain sea.
        float32: Do not use a faster type: float16 on a GPU, bfloat16 on a processor that has it, or the default
            model's INT8 on one that has not.
        zoom: Search once, with the image enlarged by this factor. By default it is also searched reduced where it
            may hold a ship of over 200 pixels, and the default model sees lone bright spots, and pixels of over 16 m,
            enlarged.
        small_job: By default, stay on the CPU even if there is a GPU, which takes some seconds to start.

    Example:
        >>> detector = ShipDetector()
        >>> for ship in detector('S1A_IW_GRDH_1SDV.zip', ais='ais.csv'):
        ...     print(ship.lon, ship.lat, ship.length_m, ship.mmsi)
    """

    def __init__(
        self,
        model: str | PathLike = 'default',
        score_thr: float = 0.25,
        runtime: RuntimeName | None = None,
        tile_size: int = 1024,
        skip_empty: bool = True,
        float32: bool = False,
        zoom: float | None = None,
        small_job: bool = False,
    ) -> None:
        if not 0 <= score_thr <= 1:
            raise InputError(f'The score threshold is from 0 to 1, not {score_thr}.')
        if not SMALLEST_TILE <= tile_size <= LARGEST_TILE:
            raise InputError(f'The tile size is from {SMALLEST_TILE} to {LARGEST_TILE}, not {tile_size}.')
        if zoom is not None and not _LEAST_ZOOM <= zoom <= _MOST_ZOOM:
            raise InputError(f'The zoom is from {_LEAST_ZOOM} to {_MOST_ZOOM}, not {zoom}.')
        self.network = load_backend(model, score_thr, runtime, float32, small_job)
        self.tile_size, self.skip_empty = tile_size, skip_empty
        self.classes = self.network.metadata.classes
        self.zoom = ZoomRule(zoom, enlarges=model == 'default')
        # Outputs are passed on to others, so they name the model and its run but not the user's folders.
        path = Path(model).absolute()
        self.model_name = f'{path.parent.name}/{path.name}' if path.suffix == '.pth' else path.name

    def __call__(
        self,
        image: str | PathLike | np.ndarray,
        bands: Bands | str = None,
        units: Units = None,
        land_mask: str | PathLike | None = None,
        aoi: Area | None = None,
        ais: Files | None = None,
        time: str | datetime | None = None,
    ) -> list[Ship]:
        """Finds the ships.

        Args:
            image, bands, units, land_mask, aoi, ais, time: As for :meth:`search`. The file may hold several images.

        Returns:
            The ships of all its images, best first.
        """
        options = SearchOptions.checked(bands, units, land_mask, aoi, ais, time)
        ships = []
        for source in _sources(image, bands):
            findings = self._search_alone(source, options)
            ships += findings.ships
            if options.drops_inland and findings.land_share == 1:
                warnings.warn(f"{source} lies over 1 km inland. To search it, pass land_mask='none'.", stacklevel=2)
        return sorted(ships, key=lambda ship: -ship.score)

    def search(
        self,
        image: str | PathLike | np.ndarray,
        bands: Bands | str = None,
        units: Units = None,
        land_mask: str | PathLike | None = None,
        aoi: Area | None = None,
        ais: Files | None = None,
        time: str | datetime | None = None,
    ) -> Findings:
        """Searches one image or product.

        Args:
            image: A file; a Sentinel-1 product as a zip, a folder or its manifest; or an array of H x W values,
                real or complex, or with bands as the first or last axis.
            bands: ``'iq'``, a band's number, or a polarisation such as ``'vv'``. By default all polarisations.
            units: ``'amplitude'``, ``'power'`` or ``'db'``, for real values whose file does not show which.
            land_mask: A vector file or a raster, on whose land no ship is reported. By default what lies over 1 km
                inland of the built-in shoreline is left out, and with ``'none'`` nothing is.
            aoi: The area to search, in any form that :func:`mmsar.io.areas.read_area` takes.
            ais: One or more files of AIS reports, to match the ships to.
            time: When an image that is no product was taken. It is in UTC unless it names a zone.

        Returns:
            The ships, with the area searched, the vessels that were not seen and notes on what was left out.
        """
        options = SearchOptions.checked(bands, units, land_mask, aoi, ais, time)
        first, *others = _sources(image, bands)
        if others:
            raise InputError(f'{image} holds {len(others) + 1} images. Call the detector, or mmsar.apis.detect.')
        return self._search_alone(first, options)

    def _search_alone(self, source: Source | np.ndarray, options: SearchOptions) -> Findings:
        with scene_of(source, options) as scene:
            reports = read_ais(options.ais, [overpass_of(scene)])[0] if options.ais else None
            return self.survey(scene, options, reports)

    def survey(
        self,
        scene: Scene,
        options: SearchOptions,
        reports: Reports | None = None,
        draws: bool = False,
        progress: Progress | None = None,
        alone: bool = True,
    ) -> Findings:
        """Searches a scene that is open already. :class:`~mmsar.inference.survey.Survey` has the arguments."""
        survey = Survey(
            scene, self.network, self.model_name, self.tile_size, self.skip_empty, options, reports, draws, self.zoom
        )
        return survey.run(progress, alone)


def _sources(image: str | PathLike | np.ndarray, bands: Bands | str) -> list[Source] | list[np.ndarray]:
    return [image] if isinstance(image, np.ndarray) else sources_in(Path(image), bands)

"""The whole work on one scene: each of its images is searched, and the results become one list of ships."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
import shapely

from mmsar.errors import InputError
from mmsar.io.areas import polygons_of
from mmsar.io.scenes import Scene, SceneImage
from mmsar.io.stack import Window
from mmsar.maritime.ais import Overpass, Reports
from mmsar.maritime.ais_matching import match_ais
from mmsar.maritime.land_mask import Land, MaskMissesScene, open_land
from mmsar.maritime.shoreline import Shoreline
from mmsar.structures import Detections
from mmsar.structures.findings import Findings, ScenePictures
from mmsar.structures.ship import UnseenVessel

from .backends.base import Backend
from .crops import CropKeeper
from .exclusion import Exclusion, area_in_pixels, ground_of, outline_of
from .large_ships import search_all_sizes
from .observations import Observation, group_observations, observations_in, reported_ships
from .scene_search import SceneSearch
from .search_options import SearchOptions
from .small_ships import SmallShipFinder
from .tiling import tile_size_at
from .zoom import ZoomRule

if TYPE_CHECKING:
    from mmsar.visualization.scene_map import Frame

Progress = Callable[[float], None]  # told the part of the scene that is done, from 0 to 1


class OutsideArea(InputError):
    """The area of interest misses a scene. Of many scenes, that is to be expected of some."""


def _outlines(scene: Scene) -> list[np.ndarray]:
    return [outline_of(image) for image in scene.grids if image.georeference]


def overpass_of(scene: Scene) -> Overpass:
    """Says where and when a scene was imaged, which decides the AIS reports to keep for it.

    Args:
        scene: It needs a georeference and a time, or this is an ``InputError``.

    Returns:
        Its outline, and its first and last times.
    """
    if not scene.is_georeferenced:
        raise InputError(f'{scene.place} has no georeference, which matching to AIS needs.')
    if scene.start is None or scene.stop is None:
        raise InputError(f'{scene.place} does not say when it was taken, which matching to AIS needs. Give --time.')
    return Overpass(scene.outline if scene.outline is not None else _outlines(scene)[0], scene.start, scene.stop)


@dataclass
class Survey:
    """The search of one scene.

    Attributes:
        scene: It must stay open until :meth:`run` returns.
        network, model_name, tile_size, skip_empty, zoom: As in :class:`ShipDetector`.
        options: The land mask and the area of interest are taken from here.
        reports: The AIS reports for this scene, or None.
        draws: Whether to make pictures.
    """

    scene: Scene
    network: Backend
    model_name: str
    tile_size: int
    skip_empty: bool
    options: SearchOptions
    reports: Reports | None = None
    draws: bool = False
    zoom: ZoomRule = field(default_factory=ZoomRule)

    _shoreline: Shoreline | None = field(default=None, init=False)
    _frame: 'Frame | None' = field(default=None, init=False)

    def run(self, progress: Progress | None = None, alone: bool = True) -> Findings:
        """``alone`` says that no other thread is searching, so that a chip may have all cores."""
        scene = self.scene
        parts = self._parts()
        self.network.view.require(parts[0][0].raster.is_complex, scene.place)
        findings = Findings(
            [],
            self.model_name,
            self._footprint(),
            scene.product,
            '+'.join(filter(None, scene.polarisations)) or None,
            scene.start,
            scene.stop,
        )
        if scene.missing:
            more = f' and {len(scene.missing) - 1} more' if len(scene.missing) > 1 else ''
            findings.notes.append(f'The product lacks {scene.missing[0]}{more}, so some fields stay empty.')
        if scene.product is None:
            findings.notes += dict.fromkeys(filter(None, (image.raster.doubt() for image in scene.images)))
        if scene.is_georeferenced:
            self._shoreline = Shoreline(np.vstack(_outlines(scene)))
        if self.draws:
            self._start_overview(parts)

        with ExitStack() as opened:
            lands = self._open_lands([image for image, _ in parts], opened)
            searched = [(image, Exclusion(land, area)) for (image, area), land in zip(parts, lands, strict=True)]
            observations = []
            for index, (image, exclusion) in enumerate(searched):

                def tell(done: int, total: int, index: int = index) -> None:
                    if progress:
                        progress((index + done / total) / len(searched))

                observations += self._search(image, exclusion, tell, alone)
            groups = group_observations(scene, observations)
            findings.ships = reported_ships(scene, groups, self.model_name)
            grids = [(image, each) for image, each in searched if image.polarisation == scene.polarisations[0]]
            pixels, land_pixels = np.sum([each.pixel_counts(image.shape) for image, each in grids], 0)
            findings.land_share = float(land_pixels / pixels)
            findings.dropped_on_land = sum(exclusion.dropped_on_land for _, exclusion in searched)
            self._add_shore_distances(findings)
            self._add_ais(findings, [group[0] for group in groups], grids)
        if self.draws:
            findings.pictures = self._pictures(findings, [group[0] for group in groups])
        return findings

    def _parts(self) -> list[tuple[SceneImage, shapely.Geometry | None]]:
        """The images to search, each with the area of interest in its own pixels."""
        if self.options.area is None:
            return [(image, None) for image in self.scene.images]
        parts: list[tuple[SceneImage, shapely.Geometry | None]] = []
        for image in self.scene.images:
            if image.georeference is None:
                raise InputError(f'{self.scene.place} has no georeference, which an area of interest needs.')
            area = area_in_pixels(self.options.area, image)
            if not area.is_empty:
                parts.append((image, area))
        if not parts:
            lon, lat = _outlines(self.scene)[0][0]
            raise OutsideArea(
                f'{self.scene.place} lies outside the area of interest, near longitude {lon:.2f}, latitude {lat:.2f}.'
            )
        return parts

    def _footprint(self) -> shapely.Geometry | None:
        grounds = [ground_of(image) for image in self.scene.grids if image.georeference]
        if not grounds:
            return None
        whole = shapely.union_all(grounds)
        searched = polygons_of(whole if self.options.area is None else whole & self.options.area)
        return shapely.MultiPolygon([shapely.geometry.polygon.orient(part) for part in searched.geoms])

    def _open_lands(self, images: Sequence[SceneImage], opened: ExitStack) -> list[Land | None]:
        """One for each image. A user's mask must reach the scene, but need not reach each of its bursts."""
        lands: dict[tuple, Land | None] = {}  # the polarisations of a swath or burst share their pixel grid
        misses = []
        for image in images:
            grid = image.swath, image.origin, image.shape
            if grid in lands:
                continue
            lands[grid] = None
            if self.options.land_mask:
                try:
                    lands[grid] = opened.enter_context(
                        open_land(self.options.land_mask, image.raster, image.georeference)
                    )
                except MaskMissesScene as error:
                    misses.append(error)
            elif self.options.drops_inland and self._shoreline and image.georeference:
                lands[grid] = self._shoreline.mask(image.georeference, image.shape)
        if len(misses) == len(lands):
            raise misses[0]
        return [lands[image.swath, image.origin, image.shape] for image in images]

    def _search(
        self, image: SceneImage, exclusion: Exclusion, progress: Callable[[int, int], None], alone: bool
    ) -> list[Observation]:
        painter = None
        if self._frame:
            from mmsar.visualization.scene_map import ImagePainter

            painter = ImagePainter(self._frame, image, _shown(image, exclusion.area))
        overview_painter = painter if image.polarisation == self.scene.polarisations[0] else None
        keeper = CropKeeper(image.raster, painter.chip_corners if painter else None)

        def observe(window: Window, signal: np.ndarray, found: Detections) -> None:
            keeper.observe(window, signal, found)
            if overview_painter:
                overview_painter.observe(window, signal)

        land = None if exclusion.land is None and exclusion.area is None else exclusion
        zoom, longest, enlarges_spots = self.zoom.choose(image.georeference, image.shape)
        tile_size = tile_size_at(self.tile_size, zoom * self.network.metadata.test_zoom)
        finder = SmallShipFinder(self.network) if enlarges_spots else self.network
        search = SceneSearch(image.raster, finder, tile_size, self.skip_empty, land, observe, zoom)
        found = search_all_sizes(search, longest, progress, alone)
        crops = keeper.around(found.polygons)
        observations = observations_in(image, found, [near for near, _ in crops], self.network.metadata)
        if painter:
            for observation, polygon, (_, wide) in zip(observations, found.polygons, crops, strict=True):
                observation.chip = painter.chip(polygon, wide)
        if overview_painter:
            overview_painter.paint(self._overview)
            self._is_picture = overview_painter.fixed_level is not None
        return observations

    def _add_shore_distances(self, findings: Findings) -> None:
        if self._shoreline and findings.ships:
            metres = self._shoreline.distance_m(np.array([(ship.lon, ship.lat) for ship in findings.ships]))
            findings.ships = [
                replace(ship, shore_m=distance) for ship, distance in zip(findings.ships, metres.tolist(), strict=True)
            ]

    def _add_ais(
        self, findings: Findings, best: Sequence[Observation], grids: Sequence[tuple[SceneImage, Exclusion]]
    ) -> None:
        if self.reports is None:
            return
        looks = [each.look for each in best if each.look] if self.scene.product else None
        result = match_ais(findings.ships, self.reports, looks)
        findings.ships, findings.unseen = result.ships, _where_searched(result.unseen, grids)
        if result.note:
            findings.notes.append(result.note)

    def _start_overview(self, parts: Sequence[tuple[SceneImage, shapely.Geometry | None]]) -> None:
        from mmsar.visualization.scene_map import frame_for

        first = self.scene.polarisations[0]
        self._frame = frame_for([(image, _shown(image, area)) for image, area in parts if image.polarisation == first])
        self._overview, self._is_picture = np.zeros((self._frame.height, self._frame.width), np.float32), False

    def _pictures(self, findings: Findings, best: Sequence[Observation]) -> ScenePictures:
        from mmsar.visualization.scene_map import lines_in, overview_grey

        frame = self._frame
        assert frame
        shore, footprint = [], []
        if self._shoreline and findings.footprint:
            shore = lines_in(frame, self._shoreline.lines())
            outlines = shapely.get_rings(shapely.get_parts(findings.footprint.segmentize(0.05)))
            footprint = lines_in(frame, [shapely.get_coordinates(ring) for ring in outlines])
        places = np.array([(vessel.lon, vessel.lat) for vessel in findings.unseen or []])
        return ScenePictures(
            overview_grey(self._overview, self._is_picture),
            self._overview > 0,
            frame.metres_per_pixel,
            np.array([frame.from_image(each.image, np.array(each.ship.polygon)) for each in best]).reshape(-1, 4, 2),
            [each.chip for each in best if each.chip],
            frame.from_lonlat(places) if len(places) else np.empty((0, 2)),
            shore,
            footprint,
        )


def _shown(image: SceneImage, area: shapely.Geometry | None) -> shapely.Geometry:
    return shapely.box(0, 0, image.shape[1], image.shape[0]) if area is None else area


def _where_searched(vessels: list[UnseenVessel], grids: Sequence[tuple[SceneImage, Exclusion]]) -> list[UnseenVessel]:
    """Leaves out the vessels on masked land and outside the area of interest: nobody looked for those."""
    if not vessels:
        return []
    places, searched = np.array([(vessel.lon, vessel.lat) for vessel in vessels]), np.zeros(len(vessels), bool)
    for image, exclusion in grids:
        assert image.georeference
        points = image.georeference.pixels(places)
        inside = shapely.intersects_xy(_shown(image, exclusion.area), points)
        searched[inside] |= ~exclusion.on_land(points[inside])
    return [vessel for vessel, keep in zip(vessels, searched, strict=True) if keep]

"""What one image of a scene shows of a ship, and how several such observations become the ship that is reported."""

import hashlib
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC

import cv2
import numpy as np

from mmsar.io.earth import LocalPlane
from mmsar.io.scenes import Scene, SceneImage
from mmsar.io.sentinel1 import Acquisition
from mmsar.maritime.ais_matching import Look
from mmsar.maritime.cross_section import cross_section_of
from mmsar.maritime.ghosts import find_ghosts
from mmsar.maritime.hull import beyond_box
from mmsar.maritime.measurement import Crop, ships_of
from mmsar.structures import Detections, Ship
from mmsar.structures.findings import ShipChip
from mmsar.structures.metadata import ModelMetadata

from .crops import cut, window_of
from .ground_merging import Boxes, group_by_ship

_EDGE = 2  # pixels from the image's edge, for a box to count as cut by it


@dataclass
class Observation:
    """A ship as one image shows it.

    Attributes:
        ship: Its ``polygon`` is in the pixels of ``image``.
        peak: The (x, y) of the box's brightest pixel.
        look, ghost_offset: The radar's geometry there, and the metres to the ship's ghosts. Only a product has them.
    """

    ship: Ship
    image: SceneImage
    peak: tuple[int, int]
    look: Look | None = None
    ghost_offset: float | None = None
    chip: ShipChip | None = None

    @property
    def is_cut(self) -> bool:
        corners = np.array(self.ship.polygon)
        return bool((corners < _EDGE).any() or (corners > np.array(self.image.shape[::-1]) - _EDGE).any())


def _peak(polygon: np.ndarray, crop: Crop, shape: tuple[int, int]) -> tuple[int, int]:
    inside = cut(crop, window_of(polygon, 0, shape)) or crop
    amplitude, box = np.abs(inside.signal), polygon - (inside.left, inside.top)
    row, column = divmod(int(amplitude.argmax()), amplitude.shape[1])
    if cv2.pointPolygonTest(box.astype(np.float32), (column + 0.5, row + 0.5), False) < 0:  # it is a neighbour's
        row, column = divmod(int((amplitude * (beyond_box(box, amplitude.shape) < 0.5)).argmax()), amplitude.shape[1])
    return inside.left + column, inside.top + row


def _add_radar_fields(observations: Sequence[Observation], crops: Sequence[Crop], acquisition: Acquisition) -> None:
    centres = np.array([(each.ship.x, each.ship.y) for each in observations])
    times, incidences = acquisition.time(centres).tolist(), acquisition.incidence(centres).tolist()
    geometry = np.column_stack(
        [
            acquisition.range_bearing(centres),
            acquisition.azimuth_bearing(centres),
            incidences,
            acquisition.slant_range(centres),
            acquisition.platform_speed(centres),
        ]
    )
    ghost_offsets = acquisition.ghost_offset(centres).tolist()
    for index, (observation, crop) in enumerate(zip(observations, crops, strict=True)):
        box = np.subtract(observation.ship.polygon, (crop.left, crop.top))
        area = cross_section_of(crop.signal, box, centres[index], acquisition)
        observation.look, observation.ghost_offset = Look(*geometry[index].tolist()), ghost_offsets[index]
        observation.ship = replace(
            observation.ship,
            time=times[index].replace(tzinfo=UTC),
            incidence_deg=incidences[index],
            rcs_dbsm=10 * math.log10(area) if area else None,
        )


def observations_in(
    image: SceneImage, found: Detections, crops: Sequence[Crop], metadata: ModelMetadata
) -> list[Observation]:
    """Measures each detection, from the crop around it and from what the product says of its place.

    Args:
        image: The image that was searched.
        found: Its N detections.
        crops: The pixels around each.
        metadata: The model's.

    Returns:
        N observations, in the same order.
    """
    if not crops:
        return []
    acquisition, centres = image.acquisition, found.polygons.mean(1)
    resolution = acquisition.resolution(centres) if acquisition else None
    ships = ships_of(found, metadata.classes, image.georeference, metadata.box_type == 'rbox', crops, resolution)
    observations = [
        Observation(ship, image, _peak(polygon, crop, image.shape))
        for ship, polygon, crop in zip(ships, found.polygons, crops, strict=True)
    ]
    if acquisition:
        _add_radar_fields(observations, crops, acquisition)
    return observations


def group_observations(scene: Scene, observations: Sequence[Observation]) -> list[list[Observation]]:
    """Gathers the observations of each ship. A plain image of one band keeps every box, as ``mmsar test`` does.

    Args:
        scene: The scene that was searched.
        observations: Those of all its images.

    Returns:
        For each ship its observations. The best ship comes first, and so does its best observation.
    """
    if not observations or (len(scene.images) == 1 and scene.product is None):
        return [[observation] for observation in observations]
    if scene.is_georeferenced:
        corners = np.array([observation.ship.footprint for observation in observations]).reshape(-1, 2)
        polygons = LocalPlane(corners).metres(corners).reshape(-1, 4, 2)
    else:
        polygons = np.array([observation.ship.polygon for observation in observations])
    numbers = {id(image): number for number, image in enumerate(scene.images)}
    images = np.array([numbers[id(observation.image)] for observation in observations])
    peaks = np.column_stack([images, [observation.peak for observation in observations]])
    boxes = Boxes(
        polygons,
        np.array([observation.ship.score for observation in observations]),
        images,
        np.array([observation.is_cut for observation in observations]),
        np.unique(peaks, axis=0, return_inverse=True)[1],
    )
    groups = [[observations[index] for index in group] for group in group_by_ship(boxes)]
    return sorted(groups, key=lambda group: -group[0].ship.score)


def _by_polarisation(scene: Scene, group: Sequence[Observation]) -> dict[str | None, Observation]:
    """The best observation in each polarisation that has one, co-polarised first."""
    best = {observation.image.polarisation: observation for observation in reversed(group)}
    return {polarisation: best[polarisation] for polarisation in scene.polarisations if polarisation in best}


def _ghost_marks(scene: Scene, groups: Sequence[Sequence[Observation]]) -> np.ndarray:
    """Brightness is compared within each polarisation, since a ship is far brighter in one than in the other."""
    marks = np.zeros(len(groups), bool)
    polarised = [_by_polarisation(scene, group) for group in groups]
    for polarisation in scene.polarisations:
        indices = [index for index, each in enumerate(polarised) if polarisation in each]
        rows = []
        for observation in (polarised[index][polarisation] for index in indices):
            ship, acquisition = observation.ship, observation.image.acquisition
            assert acquisition and observation.look
            decibels = ship.rcs_dbsm if acquisition.is_calibrated else ship.contrast_db
            geometry = observation.look.azimuth_bearing, observation.ghost_offset
            rows.append([ship.lon, ship.lat, decibels, *geometry, ship.box_length_m])
        if rows:
            lon, lat, decibels, bearing, offset, extent = np.array(rows, float).T
            marks[indices] |= find_ghosts(np.c_[lon, lat], 10 ** (decibels / 10), bearing, offset, extent) >= 0
    return marks


def _stable_id(scene: Scene, observation: Observation) -> str:
    """From the scene and the brightest pixel, which stays the same when a model or a setting moves the box a little."""
    image = observation.image
    pixel = np.add(observation.peak, image.origin).tolist()
    # Files of different places may have the same name.
    place = image.georeference.lonlat(np.zeros(2)).round(5).tolist() if image.georeference and not scene.product else ''
    key = repr((scene.name, place, image.swath, pixel))
    return 's' + hashlib.sha256(key.encode()).hexdigest()[:11]  # the letter keeps a spreadsheet from reading a number


def reported_ships(scene: Scene, groups: Sequence[Sequence[Observation]], model: str) -> list[Ship]:
    """Makes the ships. Box and hull are the best observation's, and the brightness is the first polarisation's.

    Args:
        scene: The scene that was searched.
        groups: From :func:`group_observations`.
        model: The model's name.

    Returns:
        One ship for each group, with pixels counted in the image's file.
    """
    ghosts = _ghost_marks(scene, groups).tolist() if scene.product else [None] * len(groups)
    ships: list[Ship] = []
    uses: Counter[str] = Counter()
    for group, ghost in zip(groups, ghosts, strict=True):
        best, polarised = group[0], _by_polarisation(scene, group)
        first = next(iter(polarised.values()))
        name = _stable_id(scene, first)
        uses[name] += 1  # two boxes may share their brightest pixel
        left, top = best.image.origin
        ships.append(
            replace(
                best.ship,
                polygon=[[x + left, y + top] for x, y in best.ship.polygon],
                x=best.ship.x + left,
                y=best.ship.y + top,
                id=name if uses[name] == 1 else f'{name}-{uses[name]}',
                model=model,
                product=scene.product,
                polarisation='+'.join(filter(None, polarised)) or None,
                time=best.ship.time or (scene.start if scene.start == scene.stop else None),
                contrast_db=first.ship.contrast_db,
                rcs_dbsm=first.ship.rcs_dbsm,
                ghost=ghost,
            )
        )
    return ships

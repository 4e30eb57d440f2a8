"""`ShipDetector` and Ultralytics side by side on one GPU, and a scene on all cores against two.

Ultralytics must be importable. It runs YOLOv8n-obb untrained, so it has no boxes to suppress, which favours it.
"""

import argparse
import json
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import batched, chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import numpy as np
import tifffile
import torch

from mmsar.apis import ShipDetector
from mmsar.inference.backends.base import Patch
from mmsar.inference.tiling import OVERLAP, tiles_of
from mmsar.io import read_sar
from mmsar.io.threads import usable_cores
from mmsar.signal.scaling import scale
from mmsar.visualization.tables import format_table

from . import ultralytics_side
from .harness import median_seconds, time_each
from .made_scene import MadeScene
from .ssdd_files import test_images

_TILE, _PEER_BATCH = 1024, 16
_BLOCK, _SHIPS_A_BLOCK = 2048, 2  # a scene repeats one block, with a ship to each 2 million pixels
_TILES_A_CORE = 24  # for 16 cores, about a Sentinel-1 scene
Row = dict[str, Any]


def _row(job: str, ours: float, peer: float, unit: str, target: float | None) -> Row:
    ratio = peer / ours if unit == 'ms' else ours / peer
    return dict(job=job, ours=round(ours, 2), peer=round(peer, 2), unit=unit, ratio=round(ratio, 2), target=target)


def made_block(ships_npz: Path) -> np.ndarray:
    """Returns 16-bit amplitudes of a simulated sea with real ships."""
    with TemporaryDirectory() as folder:
        path = Path(folder, 'block.tif')
        MadeScene.plan(ships_npz, (_BLOCK, _BLOCK), _SHIPS_A_BLOCK).write(path, 'uint16', tiled=False)
        block = read_sar(path).astype(np.uint16)
    return block


def scene_of(block: np.ndarray, tile_rows: int, tile_columns: int) -> np.ndarray:
    """Repeats a block, mirrored so that its brightness has no steps, to the size of so many whole tiles."""
    height, width = ((_TILE - OVERLAP) * count + OVERLAP for count in (tile_rows, tile_columns))
    part = block[:height, :width]
    return np.pad(part, ((0, height - part.shape[0]), (0, width - part.shape[1])), 'symmetric')


def as_picture(block: np.ndarray) -> np.ndarray:
    """Renders amplitudes in 8 bits, which is all that the peer takes."""
    return (scale(block.astype(np.float32), 'display') * 255).astype(np.uint8)


def files(model: str, peer_weights: str, paths: list[str]) -> Iterator[Row]:
    """Each file at its fastest of four passes; and the first pass, in which both sides meet each size anew."""
    detector = ShipDetector(model, runtime='torch')
    ours = time_each(lambda path: [(ship.score, ship.polygon) for ship in detector(path)], paths)
    peer = ultralytics_side.oriented_files(peer_weights, paths)
    yield _row('A file to boxes', 1e3 * ours['seconds'], 1e3 * peer['seconds'], 'ms', 2)
    yield _row('A file to boxes, first pass', 1e3 * ours['first'], 1e3 * peer['first'], 'ms', None)


def _peer_scene_seconds(weights: str, picture: np.ndarray) -> float:
    """The peer gets our tiles as batches that are on the device already, and does not merge them."""
    model, has_gpu = ultralytics_side.YOLO(weights), torch.cuda.is_available()

    def search() -> None:
        for tiles in batched(tiles_of(picture.shape, _TILE), _PEER_BATCH):
            batch = torch.from_numpy(np.stack([picture[tile.window] for tile in tiles]))[:, None]
            batch = batch.cuda().half() if has_gpu else batch.float()
            model((batch / 255).expand(-1, 3, -1, -1), imgsz=_TILE, quantize=16 if has_gpu else None, verbose=False)

    return median_seconds(search, 1)


def scenes(model: str, peer_weights: str, block: np.ndarray, tiles_across: int) -> Iterator[Row]:
    """Every tile of a scene. Both sides get the same 8-bit array; then ours gets 16 bits, which it must scale."""
    detector = ShipDetector(model, runtime='torch', skip_empty=False)
    picture, counts = (scene_of(each, tiles_across, tiles_across) for each in (as_picture(block), block))
    peer = picture.size / 1e6 / _peer_scene_seconds(peer_weights, picture)

    def rate(scene: np.ndarray | Path) -> float:
        detector(scene)  # with the call that warms up, each size of batch has been met twice
        return picture.size / 1e6 / median_seconds(lambda: detector(scene), 3)

    yield _row('A scene, every tile', rate(picture), peer, 'Mpx/s', 3)
    yield _row('The same in 16 bits', rate(counts), peer, 'Mpx/s', None)
    with TemporaryDirectory() as folder:
        tifffile.imwrite(Path(folder, 'scene.tif'), counts, rowsperstrip=1)
        yield _row('The same from a 16-bit TIFF', rate(Path(folder, 'scene.tif')), peer, 'Mpx/s', None)


def _cpu_rates(model: str, block: np.ndarray, cores: int) -> tuple[float, float]:
    """Returns the Mpx/s of a scene's search, and of the backend alone on as many tiles."""
    with mock.patch.dict(os.environ, OMP_NUM_THREADS=str(cores)):
        detector = ShipDetector(model, runtime='openvino', skip_empty=False)
    scene = scene_of(block, _TILES_A_CORE, cores)
    tile = Patch(block[:_TILE, :_TILE], float(np.median(block)))

    def backend_alone() -> None:
        with ThreadPoolExecutor(detector.network.workers) as pool:
            list(pool.map(partial(detector.network.find, alone=False), [[tile]] * _TILES_A_CORE * cores))

    megapixels = scene.size / 1e6
    return megapixels / median_seconds(lambda: detector(scene), 3), megapixels / median_seconds(backend_alone, 1)


def _physical_cores() -> list[int]:
    """Returns one processor of each core that this process may use. Two hyperthreads may share a core."""
    by_siblings = {}
    for number in sorted(os.sched_getaffinity(0)):
        siblings = Path(f'/sys/devices/system/cpu/cpu{number}/topology/thread_siblings_list')
        by_siblings[siblings.read_text() if siblings.exists() else str(number)] = number
    return list(by_siblings.values())


@contextmanager
def _pinned_to(processors: list[int]) -> Iterator[None]:
    """Holds this thread, and those that it starts, to some processors."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, processors)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cores(model: str, block: np.ndarray) -> Iterator[Row]:
    """Every tile of a 16-bit scene in OpenVINO. The peer here is ourselves on two cores.

    A limit of two threads holds the network to two cores, but lets tiles be read and scaled on others. So two cores
    are also timed with the whole process pinned to them. The backend alone shows what the processors allow.
    """
    count, physical = min(usable_cores(), 16), _physical_cores()
    ours, backend = _cpu_rates(model, block, count)
    on_two_threads, _ = _cpu_rates(model, block, 2)
    with _pinned_to(physical[:2]):
        on_two_cores, backend_on_two = _cpu_rates(model, block, 2)
    job = f'A scene on {count} processors ({min(len(physical), count)} cores), against two cores'
    yield _row(job, ours, on_two_cores, 'Mpx/s', 6 if count == 16 else None)
    yield _row('The same for the backend alone', backend, backend_on_two, 'Mpx/s', None)
    yield _row('The scene against two threads, not pinned', ours, on_two_threads, 'Mpx/s', None)


def main() -> None:
    jobs = ('files', 'scenes', 'cores')
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--ssdd', type=Path, required=True)
    parser.add_argument('--ships-npz', type=Path, required=True, help='the real SLC ship chips')
    parser.add_argument('--jobs', nargs='+', choices=jobs, default=jobs)
    parser.add_argument('--model', default='default')
    parser.add_argument('--files', type=int, help="how many of SSDD's test images (default: all)")
    parser.add_argument('--tiles-across', type=int, default=20, help="20 give about a Sentinel-1 scene's size")
    parser.add_argument('--out', type=Path, help='a JSON file for the rows')
    given = parser.parse_args()
    os.environ.pop('OMP_NUM_THREADS', None)  # importing Ultralytics sets it to 1, which mmsar would obey
    block, rows = made_block(given.ships_npz), []
    with TemporaryDirectory() as folder:
        peer = ultralytics_side.untrained_oriented('yolov8n-obb', f'{folder}/peer.pt')
        runs = dict(
            files=files(given.model, peer, test_images(given.ssdd)[: given.files]),
            scenes=scenes(given.model, peer, block, given.tiles_across),
            cores=cores(given.model, block),
        )
        for row in chain.from_iterable(runs[job] for job in given.jobs):
            rows.append(row)
            if given.out:
                given.out.write_text(json.dumps(rows, indent=1))
    print(torch.cuda.get_device_name() if torch.cuda.is_available() else 'No GPU: PyTorch ran on the CPU.')
    print(format_table([{key: str(value or '') for key, value in row.items()} for row in rows], 'md'))


if __name__ == '__main__':
    main()

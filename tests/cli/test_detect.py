import csv
import json
import os
import socket
import subprocess
import sys

import numpy as np
import pyogrio.raw
import pytest
import rasterio
import rasterio.warp
import shapely
from PIL import Image

from mmsar import apis
from mmsar.apis import ShipDetector
from mmsar.cli import main
from mmsar.errors import InputError
from mmsar.io import read_sar
from mmsar.io.georeference import Georeference
from mmsar.io.raster import open_raster
from mmsar.maritime.land_mask import open_land

PLACES = [(100, 100), (300, 200), (850, 150)]
UTM = dict(crs='EPSG:32631', transform=rasterio.Affine(10, 0, 500_000, 0, -10, 5_800_000))


def write(path, values, **options):
    path.parent.mkdir(exist_ok=True)
    with rasterio.open(path, 'w', 'GTiff', *values.shape[::-1], 1, dtype=values.dtype, **options) as file:
        file.write(values, 1)
    return path


@pytest.fixture
def pixels(rng):
    values = rng.rayleigh(100, (300, 1000))
    for x, y in PLACES:
        values[y - 4 : y + 4, x - 15 : x + 15] = rng.rayleigh(3000, (8, 30))
    return values.astype(np.uint16)


@pytest.fixture
def scene(tmp_path, pixels):
    return write(tmp_path / 'in/scene.tif', pixels, **UTM)


def detect(*arguments):
    return main(['detect', '--model', 'cfar', '--tile-size', '384', *map(str, arguments)])


def places(path):
    with path.open() as file:
        return sorted((round(float(row['x']), -1), round(float(row['y']), -1)) for row in csv.DictReader(file))


def test_a_scene_becomes_ships_on_a_map(scene, tmp_path):
    assert detect(scene, '-o', tmp_path / 'ships.geojson', '--show') == 0
    ships = [each['properties'] for each in json.loads((tmp_path / 'ships.geojson').read_text())['features']]
    x, y = rasterio.warp.transform('EPSG:4326', UTM['crs'], *([ship[key] for ship in ships] for key in ('lon', 'lat')))
    np.testing.assert_allclose(
        sorted(np.transpose(~UTM['transform'] @ (np.array(x), np.array(y))).tolist()), PLACES, atol=1
    )
    assert all(abs(ship['length_m'] - 300) < 50 and abs(ship['axis_deg'] - 90) < 3 for ship in ships)
    assert Image.open(tmp_path / 'ships.geojson.pictures/scene.tif.overview.png').width == 1000
    assert Image.open(tmp_path / 'ships.geojson.pictures/scene.tif.ships.png').width > 600


def test_a_path_and_its_array_give_the_same_ships(scene):
    detector = ShipDetector('cfar')
    from_file, from_array = detector(scene), detector(read_sar(scene))
    assert [ship.polygon for ship in from_array] == [ship.polygon for ship in from_file] != []
    assert (from_array[0].lon, round(from_file[0].lon)) == (None, 3)


def test_a_bad_file_is_reported_and_the_rest_finish(scene, pixels, tmp_path, capsys):
    write(tmp_path / 'in/more/scene.tif', pixels)
    (tmp_path / 'in/cut.tif').write_bytes(scene.read_bytes()[:300_000])
    assert detect(tmp_path / 'in', tmp_path / 'gone.tif', '-o', tmp_path / 'a.json') == 1
    errors = capsys.readouterr().err
    assert 'cut.tif' in errors
    assert 'gone.tif' in errors
    records = json.loads((tmp_path / 'a.json').read_text())
    assert list(records[0]) == ['image', 'label', 'score', 'polygon']
    assert [each['image'] for each in records] == ['in/scene.tif'] * 3 + ['in/more/scene.tif'] * 3


def test_geojson_needs_a_georeference_and_a_failure_loses_nothing(pixels, tmp_path, capsys):
    assert detect(write(tmp_path / 'placed.tif', pixels, **UTM), '-o', tmp_path / 'a.geojson') == 0
    earlier = (tmp_path / 'a.geojson').read_text()
    assert detect(write(tmp_path / 'bare.tif', pixels), '-o', tmp_path / 'a.geojson') == 1
    assert '.json or .csv' in capsys.readouterr().err
    assert detect(tmp_path / 'bare.tif', '--land-mask', tmp_path / 'a.geojson', '-o', tmp_path / 'a.geojson') == 1
    assert 'one of the inputs' in capsys.readouterr().err
    assert (tmp_path / 'a.geojson').read_text() == earlier


@pytest.mark.parametrize('name', ['land.geojson', 'land.shp', 'land.gpkg', 'coarse.tif', 'bare.tif'])
def test_land_masks(scene, tmp_path, name):
    """The land is the scene's right half, and beyond."""
    land, mask = shapely.box(505_000, 5_790_000, 520_000, 5_810_000), tmp_path / name
    if name == 'bare.tif':
        write(mask, np.tile(np.arange(1000) >= 500, (300, 1)).astype(np.uint8))
    elif name == 'coarse.tif':
        cells = np.tile(np.where(np.arange(60) >= 18, 1, 255), (60, 1)).astype(np.uint8)
        write(mask, cells, crs='EPSG:4326', transform=rasterio.Affine(0.01, 0, 2.9, 0, -0.01, 52.6), nodata=255)
    else:
        crs = 'EPSG:4326' if name == 'land.geojson' else UTM['crs']
        land = shapely.geometry.shape(rasterio.warp.transform_geom(UTM['crs'], crs, land))
        pyogrio.raw.write(mask, np.array([land.wkb], object), [], [], geometry_type='Polygon', crs=crs)
    assert detect(scene, '--land-mask', mask, '-o', tmp_path / 'a.csv') == 0
    assert places(tmp_path / 'a.csv') == PLACES[:2]
    with open_raster(scene) as raster, open_land(mask, raster, Georeference.of(raster.stack.dataset)) as land:
        assert land.covers(np.array([[400, 0, 1000, 300], [700, 0, 1000, 300]])).tolist() == [False, True]


def test_a_file_cannot_make_us_reach_the_network(tmp_path):
    with socket.create_server(('127.0.0.1', 0)) as server:
        server.setblocking(False)
        for prefix in ('/vsicurl/', '/vsicurl_streaming/', ''):
            (tmp_path / 'a.vrt').write_text(
                '<VRTDataset rasterXSize="9" rasterYSize="9"><VRTRasterBand><SimpleSource><SourceFilename>'
                f'{prefix}http://127.0.0.1:{server.getsockname()[1]}/a.tif'
                '</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>'
            )
            with rasterio.Env(GDAL_HTTP_TIMEOUT=2), pytest.raises(InputError, match=r'a\.vrt'):
                read_sar(tmp_path / 'a.vrt')
        with pytest.raises(BlockingIOError):
            server.accept()


def test_slurm_ranks_share_out_the_scenes(scene, pixels, tmp_path):
    """Slurm itself is played by its variables, and by a stand-in for scontrol."""
    write(tmp_path / 'in/second.tif', pixels[:, :500])
    (tmp_path / 'scontrol').write_text('#!/bin/sh\necho 127.0.0.1')
    (tmp_path / 'scontrol').chmod(0o755)
    with socket.create_server(('127.0.0.1', 0)) as free:
        shared = dict(MASTER_PORT=str(free.getsockname()[1]), SLURM_NTASKS='2', SLURM_NODELIST='here')
    shared['PATH'] = f'{tmp_path}:{os.environ["PATH"]}'
    shared['CUDA_VISIBLE_DEVICES'] = ''  # two ranks cannot share one GPU
    command = [sys.executable, '-m', 'mmsar', 'detect', scene.parent, '--model=cfar', '--launcher=slurm', '-o']
    ranks = [
        subprocess.Popen(
            [*command, tmp_path / f'{rank}.csv'], env=os.environ | shared | dict(SLURM_PROCID=rank, SLURM_LOCALID=rank)
        )
        for rank in '01'
    ]
    assert [rank.wait(200) for rank in ranks] == [0, 0]
    assert places(tmp_path / '0.csv') == sorted(PLACES + PLACES[:2])
    assert not (tmp_path / '1.csv').exists()


def test_chips_and_scenes_in_one_folder_give_what_each_does_alone(pixels, tmp_path):
    images = {f'{index}.tif': np.roll(pixels, 9 * index, 1)[:, :380] for index in range(8)}
    images['3.tif'] = np.pad(pixels, ((0, 1900), (0, 1100)))
    for name, values in images.items():
        write(tmp_path / 'in' / name, values)
    outcome = apis.detect(tmp_path / 'in', tmp_path / 'a.csv', model='cfar')
    assert list(outcome.ships.items()) == [(name, ShipDetector('cfar')(tmp_path / 'in' / name)) for name in images]
    assert len(outcome.ships['3.tif']) == 3

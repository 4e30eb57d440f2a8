import numpy as np
import pytest
import shapely
from scipy import stats

from mmsar.errors import InputError
from mmsar.geometry import polygon_iou
from mmsar.simulation import CLASSES, simulate_scene, write_dataset
from mmsar.simulation.sensor import Axis, Scatterers, Sensor
from mmsar.simulation.terrain import gamma_texture, random_terrain

SENSOR = Sensor(Axis(128, 0.8), Axis(128, 0.7, centre=0.2))


def point(x, y, defocus=0.0):
    return SENSOR.spectrum(Scatterers(np.array([[x, y]]), np.array([10.0]), defocus))


def test_a_point_focuses_where_it_is_with_sidelobes_and_the_doppler_offset():
    image = SENSOR.focus(point(40.5, 70.5))
    assert np.unravel_index(np.abs(image).argmax(), image.shape) == (70, 40)
    assert abs(image[70, 40]) == pytest.approx(10, rel=1e-4)
    assert np.angle(image[71, 40] / image[70, 40]) == pytest.approx(2 * np.pi * 0.2, abs=0.03)
    assert -30 < 20 * np.log10(np.abs(image[70, 42:]).max() / 10) < -19


def test_motion_smears_in_azimuth_alone_and_keeps_the_energy():
    still, moving = (np.abs(SENSOR.focus(point(40.5, 70.5, defocus))) ** 2 for defocus in (0, 6))
    assert moving.max() < still.max() / 2
    np.testing.assert_allclose(moving.sum(0), still.sum(0), atol=1e-3)


def test_ghosts_are_weak_and_displaced_in_azimuth(rng):
    ghosts = np.abs(SENSOR.focus(SENSOR.ghosts(rng, point(40.5, 64.5))))
    row, column = np.unravel_index(ghosts.argmax(), ghosts.shape)
    assert abs(row - 64) > 25
    assert abs(column - 40) <= 2
    assert 0.05 < ghosts.max() < 2


def test_sea_texture_is_gamma_and_correlated(rng):
    texture = gamma_texture(rng, 512, shape=3, length=2)
    assert stats.kstest(texture.ravel(), stats.gamma(3, scale=1 / 3).cdf).statistic < 0.02
    assert np.corrcoef(texture[1:].ravel(), texture[:-1].ravel())[0, 1] > 0.7


def test_there_is_open_sea_and_coast_and_harbour(rng):
    kinds = {
        (terrain.land.mean() > 0.1, len(terrain.piers) > 0) for terrain in (random_terrain(rng, 160) for _ in range(40))
    }
    assert kinds == {(False, False), (True, False), (True, True)}


@pytest.fixture(scope='module')
def scenes():
    return [simulate_scene(np.random.default_rng(seed), 192) for seed in range(24)]


def on_ships(labels):
    y, x = np.indices((192, 192)) + 0.5
    return shapely.contains_xy(shapely.union_all(shapely.polygons(labels.polygons)), x, y)


def test_ships_are_whole_apart_and_bright(scenes):
    for image, labels in scenes:
        assert 0 <= labels.polygons.min() <= labels.polygons.max() <= 192
        assert not np.triu(polygon_iou(labels.polygons, labels.polygons), 1).any()
        assert np.abs(image[on_ships(labels)]).mean() > 2 * np.median(np.abs(image))
    assert {index for _, labels in scenes for index in labels.classes} == set(range(len(CLASSES)))


def test_phase_does_not_give_ships_away(scenes):
    """It is uniform on ships, and advances from row to row as it does around them."""
    phasors, differences = [], []
    for image, labels in scenes:
        ships, unit = on_ships(labels), image / np.abs(image)
        advance = unit * np.roll(unit, 1, 0).conj()
        phasors.append(unit[ships])
        differences.append(np.angle(advance[ships].mean() / advance[~ships].mean()))
    assert abs(np.concatenate(phasors).mean()) < 0.03
    assert abs(np.mean(differences)) < 0.05
    assert np.std(differences) < 0.15


def test_the_seed_decides_the_files(tmp_path):
    def files(name, seed):
        write_dataset(tmp_path / name, 3, 64, seed)
        return [path.read_bytes() for path in sorted((tmp_path / name).glob('*/*/*'))]

    assert files('a', 1) == files('b', 1) != files('c', 2)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / 'mine.txt').write_text('precious')
    with pytest.raises(InputError, match='not an empty folder'):
        write_dataset(tmp_path, 3, 64)
    assert [path.name for path in tmp_path.iterdir()] == ['mine.txt']

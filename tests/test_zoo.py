import json
import runpy
import subprocess
import sys
from pathlib import Path

import modelindex
import numpy as np
import pytest
from mim.commands.search import convert2df
from mmengine.infer import BaseInferencer
from scipy.spatial.distance import cdist

from mmsar import apis, simulation
from mmsar.datasets import converters as chips
from mmsar.datasets.converters.chip_pools import Pool, read_splits
from mmsar.datasets.converters.composed_scenes import plan_scenes, write_scene
from mmsar.engine.config import CONFIG_ROOT, shipped_configs
from mmsar.errors import InputError
from mmsar.evaluation.matching import ImageResult
from mmsar.evaluation.scoring import Evaluation
from mmsar.geometry import as_polygons
from mmsar.io.model_files import find_model, shipped_weights
from mmsar.structures import Detections, Labels

ROOT = Path(__file__).parents[1]
MIM = CONFIG_ROOT.parent
TOOL = runpy.run_path(str(ROOT / 'tools/zoo.py'))
SLC_FILES = ('s1_slc_chips/ships.npz', 's1_slc_chips/clutter.npz', 'land_chips.npz')
ROWS = {
    run['weights']: run
    for file in ROOT.glob('results/*.json')
    if file.stem != 'published'
    for run in json.loads(file.read_bytes())
    if 'weights' in run
}


@pytest.fixture(scope='module')
def chips_root(real_data, tmp_path_factory):
    root = tmp_path_factory.mktemp('chips')
    chips.write_dataset(real_data / 's1_slc_chips/ships.npz', root)
    return root


@pytest.fixture(scope='module')
def composed_root(real_data, tmp_path_factory):
    """The test split of `mmsar compose` alone."""
    root = tmp_path_factory.mktemp('composed')
    pool = Pool.of(read_splits(*(real_data / name for name in SLC_FILES))['test'])
    for split, name, condition in plan_scenes(1440):
        if split == 'test':
            write_scene(root / split, name, pool, condition, seed=0)
    return root


def test_the_docs_tables_and_the_metafiles_are_fresh():
    assert not list(TOOL['stale_files']()), 'run `python tools/zoo.py`'


def test_mmengine_finds_each_shipped_file_by_its_name_with_the_config_that_trained_it():
    with_weights = [model for model in BaseInferencer._get_models_from_metafile(str(MIM)) if 'Weights' in model]
    assert len(with_weights) == len(shipped_weights())
    for name in shipped_weights():
        (model,) = (model for model in with_weights if name in [model['Name'], *model.get('Alias', [])])
        assert model['Weights'] == f'mmsar://{name}'
        assert (MIM / model['Config']).samefile(shipped_configs()[ROWS[name]['config']])


def test_mim_reads_every_config_with_its_results():
    index = modelindex.load(str(MIM / 'model-index.yml'))
    models = convert2df(index)
    assert sorted(models.index) == sorted(shipped_configs())
    row = ROWS['default']
    assert models.loc[row['config'], 'weight'] == 'mmsar://default'
    assert models.loc[row['config'], 'ssdd-obb/box_ap'] == pytest.approx(100 * row['metrics']['AP'], abs=0.051)
    assert all((MIM / collection.readme).is_file() for collection in index.collections)


def test_weights_that_share_a_configs_name_were_trained_by_it():
    for name in shipped_weights().keys() & shipped_configs().keys():
        assert ROWS[name]['config'] == name


def test_weights_named_without_their_recipe_are_found_with_a_notice():
    script = (
        "from mmsar.io.model_files import find_model as find; print(*(find('st-yolov8-n_ssdd').stem for _ in '12'))"
    )
    done = subprocess.run([sys.executable, '-c', script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ['st-yolov8-n-zoo_ssdd'] * 2
    assert done.stderr.count('Using the weights st-yolov8-n-zoo_ssdd') == 1
    with pytest.raises(InputError, match='shipped models'):
        find_model('st-yolov8-n_ssdv0')


def test_recording_replaces_the_same_run_and_keeps_the_others(tmp_path):
    file = tmp_path / 'table.json'
    first, other, again, reseeded = (
        dict(config=config, seed=seed, epochs=epochs)
        for config, seed, epochs in (('a', 0, 1), ('b', 0, 1), ('a', 0, 2), ('a', 1, 2))
    )
    TOOL['record'](file, [first, other])
    TOOL['record'](file, [reseeded, again])
    assert json.loads(file.read_bytes()) == [again, other, reseeded]


def test_testing_shipped_weights_again_keeps_their_training_and_drops_a_stale_gain(tmp_path):
    file = tmp_path / 'table.json'
    training = dict(config='a', hardware='a core', seed=3, epochs=9, weights='w')
    TOOL['record'](file, [dict(training, gain='+1.0', metrics=dict(AP=0.5))])
    TOOL['record'](file, [dict(config='a', weights='w', metrics=dict(AP=0.5))])
    assert json.loads(file.read_bytes()) == [dict(training, gain='+1.0', metrics=dict(AP=0.5))]
    TOOL['record'](file, [dict(config='a', weights='w', metrics=dict(AP=0.6))])
    assert json.loads(file.read_bytes()) == [dict(training, metrics=dict(AP=0.6))]


@pytest.mark.parametrize('order', [1, -1])
def test_a_cell_is_empty_unless_every_seed_has_its_figure(order):
    validated = dict(seed=0, threshold='0.50', metrics={'AP': 0.6, 'chosen/f1': 0.9})
    runs = [validated, dict(seed=1, metrics=dict(AP=0.62))][::order]
    cells = [TOOL['_cell'](runs, runs, key) for key in ('AP', 'chosen/f1', 'threshold')]
    assert cells == ['61.0 ± 1.4', '', '']


@pytest.mark.parametrize(('seeds', 'gain'), [((0, 1, 7), '+2.0 [-10.7, 14.7]'), ((0, 6, 7), '')])
def test_a_gain_pairs_the_seeds_that_both_rows_have(seeds, gain):
    reference = [dict(seed=seed, metrics=dict(AP=0.5)) for seed in (0, 1, 2)]
    runs = [dict(seed=seed, metrics=dict(AP=ap)) for seed, ap in zip(seeds, (0.51, 0.53, 0.9), strict=True)]
    assert TOOL['_cell'](runs, reference, '+AP') == gain


@pytest.mark.parametrize(('scores', 'threshold'), [([0.9, 0.78, 0.62, 0.3], 0.7), ([0.999, 0.985, 0.975, 0.965], 0.98)])
def test_the_chosen_threshold_parts_ships_from_false_alarms(scores, threshold):
    squares = as_polygons(np.array([[x, 0, x + 10, 10] for x in (0.0, 20, 40, 60)]))
    labels = Labels(squares[:2], np.zeros(2, int), np.full(2, 100.0), np.zeros(2, bool))
    found = Detections(polygons=squares, scores=np.array(scores), classes=np.zeros(4, int))
    assert TOOL['best_threshold'](Evaluation([ImageResult(Path('a.png'), labels, found, ())], ['ship'])) == threshold


def test_all_shipped_weights_have_a_row_and_fit_in_45_mb():
    assert shipped_weights().keys() == ROWS.keys()
    assert sum(path.stat().st_size for path in shipped_weights().values()) < 45e6


@pytest.mark.parametrize('name', ROWS)
def test_shipped_weights_reproduce_their_row(name, request, tmp_path):
    roots = {'cv-yolo-n_slc': 'chips_root', 'looks-n_slc': 'composed_root'}
    root = request.getfixturevalue(roots.get(name, 'ssdd_root'))
    metrics = apis.test(ROWS[name]['config'], name, root, tmp_path).metrics
    for key in ('AP', 'AP50', 'f1'):
        assert metrics[key] == pytest.approx(ROWS[name]['metrics'][key], abs=0.002)


@pytest.mark.parametrize('name', ROWS)
def test_the_fast_precision_keeps_places_far_from_the_origin(name):
    """bfloat16 itself has steps of 4 pixels there."""
    image = np.tile(simulation.simulate_scene(np.random.default_rng(1), 256)[0], (4, 4))
    exact, fast = (
        np.array([(ship.x, ship.y) for ship in apis.ShipDetector(name, score_thr, float32=float32)(image)])
        for score_thr, float32 in ((0.4, True), (0.3, False))
    )
    assert exact.max() > 768
    assert np.percentile(cdist(exact, fast).min(1), 80) < 0.25


def test_the_default_model_finds_real_ships_of_another_sensor(real_data):
    detector = apis.ShipDetector()
    ships, clutter = (np.load(real_data / f's1_slc_chips/{name}.npz') for name in ('ships', 'clutter'))
    water = clutter['label'] == 'water'
    on_ships, on_water, on_land = (
        np.mean([bool(detector(chip)) for chip in iq @ [1, 1j]])
        for iq in (ships['iq'], clutter['iq'][water], clutter['iq'][~water])
    )
    assert on_ships >= 0.9
    assert on_water < 0.02
    assert on_land < 0.1


def test_looks_finds_unseen_ships_but_not_land_whatever_the_absolute_phase(real_data):
    chips = read_splits(*(real_data / name for name in SLC_FILES))['test']
    detector = apis.ShipDetector('looks-n_slc', float32=True)
    on_ships, turned, on_land = (
        np.array([max((ship.score for ship in detector(chip)), default=0) for chip in each])
        for each in (chips.ships, chips.ships * np.exp(1j), chips.land)
    )
    assert np.mean(on_ships > 0) >= 0.95
    assert np.mean(on_land > 0) < 0.03
    assert np.abs(turned - on_ships).max() < 0.002

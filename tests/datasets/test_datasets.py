import shutil
from pathlib import Path

import numpy as np
import pytest

from mmsar import simulation
from mmsar.datasets import FolderDataset, SSDDDataset
from mmsar.errors import InputError
from mmsar.geometry import from_rotated, polygon_iou
from mmsar.registry import DATASETS


def infos(dataset):
    return [dataset.get_data_info(index) for index in range(len(dataset))]


def contents(dataset):
    return {Path(info['img_path']).read_bytes() for info in infos(dataset)}


@pytest.mark.parametrize('box_type', ['hbox', 'rbox'])
def test_ssdd_splits_are_whole_and_share_no_image(ssdd_root, box_type):
    train, val, test = (
        SSDDDataset(data_root=ssdd_root, split=split, box_type=box_type) for split in ('train', 'val', 'test')
    )
    assert (len(train), len(val), len(test)) == (825, 91, 232)
    assert not contents(train) & contents(val)
    assert not (contents(train) | contents(val)) & contents(test)
    ships = {
        name: sum(len(info['labels'].classes) for info in infos(test) if info['subsets'] == (name,))
        for name in ('inshore', 'offshore')
    }
    assert ships == dict(inshore=172, offshore=374)
    leaky = SSDDDataset(data_root=ssdd_root, split='train', box_type=box_type, keep_leaked=True)
    assert (len(leaky), len(contents(leaky) & contents(test))) == (837, 10)


def test_ssdd_from_the_wrong_folder(tmp_path):
    with pytest.raises(InputError, match='holds BBox_SSDD and RBox_SSDD'):
        SSDDDataset(data_root=tmp_path, split='train')


def folder(root, split, **kwargs):
    return FolderDataset(data_root=root, split=split, metainfo=dict(classes=simulation.CLASSES), **kwargs)


def rearranged(sim_root, root, layout):
    for file in sim_root.glob('*/*/*'):
        target = root / layout.format(
            split=file.parts[-3],
            kind=file.parts[-2],
            stem=file.stem,
            suffix='.TIFF' if file.suffix == '.tif' else '.txt',
        )
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
    return root


@pytest.mark.parametrize('layout', ['{kind}/{split}/{stem}{suffix}', 'set/{split}/{stem} 船.v2{suffix}'])
def test_folder_names_do_not_matter(sim_root, tmp_path, layout):
    root = rearranged(sim_root, tmp_path, layout)
    (root / 'README.txt').write_text('notes')
    assert contents(folder(root, 'test')) == contents(folder(sim_root, 'test'))
    assert contents(folder(root, 'train')) | contents(folder(root, 'val')) == contents(
        folder(sim_root, 'train')
    ) | contents(folder(sim_root, 'val'))


def test_folder_without_splits_is_cut_four_to_one(sim_root, tmp_path):
    root = rearranged(sim_root, tmp_path, '{kind}/{stem}{suffix}')
    splits = [contents(folder(root, split)) for split in ('train', 'val', 'test')]
    assert [len(split) for split in splits] == [11, 1, 3]
    assert len(set.union(*splits)) == 15


@pytest.mark.parametrize(
    ('suffix', 'message'),
    [('.txt', 'sim_00002.TIFF has no label file'), ('.TIFF', 'sim_00002.txt has no image')],
)
def test_a_file_without_its_partner_is_named(sim_root, tmp_path, suffix, message):
    root = rearranged(sim_root, tmp_path, '{split}/{stem}{suffix}')
    (root / 'test' / f'sim_00002{suffix}').unlink()
    with pytest.raises(InputError, match=message):
        folder(root, 'test')


def test_empty_and_missing_folders(tmp_path):
    with pytest.raises(InputError, match='no images'):
        folder(tmp_path, 'train')
    with pytest.raises(InputError, match='--data-root'):
        folder(tmp_path / 'nothing', 'train')


def test_a_whole_pipeline_gives_the_files_boxes(sim_root):
    pipeline = [dict(type=f'mmsar.{name}') for name in ('LoadSAR', 'CMosaic', 'PackSARInputs')]
    dataset = folder(sim_root, 'test', pipeline=pipeline, adjust=dict(CMosaic=None))
    packed, labels = dataset[0], dataset.get_data_info(0)['labels']
    assert packed['inputs'].shape == (2, 96, 96)
    boxes = packed['data_samples'].gt_instances.bboxes.numpy()
    np.testing.assert_allclose(polygon_iou(from_rotated(boxes), labels.polygons).diagonal(), 1, atol=0.01)
    with pytest.raises(InputError, match="'adjust' names Mosaic"):
        folder(sim_root, 'test', pipeline=pipeline, adjust=dict(Mosaic=None))


def test_the_embedded_set_is_simulated_on_first_use(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(simulation.write_dataset, '__defaults__', (5, 64, 0))
    assert len(DATASETS.build(dict(type='SimulatedSLCDataset', split='test'))) == 1


def test_an_image_may_be_called_test(sim_root, tmp_path):
    root = rearranged(sim_root, tmp_path, '{split}/{stem}{suffix}')
    for suffix in ('.TIFF', '.txt'):
        (root / f'test/sim_00002{suffix}').rename(root / f'test/test{suffix}')
    assert len(folder(root, 'test')) == 3


def test_cluttered_images_are_repeated_and_ships_are_not_clutter(tmp_path, rng):
    (tmp_path / 'train').mkdir()
    (tmp_path / 'val').mkdir()
    (tmp_path / 'test').mkdir()
    for name in ('train/sea', 'train/ship', 'train/coast', 'train/rough', 'val/a', 'test/b'):
        image = rng.rayleigh(9 if name.endswith('rough') else 1, (96, 96))
        image[20:50, 20:50] *= dict(ship=30, coast=4).get(name[6:], 1)
        np.save(tmp_path / f'{name}.npy', image)
        (tmp_path / f'{name}.txt').write_text('20 20 50 20 50 50 20 50 ship' * name.endswith('ship'))
    dataset = FolderDataset(data_root=tmp_path, split='train', clutter_repeats=3, metainfo=dict(classes=['ship']))
    names = [Path(dataset.get_data_info(index)['img_path']).stem for index in range(len(dataset))]
    assert sorted(names) == ['coast', 'coast', 'coast', 'rough', 'sea', 'ship']


def test_merged_classes_count_as_one(sim_root):
    merged = FolderDataset(
        data_root=sim_root, split='train', metainfo=dict(classes=['ship']), merged_classes=simulation.CLASSES
    )
    apart, one = (
        np.concatenate([info['labels'].classes for info in infos(each)]) for each in (folder(sim_root, 'train'), merged)
    )
    assert apart.any()
    assert one.tolist() == [0] * len(apart)

import multiprocessing

import numpy as np
import pytest
import torch
from mmengine.dataset import DefaultSampler
from mmengine.hooks import Hook
from mmengine.model import BaseModel
from mmengine.runner import Runner
from torch.utils.data import DataLoader

from mmsar.apis.training import running
from mmsar.engine.config import load_config
from mmsar.engine.validation_loop import _KeepingLoader

SPLITS = ('train', 'val', 'test')


class Draws:
    """Each item is its index, a random number, and a setting that a hook can change."""

    setting = 0

    def __len__(self):
        return 7

    def __getitem__(self, index):
        return dict(inputs=torch.tensor([index, np.random.rand(), self.setting]))


class Model(BaseModel):
    def __init__(self):
        super().__init__()
        self.weight, self.seen = torch.nn.Parameter(torch.ones(())), []

    def forward(self, inputs, mode):
        self.seen += inputs.tolist()
        return dict(loss=self.weight * 1)


class Switch(Hook):
    """Changes the data set as MMDetection's ``YOLOXModeSwitchHook`` does."""

    def before_train_epoch(self, runner):
        if runner.epoch == 2:
            runner.train_dataloader.dataset.setting = 1
            runner.train_dataloader._iterator = None


def seen(folder, workers, loop='mmsar.PrefetchingTrainLoop', **options):
    data = Draws()
    runner = Runner(
        Model(),
        folder,
        train_dataloader=DataLoader(
            data, 3, sampler=DefaultSampler(data, seed=1), num_workers=workers, persistent_workers=True
        ),
        train_cfg=dict(type=loop, max_epochs=3),
        optim_wrapper=dict(optimizer=dict(type='SGD', lr=0.1)),
        custom_hooks=[Switch()],
        randomness=dict(seed=0),
        experiment_name=f'{folder.parent.name} {folder.name}',
        log_level='ERROR',
        **options,
    )
    return np.array(runner.train().seen)


def test_prefetched_epochs_have_mmengines_order_and_depend_on_neither_workers_nor_resuming(tmp_path):
    whole = seen(tmp_path / 'whole', workers=1)
    plain = seen(tmp_path / 'plain', workers=1, loop='EpochBasedTrainLoop')
    np.testing.assert_array_equal(whole[:, [0, 2]], plain[:, [0, 2]])
    assert whole[:, 2].tolist() == [0] * 14 + [1] * 7
    assert len(set(whole[:, 1])) == 21
    resumed = seen(tmp_path / 'resumed', workers=2, resume=True, load_from=str(tmp_path / 'whole/epoch_1.pth'))
    np.testing.assert_array_equal(resumed, whole[7:])


def test_only_a_small_validation_set_is_kept():
    def passes(most_bytes):
        loader = _KeepingLoader(DataLoader(Draws()), most_bytes)
        return [torch.cat([batch['inputs'] for batch in loader]) for _ in range(2)]

    assert torch.equal(*passes(7 * 12))
    assert not torch.equal(*passes(7 * 12 - 1))


@pytest.mark.parametrize(
    'schedule', [dict(type='EpochBasedTrainLoop', max_epochs=1), dict(type='IterBasedTrainLoop', max_iters=2)]
)
def test_no_worker_outlives_its_run(schedule, tiny_run, sim_root, tmp_path):
    options = {f'{split}_dataloader.{key}': 1 for split in SPLITS for key in ('num_workers', 'persistent_workers')}
    cfg = load_config(tiny_run / 'tiny.py', sim_root, options)
    cfg.train_cfg, cfg.custom_hooks = schedule, []
    others = set(multiprocessing.active_children())
    with running(cfg, tmp_path) as runner:
        for split in SPLITS:
            iter(getattr(runner, f'{split}_dataloader'))
        assert len(set(multiprocessing.active_children()) - others) == 3
    assert set(multiprocessing.active_children()) <= others

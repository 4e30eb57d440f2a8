import pickle
from multiprocessing.reduction import ForkingPickler

import pytest
import torch
from mmdet.structures import DetDataSample
from torch.utils.data import DataLoader

from mmsar.engine.shared_buffers import SharedBuffers
from mmsar.engine.training_loop import _RunningLoader
from mmsar.models import stack_collate


class GrowingImages:
    def __len__(self):
        return 23

    def __getitem__(self, index):
        return dict(inputs=torch.rand(2, 4 + index // 8, 5 + index % 3), data_samples=DetDataSample())


@pytest.mark.filterwarnings('ignore:.*pin_memory')
def test_batches_that_are_kept_equal_those_of_torchs_own_route():
    def batches(pin_memory):
        options = dict(num_workers=2, persistent_workers=True, multiprocessing_context='fork', pin_memory=pin_memory)
        loader = _RunningLoader(DataLoader(GrowingImages(), 2, collate_fn=stack_collate, **options))
        return [batch['inputs'] for epoch in range(2) for batch in loader.next_epoch(range(epoch, 2), [0])]

    ours, theirs = batches(True), batches(False)
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0, check_stride=True)
    assert {(batch.is_shared(), batch.is_pinned()) for batch in ours} == {(False, torch.cuda.is_available())}


def test_a_buffer_is_filled_again_only_after_it_has_been_read():
    buffers, images = SharedBuffers(pin_memory=False), torch.rand(3, 2, 1, 4, 4)

    def send(batch):
        return ForkingPickler.dumps(buffers.stack(batch))

    first, second = send(images[0]), send(images[1])
    received = [pickle.loads(first)]
    third = send(images[2])
    received += [pickle.loads(second), pickle.loads(third)]
    assert torch.equal(torch.stack(received), images)
    assert len(buffers._own) == 2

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


@pytest.mark.parametrize('keep', [lambda images: images, torch.clone])
def test_batches_equal_those_of_torchs_own_route(keep):
    def batches(collate):
        options = dict(num_workers=2, persistent_workers=True, multiprocessing_context='fork')
        loader = DataLoader(GrowingImages(), 2, collate_fn=collate, pin_memory=torch.cuda.is_available(), **options)
        loader = _RunningLoader(loader)
        return [keep(batch['inputs']) for epoch in range(2) for batch in loader.next_epoch(range(epoch, 2), [0])]

    ours, theirs = batches(stack_collate), batches(lambda items: stack_collate(items))
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0, check_stride=True)


def test_a_buffer_is_filled_again_only_when_no_view_of_its_batch_is_left():
    buffers, images = SharedBuffers(), torch.rand(3, 2, 1, 4, 4)

    def send(batch):
        return pickle.loads(ForkingPickler.dumps(buffers.stack(batch)))

    view = send(images[0])[1].detach()
    freed_place = send(images[1]).data_ptr()
    last = send(images[2])
    assert last.data_ptr() == freed_place
    assert torch.equal(view, images[0, 1])
    assert torch.equal(last, images[2])

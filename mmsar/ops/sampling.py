"""Operators that read a feature map between its cells. Names and arguments are those of mmcv."""

import functools
from typing import Any

import torch
import torchvision.ops
from torch import Tensor
from torch.nn import functional
from torch.nn.modules.utils import _pair


def _sum_of_samples(features: Tensor, images: Tensor, x: Tensor, y: Tensor, clamp: bool) -> Tensor:
    """Bilinear samples of B x C x H x W features at ... x S points, summed over S, as ... x C.

    Outside the map is zero; with ``clamp``, the edge's value holds for one cell more. The features are a table with a
    row for each cell, so a sample is a weighted sum of four rows, for which torch has a fast kernel and its gradient.
    """
    _, channels, height, width = features.shape
    dtype = torch.promote_types(features.dtype, torch.float32)

    def neighbours(position: Tensor, size: int) -> tuple[Tensor, Tensor]:
        position = position.to(dtype)
        near = (position >= -1) & (position <= size)
        position = position.clamp(0, size - 1) if clamp else position
        below = position.detach().floor()
        cells = torch.stack([below, below + 1], -1)
        weights = torch.stack([below + 1 - position, position - below], -1)
        return cells.long().clamp(0, size - 1), weights * (near[..., None] & (cells >= 0) & (cells < size))

    (columns, across), (rows, down) = neighbours(x, width), neighbours(y, height)
    cells = (images[..., None, None] * height + rows[..., :, None]) * width + columns[..., None, :]
    weights = down[..., :, None] * across[..., None, :]
    table, bag = features.permute(0, 2, 3, 1).reshape(-1, channels).to(dtype).contiguous(), 4 * x.shape[-1]
    sums = functional.embedding_bag(
        cells.reshape(-1, bag), table, mode='sum', per_sample_weights=weights.reshape(-1, bag)
    )
    return sums.view(*x.shape[:-1], channels).to(features.dtype)


def roi_align(
    features: Tensor,
    rois: Tensor,
    output_size: int | tuple[int, int],
    spatial_scale: float = 1.0,
    sampling_ratio: int = 0,
    pool_mode: str = 'avg',
    aligned: bool = True,
) -> Tensor:
    """Pool upright regions to one size.

    Args:
        features: B x C x H x W.
        rois: R x 5: an image's index, then a box in pixels.
        output_size: The rows and columns of each result.
        spatial_scale: The cells of ``features`` to a pixel.
        sampling_ratio: The samples along each side of a bin. With 0 there is about one a cell.
        pool_mode: Only ``'avg'``.
        aligned: Whether a cell's value lies at its centre, and not at its corner.

    Returns:
        R x C x rows x columns.
    """
    if pool_mode != 'avg':
        raise NotImplementedError(f"RoIAlign with pool_mode='{pool_mode}' needs a compiled build of mmcv.")
    return torchvision.ops.roi_align(features, rois, output_size, spatial_scale, sampling_ratio, aligned)


def roi_align_rotated(
    features: Tensor,
    rois: Tensor,
    output_size: int | tuple[int, int],
    spatial_scale: float,
    sampling_ratio: int = 0,
    aligned: bool = True,
    clockwise: bool = False,
) -> Tensor:
    """Pool rotated regions to one size.

    Args:
        features: B x C x H x W.
        rois: R x 6: an image's index, then a rotated box in pixels.
        output_size: The rows and columns of each result.
        spatial_scale: The cells of ``features`` to a pixel.
        sampling_ratio: The samples along each side of a bin. With 0 there is about one a cell.
        aligned: Whether a cell's value lies at its centre, and not at its corner.
        clockwise: Whether a positive angle turns clockwise on the screen.

    Returns:
        R x C x rows x columns.
    """
    rows, columns = _pair(output_size)
    rois = rois.detach()
    centres = rois[:, 1:3] * spatial_scale - (0.5 if aligned else 0)
    sides = (rois[:, 3:5] * spatial_scale).clamp(min=0 if aligned else 1)
    angles = rois[:, 5] if clockwise else -rois[:, 5]
    regions = torch.column_stack([rois[:, 0], centres, sides, angles])

    def places(bins: int, samples: int) -> Tensor:
        steps = torch.arange(bins * samples, dtype=rois.dtype, device=rois.device).view(bins, samples)
        return (steps + 0.5) / (bins * samples) - 0.5

    def pool(regions: Tensor, across: int, down: int) -> Tensor:
        image, cx, cy, w, h, angle = regions.T[..., None, None, None]
        u, v = torch.broadcast_tensors(places(columns, across)[None, :, None], places(rows, down)[:, None, :, None])
        u, v = u.flatten(2) * w, v.flatten(2) * h  # regions x rows x columns x samples
        cos, sin = angle.cos(), angle.sin()
        x, y = cx + u * cos - v * sin, cy + u * sin + v * cos
        return _sum_of_samples(features, image.long(), x, y, clamp=True) / (across * down)

    if sampling_ratio > 0 and len(rois):
        pooled = pool(regions, sampling_ratio, sampling_ratio)
    else:  # about one sample a cell, so regions go in groups of one size
        counts = (sides / sides.new_tensor([columns, rows])).ceil().clamp(min=1)
        pooled = features.new_zeros(len(rois), rows, columns, features.shape[1])
        for across, down in counts.unique(dim=0).long().tolist():
            group = (counts == counts.new_tensor([across, down])).all(1)
            pooled[group] = pool(regions[group], across, down)
    return pooled.permute(0, 3, 1, 2).contiguous()


def rotated_feature_align(
    features: Tensor, best_rbboxes: Tensor, spatial_scale: float = 1 / 8, points: int = 1
) -> Tensor:
    """R3Det's refinement: adds to each cell the features at its box's centre, and with ``points=5`` at its corners.

    Args:
        features: B x C x H x W.
        best_rbboxes: B x H x W x 5. As in mmcv, a box's first number is taken as the row and its second as the column.
        spatial_scale: The cells of ``features`` to a pixel.
        points: 1 or 5.

    Returns:
        B x C x H x W.
    """
    batch, _, height, width = features.shape
    dtype = torch.promote_types(features.dtype, torch.float32)
    y, x, w, h, angle = best_rbboxes.detach().to(dtype).reshape(batch, height, width, 5, 1).unbind(3)
    if points > 1:
        u = w * w.new_tensor([0, 0.5, -0.5, -0.5, 0.5][:points])
        v = h * h.new_tensor([0, 0.5, 0.5, -0.5, -0.5][:points])
        x, y = x + u * angle.cos() - v * angle.sin(), y + u * angle.sin() + v * angle.cos()
    x, y = x.flatten(2) * spatial_scale, y.flatten(2) * spatial_scale  # B x H x (W * points)
    near = (x >= -1) & (x <= width) & (y >= -1) & (y <= height)
    grid = torch.stack([(2 * x + 1) / width, (2 * y + 1) / height], -1) - 1
    samples = functional.grid_sample(features.to(dtype), grid, padding_mode='border', align_corners=False)
    return features + (samples * near[:, None]).unflatten(3, (width, points)).sum(4).to(features.dtype)


def deform_conv2d(
    features: Tensor,
    offset: Tensor,
    weight: Tensor,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
    deform_groups: int = 1,
    bias: bool = False,
    im2col_step: int = 32,
) -> Tensor:
    """Convolve with taps that each cell moves by offsets of its own.

    Args:
        features: B x C x H x W.
        offset: B x (deform_groups * taps * 2) x rows x columns, with (dy, dx) for each tap.
        weight: The kernel, as in ``conv2d``.
        stride: As in ``conv2d``.
        padding: As in ``conv2d``.
        dilation: As in ``conv2d``.
        groups: As in ``conv2d``.
        deform_groups: The groups of channels that have offsets of their own.
        bias: Unused, as in mmcv.
        im2col_step: Unused. It sizes a buffer of mmcv's kernel.

    Returns:
        B x output channels x rows x columns.
    """
    if groups > 1 or deform_groups > 1:
        if features.is_cuda and torch.cuda.is_current_stream_capturing():
            raise RuntimeError("torchvision's deformable convolution may run outside the stream that is recorded")
        return torchvision.ops.deform_conv2d(features, offset, weight, None, stride, padding, dilation)
    # torchvision's kernels sample one channel at a time; on a CPU, in one thread.
    arange = functools.partial(torch.arange, device=features.device)
    batch, _, height, width = offset.shape
    dy, dx = offset.permute(0, 2, 3, 1).reshape(batch, height, width, *weight.shape[2:], 2).unbind(-1)

    def taps(axis: int, outputs: int) -> Tensor:
        starts = arange(outputs) * _pair(stride)[axis] - _pair(padding)[axis]
        return (starts[:, None] + arange(weight.shape[2 + axis]) * _pair(dilation)[axis]).float()

    x, y = dx + taps(1, width)[None, :, None, :], dy + taps(0, height)[:, None, :, None]
    images = arange(batch).view(-1, 1, 1, 1, 1, 1)
    patches = _sum_of_samples(features, images, x[..., None], y[..., None], clamp=False).flatten(3)
    return functional.conv2d(patches.permute(0, 3, 1, 2), weight.permute(0, 2, 3, 1).reshape(len(weight), -1, 1, 1))


def carafe(features: Tensor, masks: Tensor, kernel_size: int, group_size: int, scale_factor: int) -> Tensor:
    """Upsample: each output is a sum over its source cell's neighbourhood, weighted by its own mask.

    Args:
        features: B x C x H x W.
        masks: B x (group_size * kernel_size ** 2) x (H * scale_factor) x (W * scale_factor).
        kernel_size: The side of a neighbourhood.
        group_size: The number of groups of channels that have masks of their own.
        scale_factor: The outputs along each side of a source cell.

    Returns:
        B x C x (H * scale_factor) x (W * scale_factor).
    """
    batch, channels, height, width = features.shape
    reach, step = kernel_size // 2, scale_factor
    padded = functional.pad(features, [reach] * 4).permute(0, 2, 3, 1)
    windows = padded.unfold(1, kernel_size, 1).unfold(2, kernel_size, 1)
    windows = windows.reshape(batch, height, width, group_size, channels // group_size, kernel_size**2)
    masks = masks.reshape(batch, group_size, kernel_size**2, height, step, width, step)
    return (
        torch.einsum('bhwgck,bgkhiwj->bhiwjgc', windows, masks)
        .reshape(batch, height * step, width * step, channels)
        .permute(0, 3, 1, 2)
    )

"""Task-aligned assignment (Feng et al., TOOD, ICCV 2021), for a whole batch at once."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from mmsar.registry import TASK_UTILS

from .coders import UprightCoder


@dataclass
class Positives:
    """P cells that are to predict a ship."""

    cells: Tensor  # index within the ship's image
    ships: Tensor  # index into the batch's ships
    quality: Tensor  # the score to predict, from 0 to 1


@TASK_UTILS.register_module()
class TaskAlignedAssigner:
    """Gives each ship the ``topk`` cells inside it that rank highest by score^alpha * overlap^beta.

    A ship that holds fewer than ``min_cells`` centres, as a thin one may, also gets the nearest ones outside.
    """

    def __init__(self, topk: int = 10, alpha: float = 0.5, beta: float = 6.0, min_cells: int = 3) -> None:
        self.topk, self.alpha, self.beta, self.min_cells = topk, alpha, beta, min_cells

    def _candidates(self, coder: UprightCoder, points: Tensor, boxes: Tensor) -> tuple[Tensor, Tensor]:
        centres, radii = coder.circles(boxes)
        margin = 6 * points[0, 0]  # three of the finest cells, within which a thin ship finds its nearest
        ships, cells = (torch.cdist(centres, points) < radii[:, None] + margin).nonzero(as_tuple=True)
        depth = coder.encode(points[cells], boxes[ships]).amin(-1)
        chosen = (depth > 0) | (_rank_within(ships, depth) < self.min_cells)
        return ships[chosen], cells[chosen]

    @torch.no_grad()
    def assign(
        self,
        coder: UprightCoder,
        points: Tensor,
        boxes: Tensor,
        images: Tensor,
        predict: Callable[[Tensor, Tensor], tuple[Tensor, Tensor]],
    ) -> Positives:
        """Chooses the positives.

        Args:
            points: The centres of one image's cells.
            boxes: The ships of all images.
            images: Which image each ship is in.
            predict: From (ships, cells) to those cells' boxes, and their scores for those ships' classes.
                Only candidates are ever decoded.
        """
        ships, cells = self._candidates(coder, points, boxes)
        predicted, scores = predict(ships, cells)
        overlap = coder.overlap(predicted, boxes[ships]).clamp(min=1e-3)
        alignment = scores.clamp(min=1e-9) ** self.alpha * overlap**self.beta

        keep = _rank_within(ships, alignment) < self.topk
        ships, cells, overlap, alignment = ships[keep], cells[keep], overlap[keep], alignment[keep]
        # A cell that two ships want goes to the one that it fits better.
        keep = _rank_within(images[ships] * len(points) + cells, overlap) == 0
        ships, cells, overlap, alignment = ships[keep], cells[keep], overlap[keep], alignment[keep]

        def best_of_ship(values: Tensor) -> Tensor:
            return values.new_zeros(len(boxes)).scatter_reduce(0, ships, values, 'amax')[ships]

        return Positives(cells, ships, alignment / best_of_ship(alignment) * best_of_ship(overlap))


def _rank_within(groups: Tensor, values: Tensor) -> Tensor:
    """Each value's place in its group, the largest being 0."""
    order = values.argsort(descending=True, stable=True)
    ordered_groups, by_group = groups[order].sort(stable=True)
    places = torch.arange(len(groups), device=groups.device) - torch.searchsorted(ordered_groups, ordered_groups)
    return torch.empty_like(places).scatter_(0, order[by_group], places)

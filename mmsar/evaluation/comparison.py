"""Several tests of one split, side by side."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mmsar.errors import InputError
from mmsar.visualization import plot_pr_curves, side_by_side

from .report import Report

RESAMPLES = 1000
_SHOWN_IMAGES = 4
_METRICS = {'P': 'precision', 'R': 'recall', 'F1': 'f1', 'AP50': 'AP50', 'AP50:95': 'AP'}
_COSTS = {  # the key in a report's cost, the unit, and the decimals
    'Params (M)': ('parameters', 1e6, 2),
    'GFLOPs': ('flops', 1e9, 1),
    'Size (MB)': ('bytes', 1e6, 1),
    'Images/s': ('images_per_second', 1, 1),
    'Epochs': ('epochs', 1, 0),
    'Training (min)': ('training_seconds', 60, 1),
}


def _differences(first: Report, other: Report) -> str | None:
    a, b = first.evaluation, other.evaluation
    if [each.name for each in a.results] != [each.name for each in b.results]:
        return 'they were tested on different images'
    if first.setting.box_type != other.setting.box_type:
        return 'one was scored on upright boxes and the other on oriented ones'
    columns = ((vars(x.labels).values(), vars(y.labels).values()) for x, y in zip(a.results, b.results, strict=True))
    if a.classes != b.classes or not all(all(map(np.array_equal, *pair)) for pair in columns):
        return 'their labels differ'
    for name in ('score_thr', 'max_dets'):
        if getattr(a.protocol, name) != getattr(b.protocol, name):
            return f'their protocols differ: {name} is {getattr(a.protocol, name)} and {getattr(b.protocol, name)}'
    return None


class Comparison:
    """The first report is the reference of the paired differences."""

    def __init__(self, reports: Sequence[Report]) -> None:
        for other in reports[1:]:
            if reason := _differences(reports[0], other):
                raise InputError(f'{reports[0].folder} and {other.folder} cannot be compared: {reason}.')
        self.reports = reports
        names = [report.setting.name for report in reports]
        self.names = [
            name if names.count(name) == 1 else f'{name} ({report.folder})'
            for name, report in zip(names, reports, strict=True)
        ]

    def _resampled(self) -> np.ndarray:
        """reports x resamples of AP. All are scored on the same draws of images, which is what pairs them."""
        rng, images = np.random.default_rng(0), len(self.reports[0].evaluation.results)
        batches = (
            rng.multinomial(images, np.full(images, 1 / images), 100).T.astype(float, order='C')
            for _ in range(RESAMPLES // 100)
        )
        return np.hstack(
            [[report.evaluation.tally.resampled_ap(counts) for report in self.reports] for counts in batches]
        )

    def rows(self) -> list[dict[str, str]]:
        """The table, in percent. An empty cell was not measured."""
        first, resampled = self.reports[0], self._resampled()
        subsets = sorted({name for result in first.evaluation.results for name in result.subsets})
        extras = sorted({name for report in self.reports for name in report.evaluation.protocol.also})

        def percent(report: Report, key: str) -> str:
            return f'{100 * report.metrics[key]:.1f}' if key in report.metrics else ''

        def interval(values: np.ndarray) -> str:
            return '[{:.1f}, {:.1f}]'.format(*100 * np.nanpercentile(values, (2.5, 97.5)))

        rows = []
        for index, (name, report) in enumerate(zip(self.names, self.reports, strict=True)):
            row = {'Model': name} | {heading: percent(report, key) for heading, key in _METRICS.items()}
            row['95% interval'] = interval(resampled[index])
            row['Difference'] = f'{100 * (report.metrics["AP"] - first.metrics["AP"]):+.1f}' if index else ''
            row['Its 95% interval'] = interval(resampled[index] - resampled[0]) if index else ''
            for group in subsets + extras:
                row |= {
                    f'{heading} {group}': percent(report, f'{group}/{_METRICS[heading]}')
                    for heading in ('AP50', 'AP50:95')
                }
            cost = report.setting.cost
            rows.append(
                row
                | {
                    heading: f'{cost[key] / unit:.{decimals}f}' if key in cost else ''
                    for heading, (key, unit, decimals) in _COSTS.items()
                }
            )
        return rows

    def plot_curves(self, path: Path) -> None:
        means = (np.mean(list(report.evaluation.pr_curves.values()), 0) for report in self.reports)
        plot_pr_curves(dict(zip(self.names, means, strict=True)), path)

    def draw_detections(self, path: Path) -> None:
        """A row for each report, on images that range from the most crowded to the typical."""
        by_ships = np.argsort(
            [-len(result.labels.classes) for result in self.reports[0].evaluation.results], kind='stable'
        )
        chosen = by_ships[np.unique((np.linspace(0, 0.7, _SHOWN_IMAGES) ** 2 * len(by_ships)).astype(int))]
        pictures = [
            report.picture(report.evaluation.results[index], name)
            for name, report in zip(self.names, self.reports, strict=True)
            for index in chosen
        ]
        side_by_side(pictures, len(chosen)).save(path)

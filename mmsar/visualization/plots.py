"""Charts of training and testing."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mmsar.io.files import replacing


def _literal(text: str) -> str:
    """Keeps matplotlib from reading a name as a formula, or hiding one that starts with an underscore."""
    return ' ' + text.replace('$', r'\$')


def _save(figure: Figure, path: Path) -> None:
    with replacing(path) as scratch:
        figure.savefig(scratch, format='png', dpi=110)


def plot_history(history: Sequence[Mapping[str, float]], path: Path) -> None:
    figure = Figure((10, 4), layout='constrained')
    losses, scores = figure.subplots(1, 2, sharex=True)
    for name in dict.fromkeys(name for row in history for name in row if name not in ('epoch', 'seconds')):
        epochs, values = zip(*((row['epoch'], row[name]) for row in history if name in row), strict=True)
        (losses if 'loss' in name else scores).plot(epochs, values, marker='.', label=name)
    losses.set(title='Training loss', ylim=(0, None))
    scores.set(title='Validation', ylim=(0, 1))
    for axes in (losses, scores):
        axes.set_xlabel('Epoch')
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
        if axes.lines:
            axes.legend()
    _save(figure, path)


def plot_pr_curves(
    curves: Mapping[str, np.ndarray], path: Path, point: tuple[float, float, float] | None = None
) -> None:
    """``curves`` holds precisions at even steps of recall, and ``point`` a score with its recall and precision."""
    figure = Figure((6, 5), layout='constrained')
    axes = figure.subplots()
    for name, precision in curves.items():
        axes.plot(
            np.linspace(0, 1, len(precision)),
            precision,
            label=f'{_literal(name)}: AP50 {100 * precision.mean():.1f}',
        )
    if point:
        axes.plot(*point[1:], 'ko', label=f' all, at score {point[0]:g}')
    axes.set(
        xlabel='Recall',
        ylabel='Precision',
        xlim=(0, 1.01),
        ylim=(0, 1.01),
        title='Precision and recall at IoU 0.5',
    )
    axes.grid(alpha=0.3)
    axes.legend(loc='best')
    _save(figure, path)


def plot_confusion(counts: np.ndarray, classes: Sequence[str], score_thr: float, path: Path) -> None:
    names = [_literal(name) for name in classes]
    figure = Figure((3.8 + 0.5 * len(counts), 3 + 0.5 * len(counts)), layout='constrained')
    axes = figure.subplots()
    axes.imshow(counts, cmap='Blues', vmin=0, vmax=max(counts.max(), 1))
    for (row, column), count in np.ndenumerate(counts):
        if min(row, column) < len(classes):
            axes.text(
                column,
                row,
                str(count),
                ha='center',
                va='center',
                color='white' if count > counts.max() / 2 else 'black',
            )
    axes.set_xticks(range(len(counts)), [*names, 'missed'], rotation=45, ha='right')
    axes.set_yticks(range(len(counts)), [*names, 'no ship'])
    axes.set(xlabel='Detected as', ylabel='Labelled as', title=f'At score {score_thr:g} and IoU 0.5')
    _save(figure, path)

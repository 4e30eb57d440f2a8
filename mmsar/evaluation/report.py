"""What a test leaves in its work directory, and prints."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.table import Column, Table
from rich.text import Text

from mmsar import __version__
from mmsar.io import write_predictions
from mmsar.io.files import write_json
from mmsar.visualization import plot_confusion, plot_pr_curves

from .scoring import Evaluation

FORMAT_VERSION = 1
_HEADINGS = dict(
    AP='AP',
    AP50='AP50',
    AP75='AP75',
    AP_small='APs',
    AP_medium='APm',
    AP_large='APl',
    precision='P',
    recall='R',
    f1='F1',
)


def write_report(evaluation: Evaluation, folder: Path, provenance: Mapping[str, object]) -> None:
    """``provenance`` says what was tested on what, and goes into ``run.json``."""
    metrics, classes, score_thr = evaluation.metrics, evaluation.classes, evaluation.protocol.score_thr
    run = dict(format_version=FORMAT_VERSION, mmsar=__version__, **provenance, classes=classes)
    write_json(
        folder / 'run.json',
        run | dict(protocol=asdict(evaluation.protocol), confusion=evaluation.confusion.tolist()),
    )
    write_predictions(folder / 'predictions.json', {each.name: each.detections for each in evaluation.results}, classes)
    write_json(folder / 'metrics.json', metrics)
    plot_pr_curves(evaluation.pr_curves, (metrics['recall'], metrics['precision']), score_thr, folder / 'pr_curve.png')
    plot_confusion(evaluation.confusion, classes, score_thr, folder / 'confusion_matrix.png')


def by_group(metrics: Mapping[str, float]) -> dict[str, dict[str, float]]:
    """Flat metrics as rows: 'all', each subset, 'agnostic', and each class if there are several."""
    rows: dict[str, dict[str, float]] = {}
    for key, value in metrics.items():
        group, _, name = key.rpartition('/')
        rows.setdefault(group or 'all', {})[name] = value
    return {group: row for group, row in rows.items() if 'agnostic' in rows or not group.startswith('class/')}


def metrics_table(rows: Mapping[str, Mapping[str, float]], title: str, score_thr: float) -> Table:
    columns = (Column(heading, justify='right', no_wrap=True) for heading in _HEADINGS.values())
    caption = f'In percent. AP is AP50:95; P, R and F1 are at score {score_thr:g} and IoU 0.5.'
    table = Table(
        Column('', overflow='fold'),
        *columns,
        title=Text(title),
        caption=caption,
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
    )
    for name, row in rows.items():
        table.add_row(Text(name), *(f'{100 * row[key]:.1f}' if key in row else '-' for key in _HEADINGS))
    return table

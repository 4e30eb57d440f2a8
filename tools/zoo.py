"""Records tested runs in results/NAME.json, and writes the docs' tables and the metafiles from those files."""

import argparse
import json
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from mmengine import Config
from scipy import stats

from mmsar.evaluation.comparison import Comparison
from mmsar.evaluation.report import Report
from mmsar.evaluation.scoring import Evaluation
from mmsar.io.files import write_json
from mmsar.io.model_files import ZOO
from mmsar.visualization.tables import format_table

ROOT = Path(__file__).parents[1]
Run = dict[str, Any]

# A page asks for a table as <!-- table NAME: heading=metric, ... -->, and the table ends at the next blank line.
# With NAME/PATTERN it gets only the rows whose names hold that regular expression.
_TABLE = re.compile(r'(?P<request><!-- table (?P<name>[\w-]+)/?(?P<pattern>\S*): (?P<columns>.*) -->\n)(?:\|.*\n)*')

# The tables that go into the metafiles, with their task and data set. The others' runs changed their configs' options.
_BENCHMARKS = {
    'ssdd': ('Object Detection', 'SSDD'),
    'ssdd-obb': ('Oriented Object Detection', 'SSDD-OBB'),
    's1-chips': ('Oriented Object Detection', 'S1-chips'),
    'composed-slc': ('Oriented Object Detection', 'Composed-SLC'),
}
_METAFILE_METRICS = {'box AP': 'AP', 'AP50': 'AP50', 'AP75': 'AP75'}
_METAFILE_HEADER = (
    '# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.\n'
)


def _read_runs(file: Path) -> list[Run]:
    return json.loads(file.read_bytes()) if file.exists() else []


def best_threshold(evaluation: Evaluation) -> float:
    """Chooses a score threshold.

    Args:
        evaluation: Of a model on validation images.

    Returns:
        Of 0.05, 0.10, ... 0.95, 0.96, ... 0.99, the one with the best F1. Of several equally good ones, the middle one.
    """
    tally = evaluation.tally
    detections, ships = np.ones(len(tally.scores), bool), np.ones(len(tally.ship_classes), bool)
    thresholds = np.array([*range(5, 95, 5), *range(95, 100)]) / 100  # a two-stage model's scores crowd near 1
    f1 = np.array([tally.at_threshold(detections, ships, threshold)['f1'] for threshold in thresholds])
    best = thresholds[f1 == f1.max()]
    return float(best[len(best) // 2])


def _at_chosen_threshold(test: Report, validation: Report) -> tuple[float, dict[str, float]]:
    """Scores the test images at the threshold that is best on the validation images."""
    on_test, on_validation = test.evaluation, validation.evaluation
    if {each.name for each in on_test.results} & {each.name for each in on_validation.results}:
        raise SystemExit(f'{validation.folder} holds test images. Make it with test_dataloader.dataset.split=val.')
    threshold = best_threshold(on_validation)
    metrics = Evaluation(on_test.results, on_test.classes, replace(on_test.protocol, score_thr=threshold)).metrics
    return threshold, {f'chosen/{key}': metrics[key] for key in ('precision', 'recall', 'f1')}


def _describe_run(folder: Path, hardware: str | None, against: Report | None) -> Run:
    """Reads a training's work directory that holds a test, or the folder of a test alone."""
    report = Report.read(folder)
    run: Run = dict(config=report.setting.name)
    if hardware:
        run['hardware'] = hardware
    source = Path(report.setting.source or '')
    if source.parent == ZOO:
        run['weights'] = source.stem
    history = folder / 'history.json'
    if history.exists():
        run['seed'] = Config.fromfile(min(folder.glob('[0-9]*/config.py'))).randomness.seed
        run['epochs'] = json.loads(history.read_bytes())[-1]['epoch']
    row = Comparison([report] if against is None else [against, report]).rows()[-1]
    if against is not None:
        run['against'] = against.setting.name
        run['gain'] = f'{row["Difference"]} {row["Its 95% interval"]}'
    run['interval'] = row['95% interval']
    metrics = dict(report.metrics)
    if (folder / 'val').is_dir():
        threshold, chosen = _at_chosen_threshold(report, Report.read(folder / 'val'))
        run['threshold'] = f'{threshold:.2f}'
        metrics.update(chosen)
    run['metrics'] = {key: round(value, 5) for key, value in metrics.items()}
    return run


def _row_name(run: Run) -> str:
    return run.get('source') or run.get('weights') or run['config']


def record(file: Path, runs: list[Run]) -> None:
    """Adds runs to a table. A run of the same row and seed is replaced where it stands.

    Args:
        file: The table's JSON file.
        runs: The new runs. One that only tests shipped weights again keeps what is known of their training,
            and their paired gain if their AP50:95 has not moved.
    """
    table = {(_row_name(run), run.get('seed')): run for run in _read_runs(file)}
    shipped = {run['weights']: run for run in table.values() if 'weights' in run}
    for run in runs:
        if 'seed' not in run and run.get('weights') in shipped:
            earlier = shipped[run['weights']]
            kept = ['config', 'hardware', 'seed', 'epochs']
            if earlier['metrics']['AP'] == run['metrics']['AP']:
                kept += ['against', 'gain']
            run = {key: earlier[key] for key in kept if key in earlier} | run
        table[_row_name(run), run.get('seed')] = run
    write_json(file, list(table.values()))


def _mean_cell(runs: list[Run], metric: str) -> str:
    """Formats a metric's mean over seeds, with its standard deviation if there are several."""
    values = np.array([100 * run['metrics'][metric] for run in runs])
    if len(values) == 1:
        return f'{values[0]:.1f}'
    return f'{values.mean():.1f} ± {values.std(ddof=1):.1f}'


def _gain_cell(runs: list[Run], reference: list[Run], metric: str) -> str:
    """Formats the gain on the reference, with its 95% interval. That needs two seeds which both have."""
    by_seed = {run['seed']: 100 * run['metrics'][metric] for run in reference}
    runs = [run for run in runs if run['seed'] in by_seed]
    if len(runs) < 2:
        return ''
    values = [100 * run['metrics'][metric] for run in runs]
    low, high = stats.ttest_rel(values, [by_seed[run['seed']] for run in runs]).confidence_interval()
    return f'{(low + high) / 2:+.1f} [{low:.1f}, {high:.1f}]'


def _cell(runs: list[Run], first_row: list[Run], key: str) -> str:
    """Formats a field of the run, a metric, or for ``+metric`` the gain on the table's first row.

    The cell is empty if any of the row's runs lacks the field or the metric.
    """
    if all(key in run for run in runs):
        return str(runs[0][key])
    if key.startswith('+'):
        return '' if runs is first_row else _gain_cell(runs, first_row, key[1:])
    return _mean_cell(runs, key) if all(key in run['metrics'] for run in runs) else ''


def _table(name: str, pattern: str, columns: str) -> str:
    """Formats our trained models, then those without weights, then the figures of results/published.json."""
    published = json.loads((ROOT / 'results/published.json').read_bytes()).get(name, [])
    ours = sorted(_read_runs(ROOT / f'results/{name}.json'), key=lambda run: 'seed' not in run)
    rows: dict[str, list[Run]] = defaultdict(list)
    for run in ours + published:
        rows[_row_name(run)].append(run)
    keys = dict(column.split('=') for column in columns.split(', '))
    first_row = next(iter(rows.values()))
    table = []
    for model, runs in rows.items():
        cells = {heading: _cell(runs, first_row, key) for heading, key in keys.items()}
        if re.search(pattern, model, re.IGNORECASE) and any(cells.values()):
            table.append(dict(Model=model) | cells)
    return format_table(table, 'md') if table else ''


def _with_fresh_tables(page: str) -> str:
    return _TABLE.sub(lambda match: match['request'] + _table(match['name'], match['pattern'], match['columns']), page)


def _metafile_model(config: Path, collection: str) -> dict[str, Any]:
    """Builds a config's entry. Its results are means over seeds, or the scores of its weights if they ship."""
    model: dict[str, Any] = {
        'Name': config.stem,
        'In Collection': collection,
        'Config': config.relative_to(ROOT).as_posix(),
    }
    for table, (task, dataset) in _BENCHMARKS.items():
        runs = [run for run in _read_runs(ROOT / f'results/{table}.json') if run['config'] == config.stem]
        shipped = [run for run in runs if 'weights' in run]
        runs = shipped or runs
        if not runs:
            continue
        if 'epochs' in runs[0]:
            model['Metadata'] = {'Epochs': runs[0]['epochs'], 'Training Resources': runs[0]['hardware']}
        metrics = {
            heading: round(float(np.mean([100 * run['metrics'][key] for run in runs])), 1)
            for heading, key in _METAFILE_METRICS.items()
        }
        model.setdefault('Results', []).append({'Task': task, 'Dataset': dataset, 'Metrics': metrics})
        if shipped:
            weights = shipped[0]['weights']
            model['Weights'] = f'mmsar://{weights}'
            if weights != config.stem:
                model['Alias'] = [weights]
    return model


def _metafile(folder: Path) -> str:
    """Builds the metafile of a method's folder. A new method's collection is named by its README's heading."""
    file, readme = folder / 'metafile.yml', folder / 'README.md'
    if file.exists():
        collections = yaml.safe_load(file.read_bytes())['Collections']
    else:
        heading = readme.read_text('utf-8').splitlines()[0].removeprefix('# ')
        collections = [{'Name': heading, 'README': readme.relative_to(ROOT).as_posix()}]
    models = [_metafile_model(config, collections[0]['Name']) for config in sorted(folder.glob('*.py'))]
    return _METAFILE_HEADER + yaml.safe_dump(dict(Collections=collections, Models=models), sort_keys=False, width=200)


def stale_files() -> dict[Path, str]:
    """Finds the pages and metafiles that differ from the results and the configs.

    Returns:
        The new text of each.
    """
    readmes = sorted(ROOT.glob('configs/*/README.md'))
    pages = [ROOT / 'README.md', *ROOT.glob('docs/*.md'), *readmes]
    fresh = {page: _with_fresh_tables(page.read_text('utf-8')) for page in pages}
    metafiles = {readme.with_name('metafile.yml'): _metafile(readme.parent) for readme in readmes}
    fresh.update(metafiles)
    fresh[ROOT / 'model-index.yml'] = yaml.safe_dump(
        dict(Import=[file.relative_to(ROOT).as_posix() for file in metafiles])
    )
    return {path: text for path, text in fresh.items() if not path.exists() or path.read_text('utf-8') != text}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('name', nargs='?', help='of the table to add to; without it, nothing new is recorded')
    parser.add_argument('runs', nargs='*', type=Path, help='work directories, in the order of their new rows')
    parser.add_argument('--hardware', help='what the runs were trained on')
    parser.add_argument('--against', type=Path, help="a work directory, for each run's paired gain in AP50:95 on it")
    args = parser.parse_args()
    if args.name:
        if not args.runs:
            parser.error('a table needs runs')
        against = Report.read(args.against) if args.against else None
        runs = [_describe_run(folder, args.hardware, against) for folder in args.runs]
        if not args.hardware and any('epochs' in run for run in runs):
            parser.error('a trained run needs --hardware')
        record(ROOT / f'results/{args.name}.json', runs)
    for path, text in stale_files().items():
        path.write_text(text, 'utf-8')


if __name__ == '__main__':
    main()

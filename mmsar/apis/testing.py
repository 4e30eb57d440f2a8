"""Testing."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine import Config
from PIL.Image import Image

from mmsar.deploy import fuse
from mmsar.engine.checkpoints import Description, find_checkpoint, read_checkpoint
from mmsar.engine.config import load_config, scaling_of, steps_of
from mmsar.errors import InputError
from mmsar.evaluation import Evaluation, ImageResult, ShipMetric
from mmsar.evaluation.report import write_report
from mmsar.io import read_sar
from mmsar.io.files import unused_folder
from mmsar.io.raster import Bands
from mmsar.io.scaling import scale
from mmsar.visualization import draw_boxes

from .training import running


def _follow_checkpoint(cfg: Config, description: Description, path: Path) -> None:
    """Weights only mean something on the scaling and the view that they were trained on."""
    for step in steps_of(cfg.test_dataloader, 'LoadSAR'):
        step['scaling'] = description.scaling
    trained, given = (
        model.get('data_preprocessor', {}).get('view', 'amplitude') for model in (description.model, cfg.model)
    )
    if trained != given:
        raise InputError(f"{path} was trained on the view '{trained}', and {cfg.filename} shows its model '{given}'.")


def picture_of(result: ImageResult, evaluation: Evaluation, scaling: str, title: str, bands: Bands = None) -> Image:
    """A test image with its labels, and the detections that pass the evaluation's score threshold."""
    image = scale(read_sar(result.path, bands), scaling, result.path)
    shown = result.detections[result.detections.scores >= evaluation.protocol.score_thr]
    return draw_boxes(image, evaluation.classes, result.labels, shown, title)


def test(
    config: str | Path,
    checkpoint: str | Path,
    data_root: str | Path | None = None,
    work_dir: str | Path | None = None,
    show_dir: str | Path | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    launcher: str = 'none',
) -> Evaluation | None:
    """Scores a checkpoint on a config's test set. Of several processes, all but the first return None.

    Args:
        checkpoint: A file, or a work directory for its best checkpoint.
        work_dir: For the metrics, predictions and plots. By default a new folder beside the checkpoint.
        show_dir: For a picture of each test image.
    """
    cfg = load_config(config, data_root, cfg_options)
    path = find_checkpoint(Path(checkpoint))
    description = Description.of(read_checkpoint(path), path)
    # A checkpoint's weights are the averaged ones already.
    cfg.default_hooks = {
        name: hook for name, hook in cfg.get('default_hooks', {}).items() if not steps_of(hook, 'EMAHook')
    }
    cfg.custom_hooks = [hook for hook in cfg.get('custom_hooks') or () if not steps_of(hook, 'EMAHook')]
    cfg.update(load_from=str(path), resume=False, launcher=launcher)
    cfg.update(
        dict.fromkeys(
            (
                'train_dataloader',
                'train_cfg',
                'optim_wrapper',
                'param_scheduler',
                'val_dataloader',
                'val_cfg',
                'val_evaluator',
            )
        )
    )
    if description is not None:
        _follow_checkpoint(cfg, description, path)

    folder = Path(work_dir) if work_dir else unused_folder(path.parent / 'test')
    with running(cfg, folder) as runner:
        classes = runner.check_classes(runner.test_dataloader)
        if description is not None and description.classes != classes:
            raise InputError(
                f'{path} was trained on the classes {description.classes}, and the data set has {classes}.'
            )
        runner.load_or_resume()
        fuse(runner.bare_model)
        runner.test()

    metric = next((each for each in runner.test_evaluator.metrics if isinstance(each, ShipMetric)), None)
    if metric is None:
        raise InputError(f"{cfg.filename} needs test_evaluator = dict(type='ShipMetric').")
    if (evaluation := metric.evaluation) is None:
        return None
    write_report(
        evaluation,
        folder,
        dict(config=Path(cfg.filename).stem, checkpoint=str(path), images=len(evaluation.results)),
    )
    print(f'Metrics, predictions and plots: {folder}')
    if show_dir is not None:
        Path(show_dir).mkdir(parents=True, exist_ok=True)
        scaling, bands = scaling_of(cfg) or 'clutter', cfg.test_dataloader.dataset.get('bands')
        for result in evaluation.results:
            # The suffix is kept, so that a picture can never take the place of the image that it shows.
            picture_of(result, evaluation, scaling, result.name, bands).save(
                Path(show_dir, f'{result.name}.png'), compress_level=1
            )
    return evaluation


test.__test__ = False  # type: ignore[attr-defined]  # or pytest collects it wherever it is imported

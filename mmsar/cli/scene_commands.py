"""Commands that put a trained model to use."""

import argparse
import sys
from typing import Any

from mmsar.errors import InputError

from .parsing import Commands, add_command, add_launcher_argument, add_pixel_arguments

_MODEL = 'the name of shipped weights, a checkpoint or a work directory'


def _count(number: int, thing: str) -> str:
    return f'{number} {thing}{"s" * (number != 1)}'


def _detect(**arguments: Any) -> None:
    """Find the ships in chips, folders or whole scenes."""
    from mmsar.apis import detect

    if (outcome := detect(**arguments)) is None:
        return
    if outcome.ships:
        ships = sum(map(len, outcome.ships.values()))
        print(f'{_count(ships, "ship")} in {_count(len(outcome.ships), "image")}: {arguments["out"]}')
        if outcome.pictures:
            print(f'Pictures: {outcome.pictures}')
    for error in outcome.errors:
        print(f'mmsar: error: {error}', file=sys.stderr)
    if outcome.errors:
        rest = 'the rest were written' if outcome.ships else 'nothing was written'
        raise InputError(f'{_count(len(outcome.errors), "image")} failed, and {rest}.')


def _export(**arguments: Any) -> None:
    """Write a model as ONNX, for OpenVINO, or as its weights alone."""
    from mmsar.apis import export

    print(f'{arguments["out"]} {export(**arguments)}.')


def _add_shared(parser: argparse.ArgumentParser) -> None:
    add_pixel_arguments(parser)
    parser.add_argument(
        '--import',
        dest='imports',
        metavar='MODULE',
        action='append',
        default=[],
        help="a module of yours that registers the model's parts",
    )


def add_to(commands: Commands) -> None:
    detect = add_command(commands, 'detect', _detect)
    detect.add_argument('inputs', metavar='IMAGE_OR_DIR', nargs='+', help='folders are searched at any depth')
    detect.add_argument('-o', '--out', metavar='OUT', required=True, help='ends in .geojson, .csv or .json (pixels)')
    detect.add_argument('--model', default='default', help=f'{_MODEL}; an exported model; or cfar (default: default)')
    detect.add_argument('--score-thr', metavar='T', type=float, default=0.25, help='from 0 to 1 (default: 0.25)')
    detect.add_argument('--land-mask', metavar='FILE', help='polygons of land, or a raster in which land is not 0')
    detect.add_argument('--show', action='store_true', help='draw overviews and ship chips into OUT.pictures')
    detect.add_argument('--tile-size', metavar='PX', type=int, default=1024, help='of a large image (default: 1024)')
    detect.add_argument(
        '--no-skip', dest='skip_empty', action='store_false', help='show the network plain sea too, which is slower'
    )
    detect.add_argument(
        '--runtime',
        choices=('openvino', 'torch'),
        help='torch uses a GPU if there is one (default: openvino for the YOLO family)',
    )
    detect.add_argument('--float32', action='store_true', help='do not use bfloat16, even if the hardware has it')
    _add_shared(detect)
    add_launcher_argument(detect)

    export = add_command(commands, 'export', _export)
    export.add_argument('model', metavar='MODEL', help=_MODEL)
    export.add_argument('-o', '--out', metavar='OUT', required=True, help='ends in .onnx, .xml or .safetensors')
    export.add_argument('--int8', action='store_true', help='quantise an .xml model')
    export.add_argument('--data-root', metavar='D', help='for --int8, a folder of images to calibrate on')
    _add_shared(export)

"""The wheel, built from the source distribution and installed in a folder, away from this repository."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parents[2]
SOURCES = ('mmsar', 'configs', 'tools', 'model-index.yml', 'pyproject.toml', 'setup.py', 'MANIFEST.in', 'README.md')

pytest.importorskip('build')
pytest.importorskip('mim')
pytestmark = pytest.mark.skipif(sys.version_info < (3, 14), reason='pip would not install the wheel on this Python')


@pytest.fixture(scope='module')
def site(tmp_path_factory):
    source, prefix = tmp_path_factory.mktemp('source'), tmp_path_factory.mktemp('prefix')
    for name in SOURCES:  # a copy, since building leaves files beside its sources
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, symlinks=True)
        else:
            shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, '-m', 'build', '--no-isolation', source], check=True)
    options = ['--no-deps', '--no-index', '--no-compile', '--ignore-installed', '--prefix', prefix]
    subprocess.run([sys.executable, '-m', 'pip', 'install', *options, *source.glob('dist/*.whl')], check=True)
    return next(prefix.rglob('site-packages'))


def python(site, *arguments):
    environment = os.environ | dict(PYTHONPATH=str(site))
    done = subprocess.run([sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_holds_every_file_of_the_package(site):
    def files(package):
        paths = (path.relative_to(package) for path in package.rglob('*') if path.is_file())
        return {path for path in paths if not {'.mim', '__pycache__'} & set(path.parts)}

    assert files(site / 'mmsar') == files(ROOT / 'mmsar')


def test_mim_trains_and_tests(site, config):
    with socket.create_server(('127.0.0.1', 0)) as free:
        port = free.getsockname()[1]
    mim = ['-c', 'import mim.cli; mim.cli.cli()']
    said = python(site, *mim, 'train', 'mmsar', config, '--launcher', 'pytorch', '--gpus', 1, '--port', port)
    assert f'{site}/+mmsar_for_mim/.mim/tools/train.py' in said  # once mim finds {site}/mmsar, that folder can go
    assert torch.load('work_dirs/mine/last.pth')['meta']['epoch'] == 1
    python(site, *mim, 'test', 'mmsar', config, '--checkpoint', 'work_dirs/mine/best.pth', '--work-dir', 'tested')
    assert 'AP50' in json.loads(Path('tested/metrics.json').read_text())


def test_the_inferencer_finds_shipped_weights_and_their_config(site, sim_root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = (
        'import mmsar.registry\n'
        'from mmdet.apis import DetInferencer\n'
        "inferencer = DetInferencer('default', scope='mmsar', show_progress=False)\n"
        f"found = inferencer({str(sim_root / 'test/images')!r})['predictions']\n"
        "print(inferencer.cfg.filename, len(found), max(max(each['scores']) for each in found))"
    )
    filename, images, best_score = python(site, '-c', program).split()[-3:]
    assert Path(filename).is_relative_to(site)
    assert int(images) == 3
    assert float(best_score) > 0.25

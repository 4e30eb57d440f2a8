"""Puts the configs into the wheel, where MMEngine looks for ``mmsar::`` bases. See pyproject.toml for the rest."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithConfigs(build_py):
    def run(self) -> None:
        super().run()
        target = Path(self.build_lib, 'mmsar', '.mim')
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree('configs', target / 'configs', ignore=shutil.ignore_patterns('__pycache__'))
        shutil.copy('model-index.yml', target)


setup(cmdclass={'build_py': BuildWithConfigs})

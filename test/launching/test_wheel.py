import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_installed_outside_the_checkout_it_has_all_its_files_and_runs(models, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    litter = shutil.ignore_patterns(".*", "build", "install", "log", "__pycache__", "*.egg-info")
    shutil.copytree(ROOT, source, symlinks=True, ignore=litter)
    options = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--quiet")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, "--target", site, source], check=True
    )

    def files_in(package):
        walked = os.walk(package, followlinks=True)
        return {Path(at, name).relative_to(package) for at, _, names in walked for name in names}

    assert files_in(site / "ridley") == files_in(source / "src/ridley")
    shutil.rmtree(source)
    command = [sys.executable, "-m", "ridley.cli", "run", "go to 1, 1"]
    assert b"succeeded" in subprocess.check_output(command, cwd=site)

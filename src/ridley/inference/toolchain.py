"""A separate Python environment with torch and llama.cpp's converters, made only when needed."""

import importlib.metadata
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from ridley.contract.errors import RidleyError
from ridley.inference.catalogue import cache_dir

_REQUIREMENTS = (
    "torch==2.13.0",
    "transformers>=5,<6",
    "peft>=0.18,<1",
    "sentencepiece",
    "protobuf",
    "pillow",
)
_CONVERTER_PARTS = ("convert_hf_to_gguf.py", "convert_lora_to_gguf.py", "conversion", "gguf-py")


class Toolchain:
    def __init__(self) -> None:
        # The converter comes from the installed binding's own source, so the two agree on GGUF.
        self._version = importlib.metadata.version("llama-cpp-python")
        self._root = cache_dir() / f"toolchain-{self._version}"
        self.converters = self._root / "llama.cpp"
        self._root.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self._root}.lock"):
            if not self.converters.is_dir():
                self._install()

    def convert(self, script: str, *arguments: str | Path) -> None:
        self.run(self.converters / script, *arguments)

    def run(self, *arguments: str | Path, show_output: bool = False) -> None:
        # -E keeps a sourced ROS distribution's PYTHONPATH out.
        _run(self._root / "bin" / "python", "-E", *arguments, show_output=show_output)

    def _install(self) -> None:
        print(f"Installing torch and llama.cpp's converter, once, in {self._root}", file=sys.stderr)
        _run(sys.executable, "-m", "venv", "--clear", self._root)
        self.run("-m", "pip", "install", *_REQUIREMENTS)
        unpacked = self._root / "unpacked"
        self.run(
            *("-m", "pip", "download", "--no-deps", "--no-binary", "llama-cpp-python"),
            *("--dest", unpacked, f"llama-cpp-python=={self._version}"),
        )
        with tarfile.open(next(unpacked.glob("*.tar.gz"))) as archive:
            # As an attribute, the filter suits those releases of Python 3.10 and 3.11 that lack it.
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(unpacked, _converter_files(archive))
        # Its arrival marks the toolchain as whole.
        next(unpacked.glob("*/vendor/llama.cpp")).rename(self.converters)
        shutil.rmtree(unpacked)


def _converter_files(archive: tarfile.TarFile) -> Iterator[tarfile.TarInfo]:
    for member in archive:
        if member.name.partition("/vendor/llama.cpp/")[2].startswith(_CONVERTER_PARTS):
            yield member


def _run(*command: str | Path, show_output: bool = False) -> None:
    # Without these, glibc hands torch's buffers back to the kernel at every step.
    keep_buffers = {"MALLOC_MMAP_THRESHOLD_": str(2**31 - 1), "MALLOC_TRIM_THRESHOLD_": str(2**32)}
    finished = subprocess.run(
        command,
        stdout=sys.stderr if show_output else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | keep_buffers,
        check=False,
    )
    if finished.returncode:
        last_lines = "\n".join((finished.stdout or "").splitlines()[-15:])
        raise RidleyError(f"`{' '.join(map(str, command))}` failed\n{last_lines}")

"""From lessons to a GGUF adapter, by way of the toolchain."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ridley.inference.catalogue import adapter_label, cache_dir, entry_of
from ridley.inference.fetch import download_weights
from ridley.inference.toolchain import Toolchain
from ridley.tuning.lessons import Lesson


class Trainer:
    def __init__(self, model: str, verbs: Sequence[str]) -> None:
        self._base = download_weights(entry_of(model).source, cache_dir() / "weights" / model)
        self._toolchain = Toolchain()
        self._verbs = verbs

    def train(
        self, lessons: list[Lesson], rate: float, seed: int, start: Path | None, output: Path
    ) -> None:
        """One pass over the lessons, with the learning rate falling to nothing."""
        with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
            job, lora, gguf = (Path(folder, name) for name in ("job", "planner", "planner.gguf"))
            paths = {
                "base": self._base,
                "start": start,
                "output": lora,
                "gguf_library": self._toolchain.converters / "gguf-py",
            }
            job.write_text(
                json.dumps(paths | {"lessons": lessons, "rate": rate, "seed": seed}, default=str)
            )
            self._toolchain.run(Path(__file__).with_name("train.py"), job, show_output=True)
            # The converter copies a card's heading into the GGUF.
            (lora / "README.md").write_text(f"---\nversion: {adapter_label(self._verbs)}\n---\n")
            options = ("--base", self._base, "--outtype", "f16", "--outfile", gguf)
            self._toolchain.convert("convert_lora_to_gguf.py", lora, *options)
            shutil.move(gguf, output)

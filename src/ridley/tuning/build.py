"""From the phrasebook to a GGUF adapter."""

import itertools
import json
import shutil
import tempfile
from pathlib import Path

from ridley.contract.errors import RidleyError
from ridley.inference.catalogue import cache_dir, entry_of
from ridley.inference.fetch import download_weights
from ridley.inference.toolchain import Toolchain
from ridley.tuning.examples import episodes


def build_adapter(model: str, count: int, seed: int, output: Path) -> None:
    if count < 1:
        raise RidleyError("training needs at least one episode")
    if output.is_dir() or not output.absolute().parent.is_dir():
        raise RidleyError(f"cannot write {output}: name a file in a folder that exists")
    base = download_weights(entry_of(model).source, cache_dir() / "weights" / model)
    toolchain = Toolchain()
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        data, lora, gguf = (
            Path(folder, name) for name in ("episodes.jsonl", "planner", "planner.gguf")
        )
        lines = (
            json.dumps(episode.segments()) for episode in itertools.islice(episodes(seed), count)
        )
        data.write_text("\n".join(lines))
        toolchain.run(
            Path(__file__).with_name("train.py"), base, data, lora, str(seed), show_output=True
        )
        toolchain.convert(
            "convert_lora_to_gguf.py", lora, "--base", base, "--outtype", "f16", "--outfile", gguf
        )
        shutil.move(gguf, output)

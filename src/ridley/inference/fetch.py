"""Gets a model of the manifest: its published GGUF, or else the publisher's weights, converted."""

import ctypes
import shutil
import sys
from pathlib import Path

import llama_cpp
from filelock import FileLock
from huggingface_hub import HfApi, hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from ridley.contract.errors import RidleyError
from ridley.inference.catalogue import Entry, ModelFiles, entry_of, files_of, is_fetched
from ridley.inference.llama import quieten
from ridley.inference.toolchain import Toolchain

_REFUSALS = (401, 403, 404)
_WEIGHT_SUFFIXES = (".safetensors", ".json", ".txt")
_POOLING = "1_Pooling/config.json"


def fetch(name: str) -> ModelFiles:
    """The model's folder appears whole or not at all; an interrupted fetch is picked up again."""
    entry, files = entry_of(name), files_of(name)
    if is_fetched(name):
        return files
    folder = files.model.parent
    partial = folder.with_name(f".{name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{partial}.lock"):
            if not is_fetched(name):
                _fetch_whole(name, entry, partial, folder)
    except OSError as error:
        raise RidleyError(f"cannot fetch {name}: {error}") from None
    return files


def download_weights(repo: str, folder: Path) -> Path:
    """The publisher's safetensors and tokenizer, each with a progress bar."""
    try:
        for file in HfApi().list_repo_files(repo):
            if file == _POOLING or ("/" not in file and file.endswith(_WEIGHT_SUFFIXES)):
                hf_hub_download(repo, file, local_dir=folder)
    except Exception as error:  # The hub's HTTP client, and so its errors, differ between versions.
        raise RidleyError(f"cannot download {repo}: {error}") from None
    return folder


def _fetch_whole(name: str, entry: Entry, partial: Path, folder: Path) -> None:
    print(f"Fetching {name} ({entry.size_mb} MB, {entry.licence})", file=sys.stderr)
    staged = partial / "gguf"
    staged.mkdir(parents=True, exist_ok=True)
    if not _download_published(entry, staged):
        print(f"{entry.published.repo} is not on offer; converting {entry.source}", file=sys.stderr)
        _convert(entry, download_weights(entry.source, partial / "weights"), partial, staged)
    shutil.rmtree(staged / ".cache", ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)
    staged.rename(folder)
    shutil.rmtree(partial)


def _download_published(entry: Entry, folder: Path) -> bool:
    """False if the hub refuses. A bad connection is an error, not a reason to install torch."""
    published = entry.published
    for file in filter(None, (published.model, published.mmproj, *published.beside)):
        try:
            hf_hub_download(entry.published.repo, file, local_dir=folder)
        except Exception as error:
            refusal = error.__cause__ if isinstance(error, LocalEntryNotFoundError) else error
            response = refusal.response if isinstance(refusal, HfHubHTTPError) else None
            if response is not None and response.status_code in _REFUSALS:
                return False
            raise RidleyError(
                f"cannot download {entry.published.repo}: {refusal or error}"
            ) from None
    return True


def _convert(entry: Entry, weights: Path, scratch: Path, folder: Path) -> None:
    toolchain = Toolchain()

    def convert(output: Path, *options: str) -> None:
        print(f"Converting to {output.name}", file=sys.stderr)
        toolchain.convert("convert_hf_to_gguf.py", weights, "--outfile", output, *options)

    if entry.quantisation == "float16":
        toolchain.run("-m", "pip", "install", "ctranslate2>=4.7,<5")
        toolchain.run(
            *("-m", "ctranslate2.converters.transformers", "--model", weights, "--force"),
            *(
                "--output_dir",
                folder,
                "--quantization",
                "float16",
                "--copy_files",
                "tokenizer.json",
            ),
        )
    elif entry.quantisation == "Q8_0":
        convert(folder / entry.published.model, "--outtype", "q8_0")
    else:
        convert(scratch / "f16.gguf", "--outtype", "f16")
        _quantise_to_q4_0(scratch / "f16.gguf", folder / entry.published.model)
    if entry.published.mmproj:
        convert(folder / entry.published.mmproj, "--outtype", "q8_0", "--mmproj")


def _quantise_to_q4_0(source: Path, output: Path) -> None:
    print(f"Quantising to {output.name}", file=sys.stderr)
    quieten()
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(bytes(source), bytes(output), ctypes.pointer(options)):
        raise RidleyError(f"llama.cpp could not quantise {source}")

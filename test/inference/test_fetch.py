"""Fetching, against a hub of the test's own on loopback."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from ridley.contract.errors import RidleyError
from ridley.contract.settings import DescriberSettings, PlannerSettings
from ridley.inference.models import open_model
from ridley.vision.describer import Describer

WEIGHTS = b"GGUF" + bytes(100_000)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(WEIGHTS).hexdigest()}"')
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        if "mmproj" in self.path and self.server.stalls:
            self.server.stalled.set()
            self.server.released.wait(30)
        else:
            self.wfile.write(WEIGHTS)


@pytest.fixture
def hub(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.requests, server.status, server.stalls = [], 200, False
    server.stalled, server.released = threading.Event(), threading.Event()
    environment = os.environ | {
        "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
        "HF_HOME": str(tmp_path / "hf"),
        "RIDLEY_CACHE": str(tmp_path),
    }
    server.fetch = lambda: subprocess.Popen(
        [sys.executable, "-m", "ridley.cli", "models", "fetch", "smolvlm-256m", "--json"],
        env=environment,
        stdout=subprocess.PIPE,
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.released.set()
    server.shutdown()


def test_a_killed_fetch_leaves_nothing_usable_and_a_finished_one_needs_no_network(hub, tmp_path):
    hub.stalls = True
    fetching = hub.fetch()
    assert hub.stalled.wait(60)
    fetching.send_signal(signal.SIGKILL)
    fetching.wait()
    assert not (tmp_path / "models" / "smolvlm-256m").exists()

    hub.stalls = False
    record = json.loads(hub.fetch().communicate()[0])
    assert Path(record["model"]).read_bytes() == Path(record["mmproj"]).read_bytes() == WEIGHTS
    assert not list(tmp_path.glob("toolchain*"))

    hub.requests.clear()
    assert json.loads(hub.fetch().communicate()[0]) == record
    assert hub.requests == []


def test_a_hub_that_is_down_is_an_error_and_no_reason_to_install_torch(hub, tmp_path):
    hub.status = 400
    assert hub.fetch().wait() == 1
    assert not list(tmp_path.glob("toolchain*"))
    assert all("GGUF" in path for path in hub.requests if "/resolve/" in path)


def test_missing_and_damaged_models_name_their_cause(models, tmp_path, monkeypatch):
    language, vision = models
    damaged = tmp_path / "damaged.gguf"
    damaged.write_bytes(WEIGHTS)
    for settings, cause in [
        ({"model": str(damaged)}, "damaged.gguf: it is damaged"),
        ({"model": str(tmp_path / "gone.gguf")}, "gone.gguf is missing"),
        ({"model": "smollm-135m"}, "did you mean 'smollm2-135m'"),
        ({"adapter": str(damaged)}, "not an adapter"),
    ]:
        with pytest.raises(RidleyError, match=cause):
            open_model(PlannerSettings(**settings))
    with pytest.raises(RidleyError, match="not the vision half"):
        Describer(DescriberSettings(vision_model=str(vision.model), mmproj=str(language.model)))
    monkeypatch.setenv("RIDLEY_CACHE", str(tmp_path))
    with pytest.raises(RidleyError, match="run `ridley models fetch smollm2-135m`"):
        open_model(PlannerSettings())

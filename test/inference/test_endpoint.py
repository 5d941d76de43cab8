"""Against llama-cpp-python's real server, and against a mock for what a server can get wrong."""

import contextlib
import os
import socket
import subprocess
import sys

import pytest

from ridley.agent.history import History
from ridley.agent.planner import Planner
from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.language import Prompt, Turn, Way
from ridley.contract.settings import PlannerSettings, read_settings
from ridley.inference.endpoint import EndpointModel
from support.offline import offline_robot, planned
from support.ros import eventually, free_port
from support.servers import canned_server

KEY = "sk-very-secret"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("RIDLEY_API_KEY", KEY)


@pytest.fixture(scope="module")
def real_server(models):
    port = free_port()
    options = {"model": models[0].model, "host": "127.0.0.1", "port": port, "api_key": KEY}
    command = [
        sys.executable,
        "-m",
        "llama_cpp.server",
        *(f"--{k}={v}" for k, v in options.items()),
    ]

    def listens():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=os.environ | {"VERBOSE": "false"}) as server:
        try:
            eventually(listens)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@contextlib.contextmanager
def mock_server(*answers, timeout_s=120):
    with canned_server(*answers) as (url, _requests):
        yield Planner(PlannerSettings(endpoint=url, endpoint_timeout_s=timeout_s))


def test_a_real_server_writes_a_reply_and_rates_it(real_server):
    model = EndpointModel(real_server, "any", "RIDLEY_API_KEY", 120)
    prompt = Prompt("Repeat the word.", (Turn("pear", "pear ."), Turn("fig", "fig .")), "plum")
    ways = [Way(word, lambda w=word: [Way(".", meaning=w)]) for word in ("pear", "fig", "plum")]
    (reply,) = model.replies(prompt, ways, lambda: None)
    assert reply.meaning == "plum"
    assert 0 < reply.probability < 1
    assert model.usage.read > 0


def test_a_real_server_that_refuses_the_key_fails_the_goal(real_server, monkeypatch):
    monkeypatch.setenv("RIDLEY_API_KEY", "wrong")
    report = offline_robot().carry_out("go to 1, 2", Planner(PlannerSettings(endpoint=real_server)))
    assert report.state == "failed"
    assert "refused the key" in report.detail


@pytest.mark.parametrize(
    ("answers", "calls"),
    [
        (["`Go Hall.`"], "go_to('hall')"),
        (["go hall ; turn left .", "turn left", "done"], "go_to('hall'); turn('left')"),
        (["Sure! I will.", "go hall ."], "go_to('hall')"),
        (["drive 5 5 .", "go lab ."], "decline('unclear')"),
    ],
)
def test_replies_are_held_to_the_grammar(answers, calls):
    with mock_server(*answers) as planner:
        assert planned(planner, "to the hall, and left") == calls


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "did not answer in 1 s"),
        ((500, f"no such model for {KEY}"), "HTTP 500: no such model for [key]"),
        ((200, "<html>"), "did not answer with a chat completion"),
        ((200, " " * 2_000_000), "more than 1 MB"),
    ],
    ids=["silent", "error", "html", "enormous"],
)
def test_a_servers_trouble_ends_in_a_clear_status_without_the_key(answer, cause):
    with mock_server(answer, timeout_s=120 if answer else 1) as planner:
        report = offline_robot().carry_out("go to 1, 2", planner)
    assert (report.state, report.distance_m) == ("failed", 0)
    assert cause in report.detail


def test_a_replaced_goal_does_not_wait_for_the_server():
    checks = iter(range(3))

    def cancelled_soon():
        if next(checks, None) is None:
            raise CancelledError

    with mock_server(None) as planner, pytest.raises(CancelledError):
        planner.pursue("go to 1, 2", None, History(), print, cancelled_soon)


def test_an_address_with_a_password_is_refused_and_not_shown():
    with pytest.raises(RidleyError, match="no key or password") as refusal:
        read_settings(PlannerSettings, {"endpoint": "http://a:pw1@localhost"})
    assert "pw1" not in str(refusal.value)

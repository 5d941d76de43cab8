"""The page in real Chromium, and its server's refusals, beside a simulated robot."""

import json
import shutil
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect, sync_playwright

from support.ros import eventually, free_port, launched

NODES = ("sim", "motion", "camera", "voice", "planner", "memory", "dashboard")
MARKUP = "<img src=x onerror=alert()><b>boo</b>"
TOKEN = "0123456789abcdef"


@pytest.fixture(scope="module")
def robot(models):
    with launched("sim", NODES, dashboard_port=(port := free_port())) as probe:
        probe.port = port
        probe.insist("goal", "my hat is in the box")
        yield probe


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)


@pytest.fixture
def page(browser, robot):
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        root, asked, errors = f"http://127.0.0.1:{robot.port}/", [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(root)
        expect(page.locator("#summary")).to_contain_text("Still at")
        yield page
    assert all(url.startswith(root) for url in asked)
    assert not errors


def send(page, goal):
    page.get_by_label("Goal").fill(goal)
    page.get_by_label("Goal").press("Enter")


def status_of(port, path="/state.json", body=None, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    sent = {"Content-Type": "application/json"} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection.request("POST" if body else "GET", path, body, sent)
    return connection.getresponse().status


def test_a_phone_shows_the_steps_camera_memories_and_health(robot, page):
    send(page, "go to 1, 1")
    expect(page.locator("#news li").first).to_contain_text("go to 1, 1 (succeeded)")
    assert robot.truth()["cell"] == [1, 1]
    expect(page.locator("#memories")).to_contain_text("hat")
    expect(page.locator("#health li.ok")).to_have_count(len(NODES))
    page.wait_for_function("document.getElementById('camera').naturalWidth === 320")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_click_on_the_map_drives_there_and_the_stop_button_holds(robot, page):
    x, y = robot.truth()["cell"]
    width = page.locator("#map").bounding_box()["width"]
    page.locator("#map").click(position={"x": 0.9 * width, "y": 0.1 * width})
    eventually(lambda: robot.truth()["cell"][0] > x and robot.truth()["cell"][1] > y)
    page.get_by_role("button", name="STOP").click()
    expect(page.locator("#summary")).to_have_text("Held by stop")
    eventually(robot.is_still, 10)
    page.get_by_role("button", name="Release").click()
    expect(page.locator("#summary")).to_contain_text("Still at")


def test_markup_stays_text_on_the_page_and_the_chest(robot, page):
    send(page, MARKUP)
    expect(page.locator("#news")).to_contain_text(MARKUP)
    assert page.locator("#news b, #news img").count() == 0
    robot.ask("goal", "stop")
    robot.ask("goal", "say good evening")
    page.goto(f"{page.url}chest")
    expect(page.locator("#chest-detail")).to_contain_text("good evening")
    expect(page.locator("header")).to_be_hidden()


def test_foreign_and_misshapen_requests_are_refused_and_move_nothing(robot):
    order, seen = json.dumps({"kind": "goal", "text": "turn left"}), len(robot.heard["status"])
    assert status_of(robot.port, Host=f"localhost:{robot.port}") == 200
    assert status_of(robot.port, Host=f"example.test:{robot.port}") == 403
    for origin in ("http://example.test", "null", "http://127.0.0.1:1"):
        assert status_of(robot.port, "/order", order, Origin=origin) == 403
    assert status_of(robot.port, "/camera.jpg", Sec_Fetch_Site="cross-site") == 403
    assert status_of(robot.port, "/order", order, Content_Type="text/plain") == 415
    assert status_of(robot.port, "/order", order, Content_Length="9999999") == 413
    for body in ("{", '{"kind": "go", "x_m": NaN, "y_m": 0}', '{"kind": "goal", "text": " "}'):
        assert status_of(robot.port, "/order", body) == 400
    assert status_of(robot.port, "/../server.py") == 404
    assert robot.is_still()
    assert len(robot.heard["status"]) == seen


def test_the_network_needs_a_token_and_a_token_is_then_needed(tmp_path, monkeypatch, browser):
    (config := tmp_path / "open.yaml").write_text(
        "dashboard: {ros__parameters: {dashboard_address: 0.0.0.0}}"
    )
    monkeypatch.delenv("RIDLEY_DASHBOARD_TOKEN", raising=False)
    with launched("brain", ("dashboard",), config=config) as robot:
        assert robot.children["dashboard"].wait(30)
        assert "RIDLEY_DASHBOARD_TOKEN" in robot.log
    monkeypatch.setenv("RIDLEY_DASHBOARD_TOKEN", TOKEN)
    with launched("brain", ("dashboard",), dashboard_port=(port := free_port())) as robot:
        eventually(lambda: "dashboard is at" in robot.log)
        assert status_of(port) == status_of(port, "/?token=wrong") == 401
        assert status_of(port, Authorization=f"Bearer {TOKEN}") == 200
        with browser.new_page() as page:
            page.goto(f"http://127.0.0.1:{port}/?token={TOKEN}")
            page.get_by_role("button", name="STOP").click()
            expect(page.get_by_role("alert")).to_contain_text("motion node is not listening")
            assert TOKEN not in page.url + robot.log

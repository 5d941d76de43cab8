"""The yard launch with real models, devices on ptys, and a person who speaks."""

import threading
import time

import pytest
from std_msgs.msg import Bool

from ridley.bench.spoken import film
from ridley.contract.settings import ListenerSettings
from ridley.inference.fetch import fetch
from ridley.sim.gadgets import Gadget, Uno
from ridley.sim.talking import record, silence, spoken
from support.ros import eventually, launched


@pytest.fixture(scope="module")
def yard(models, tmp_path_factory):
    folder, done = tmp_path_factory.mktemp("yard"), threading.Event()
    uno, box = Uno(folder / "uno"), Gadget(folder / "box")
    film(folder / "yard.avi", views=1)
    (folder / "config.yaml").write_text("planner: {ros__parameters: {rest_s: 0.5}}")
    devices = {"camera": folder / "yard.avi", "voice_port": box.link, "arduino_port": uno.link}

    def be_the_devices():
        while not done.wait(0.02):
            robot.orders += [order for order in uno.answer() if all(order)]
            robot.spoken += box.read()

    with launched("yard", voice="accent", config=folder / "config.yaml", **devices) as robot:
        robot.orders, robot.spoken, robot.folder = [], b"", folder
        threading.Thread(target=be_the_devices).start()
        yield robot
        done.set()


def own_turns(robot):
    return [step for step in robot.heard["trace"] if step["id"] == "character"]


def test_it_lives_by_itself_and_turns_but_cannot_drive(yard):
    eventually(lambda: len(own_turns(yard)) >= 2, 90)
    before = len(yard.orders)
    assert yard.ask("goal", "turn right")["state"] == "succeeded"
    assert yard.orders[before:].count((-150, 450)) > 3
    status = yard.ask("goal", "go to 3, 3")
    assert (status["state"], "stay where I am" in status["detail"]) == ("declined", True)
    assert yard.node.count_publishers(f"{yard.namespace}/cmd_vel") == 0


def test_it_answers_a_spoken_question_aloud(yard):
    fetch(ListenerSettings().speech_model)
    yard.publish("stop", Bool(data=True))
    record(sound := yard.folder / "question.wav", silence(2), spoken("How are you today?"))
    with launched("yard", ("listener",), yard.namespace, microphone=sound):
        statuses = yard.heard["status"]
        asked = eventually(lambda: [s for s in statuses if "you today" in s["goal"]])[0]
    assert yard.final(asked["id"])["state"] == "succeeded"
    yard.publish("stop", Bool(data=False))


def test_stop_silences_it_and_its_life_waits_for_the_release(yard):
    yard.publish("say", "la " * 300)
    eventually(lambda: b"la la" in yard.spoken)
    yard.publish("stop", Bool(data=True))
    eventually(lambda: yard.spoken.endswith(b"\x18"), 5)
    time.sleep(0.5)
    before = len(own_turns(yard)), len(yard.orders), yard.spoken
    time.sleep(2)
    assert (len(own_turns(yard)), len(yard.orders), yard.spoken) == before
    yard.publish("stop", Bool(data=False))
    eventually(lambda: len(own_turns(yard)) > before[0])

"""Each voice's bytes, at the far end of a pseudo-terminal."""

import re
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.voices.speech import MOST_QUEUED, MOUTHS, Speech
from ridley.devices.voices.wording import phrases
from ridley.sim.gadgets import Gadget

ACCENT_SET_UP = b"\x1b=F\x1b=M\x1bT2\r"


class Bench:
    """A box and its driver, on a clock of the test's own."""

    def __init__(self, voice, folder):
        self.box, self.now_s = Gadget(folder / "tty"), 0.0
        self.speech = Speech(VoiceSettings(voice=voice, voice_port=str(self.box.link)))

    def say(self, text):
        self.speech.say(text, self.now_s)

    def heard(self, seconds=0.5, after=b""):
        self.box.write(after)
        heard = b""
        for _ in range(round(seconds / 0.05)):
            # A pseudo-terminal passes its bytes on a moment later.
            time.sleep(0.002)
            self.now_s += 0.05
            self.speech.poll(self.now_s)
            heard += self.box.read()
        time.sleep(0.02)
        return heard + self.box.read()


def test_the_accent_is_set_up_whenever_it_is_plugged_in_and_says_nothing_stale(tmp_path):
    bench = Bench("accent", tmp_path)
    for _ in range(2):
        bench.box.unplug()
        bench.say("nobody hears this")
        assert re.search(r"voice_port .*tty", bench.speech.problem)
        bench.box.plug_in()
        bench.say("Caf\u00e9 at (-3, 100) \U0001f44d\U0001f3fd")
        assert bench.heard() == ACCENT_SET_UP + b"Cafe at (minus three, one hundred).\r"
        assert bench.speech.problem is None


def test_the_accent_is_never_sent_more_than_it_holds_and_a_hush_drops_the_rest(tmp_path):
    bench = Bench("accent", tmp_path)
    for _ in range(3):
        bench.say("word " * 190)
    assert 300 < len(bench.heard(2)) < 800
    bench.speech.hush(bench.now_s)
    assert bench.heard(3) == b"\x18"
    assert not bench.speech.is_speaking(bench.now_s)


def test_the_queue_is_bounded(tmp_path):
    bench = Bench("emic2", tmp_path)
    for _ in range(MOST_QUEUED):
        bench.say("hello")
    with pytest.raises(RidleyError, match="waiting already"):
        bench.say("one more")


def test_the_dectalk_waits_for_xon_and_for_the_end_of_a_flush(tmp_path):
    bench = Bench("dectalk", tmp_path)
    assert bench.heard().startswith(b"[:error sp")
    bench.heard(after=b"\x13")
    bench.say("Hello [:dial 9] there")
    assert bench.heard() == b""
    assert bench.heard(after=b"\x11") == b"Hello :dial nine there.\x0b"
    bench.speech.hush(bench.now_s)
    bench.say("next")
    assert bench.heard(1) == b"\x03\x03"
    assert bench.heard(after=b"\x01") == b"next.\x0b"


def test_the_emic_gets_one_command_for_each_colon_and_an_x_only_while_it_speaks(tmp_path):
    bench = Bench("emic2", tmp_path)
    bench.say("one\nN3 __two__")
    bench.say("three")
    assert bench.heard() == b"\n"
    assert bench.heard(after=b":") == b"P1\n"
    assert bench.heard(after=b":") == b"Sone N3 two.\n"
    assert bench.heard(after=b":") == b"Sthree.\n"
    bench.speech.hush(bench.now_s)
    assert bench.heard() == b"X"
    bench.heard(after=b":")
    bench.speech.hush(bench.now_s)
    assert bench.heard() == b""


def test_a_silent_emic_is_reported(tmp_path):
    bench = Bench("emic2", tmp_path)
    bench.heard(12)
    assert "does not answer" in bench.speech.problem


@pytest.mark.parametrize("voice", ["accent", "dectalk", "emic2"])
def test_no_port_is_ever_guessed(voice):
    speech = Speech(VoiceSettings(voice=voice))
    speech.say("hello", 0)
    assert "`voice_port` is not set" in speech.problem


@pytest.mark.parametrize(
    ("voice", "dangerous"),
    [
        ("accent", rb"~"),
        ("dectalk", rb"[\[\]]"),
        ("speaker", rb"\[\["),
        ("emic2", rb"/\\|\\/|>>|<<|__|##|:-\)|[\[\]]"),
    ],
)
@given(st.text(st.sampled_from("~/\\\x1b\x18\r\n[]:-)_#<>*a1\uff5e\uff3b") | st.characters()))
def test_text_is_never_a_command(voice, dangerous, text):
    for phrase in phrases(text, MOUTHS[voice].commands):
        assert re.fullmatch(rb"[ -~]{0,200}[.!?]", phrase)
        assert not re.search(dangerous, phrase)


def spoken_through(device, text):
    speech = Speech(VoiceSettings(voice="speaker", speaker_device=device))
    speech.say(text, time.monotonic())
    while speech.is_speaking(time.monotonic()):
        time.sleep(0.02)
        speech.poll(time.monotonic())
    return speech


def test_the_speaker_plays_real_speech_even_of_what_looks_like_an_option(tmp_path):
    assert spoken_through(f"file:{tmp_path}/out.raw,raw", "--version is a word").problem is None
    sound = np.fromfile(tmp_path / "out.raw", "<i2")
    assert len(sound) > 22_050 / 2
    assert sound.std() > 500


def test_a_speaker_that_is_not_there_is_reported():
    assert "aplay failed" in spoken_through("nowhere", "hello").problem

import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.accent import Accent, phrases

SET_UP = b"\x1b=F\x1b=M\x1bT2\r"


def plug_in(link):
    box, port = os.openpty()
    link.unlink(missing_ok=True)
    link.symlink_to(os.ttyname(port))
    return box


def read_until(box, ending):
    heard = b""
    while not heard.endswith(ending):
        heard += os.read(box, 1000)
    return heard


def test_the_box_is_set_up_and_found_again_after_unplugging(tmp_path):
    accent = Accent(VoiceSettings(voice_port=str(tmp_path / "tty")))
    with pytest.raises(RidleyError, match=r"voice port .*tty"):
        accent.speak("nobody hears this")
    for _ in range(2):
        box = plug_in(tmp_path / "tty")
        accent.speak("Caf\u00e9 at (-3, 100)")
        assert read_until(box, b".\r") == SET_UP + b"Cafe at (minus three, one hundred).\r"
        os.close(box)
        with pytest.raises(RidleyError, match="voice port"):
            accent.speak("unplugged")


def test_no_port_is_ever_guessed():
    with pytest.raises(RidleyError, match="voice_port"):
        Accent(VoiceSettings()).speak("hello")


@given(st.text(st.sampled_from("~/\x1b\x18\r\n=R a1\uff5e") | st.characters(), max_size=1000))
def test_text_is_never_a_command(text):
    for phrase in phrases(text):
        assert re.fullmatch(rb"[ -}]{0,200}[.!?]\r", phrase)

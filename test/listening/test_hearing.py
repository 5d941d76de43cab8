"""Real synthesised audio, through the real voice detector and Whisper."""

from types import SimpleNamespace

import numpy as np
import pytest

from ridley.contract.english import words
from ridley.contract.errors import RidleyError
from ridley.contract.sensing import CHUNK_SAMPLES, SAMPLE_RATE_HZ
from ridley.contract.settings import ListenerSettings
from ridley.devices.microphone import listen_to
from ridley.inference.fetch import fetch
from ridley.inference.hearing import Hearing
from ridley.listening.utterances import Cutter
from ridley.sim.talking import silence, spoken


@pytest.fixture(scope="module")
def hearing():
    fetch(model := ListenerSettings().speech_model)
    return Hearing(model, 0)


def heard_in(hearing, *sounds):
    sound, cutter = np.concatenate([*sounds, silence(1)]), Cutter(hearing.chance_of_speech, 0.5)
    chunks = sound[: len(sound) // CHUNK_SAMPLES * CHUNK_SAMPLES].reshape(-1, CHUNK_SAMPLES)
    utterances = filter(None, (cutter.take(chunk, False) for chunk in chunks.astype(np.float32)))
    return [" ".join(words(hearing.words_in(each.sound, "Ridley"))) for each in utterances]


def test_two_sentences_in_a_noisy_room_are_two_utterances(hearing):
    sound = np.concatenate([silence(1), spoken("Ridley, turn left."), silence(1), spoken("Stop!")])
    sound += np.random.default_rng(0).normal(0, 0.005, len(sound))
    assert heard_in(hearing, sound) == ["ridley turn left", "stop"]


@pytest.mark.parametrize("hasty", ["Turn left. Turn left.", "Turn turn left", "turn " * 50, ""])
def test_a_repeat_in_the_short_window_is_heard_again_in_the_whole(hearing, monkeypatch, hasty):
    def segments(_sound, _name, window_s):
        text = "Turn left." if window_s == 30 else hasty
        return [SimpleNamespace(text=text, avg_logprob=-0.1, no_speech_prob=0, compression_ratio=1)]

    monkeypatch.setattr(hearing, "_segments", segments)
    assert hearing.words_in(silence(2), "Ridley") == "Turn left."


def test_silence_hiss_hum_and_knocks_make_no_words(hearing):
    at_s, rng = np.arange(3 * SAMPLE_RATE_HZ) / SAMPLE_RATE_HZ, np.random.default_rng(0)
    hiss, hum = rng.normal(0, 0.1, len(at_s)), 0.3 * np.sin(2 * np.pi * 120 * at_s)
    assert not any(heard_in(hearing, silence(3), hiss, hum, 8 * hiss * np.exp(-40 * (at_s % 0.5))))


@pytest.mark.parametrize(("source", "cause"), [("nowhere", "microphone"), (__file__, "sound file")])
def test_a_source_that_is_not_sound_is_named(source, cause):
    with pytest.raises(RidleyError, match=cause):
        next(listen_to(source))

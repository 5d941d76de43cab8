from datetime import datetime

import pytest

from ridley.contract.character import read_character
from ridley.contract.errors import RidleyError


def loaded(folder, text):
    (folder / "me.yaml").write_text(text, "utf-8-sig", newline="\r\n")
    return read_character(str(folder / "me.yaml"))


def test_two_characters_ship():
    assert [read_character(name).name for name in ("Thistle", "bellamy")] == ["Thistle", "Bellamy"]
    assert read_character("none") is None


@pytest.mark.parametrize("hours", ["22:30-07:00", "10.30pm to 7am", "[22:30, 7]", "22:30 \u2013 7"])
def test_quiet_hours_as_people_write_them(tmp_path, hours):
    character = loaded(tmp_path, f"Name: Pip\nQuiet hours: {hours}\n")
    moments = (datetime(2027, 1, 1, *at) for at in ((22, 29), (22, 30), (6, 59), (7, 0)))
    assert list(map(character.keeps_quiet_at, moments)) == [False, True, True, False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: Pip\npersonallity: shy", "did you mean 'personality'"),
        ("mood: glum", "name"),
        ("name: Pip\nquiet_hours: at night", "22:00-07:00"),
        ("name: Pip\ncore_memories: 99", "core_memories"),
    ],
)
def test_a_wrong_file_names_its_cause(tmp_path, text, cause):
    with pytest.raises(RidleyError, match=cause):
        loaded(tmp_path, text)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(RidleyError, match="did you mean 'thistle'"):
        read_character("thisle")

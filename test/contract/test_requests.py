import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.errors import RidleyError
from ridley.contract.requests import Repeats, Request, checked_text, read_request


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        ("\ufeff  go  to\t3, 4\r\n", Request(text="go to 3, 4")),
        ('{"id": 7, "text": " turn\\nleft "}', Request(id="7", text="turn left")),
        ('\ufeff{"cancel": "a"}', Request(cancel="a")),
    ],
)
def test_requests_are_read_as_people_send_them(payload, expected):
    assert read_request(payload).model_dump() == expected.model_dump()


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        ("", "empty"),
        (" \r\n\ufeff", "empty"),
        ("\ufffd\ufffd?!", "no words"),
        ('{"text": "go', "unreadable"),
        ('{"text": ["go"]}', "text"),
        ('{"goal": "go"}', "neither"),
        ('{"a":' * 5000, "unreadable"),
        ("go " * 400, "limit is 1000"),
        ("x" * 200_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_requests_name_their_cause(payload, cause):
    with pytest.raises(RidleyError, match=cause):
        checked_text(read_request(payload).text)


@given(st.text())
def test_any_text_is_refused_or_comes_out_on_one_line(payload):
    try:
        text = checked_text(read_request(payload).text)
    except RidleyError:
        return
    assert text.splitlines() == [text]


def test_a_stream_is_one_request_however_long_and_whatever_comes_between():
    repeats = Repeats()
    heard = [(text, t) for t in range(60) for text in "ab" if not repeats.is_repeat(text, t)]
    assert heard == [("a", 0), ("b", 0)]
    assert not repeats.is_repeat("a", 62)


def test_a_stream_stays_one_request_through_a_restart():
    before = Repeats()
    for now_s in (0, 1, 2):
        before.is_repeat("up", now_s)
    before.is_repeat("sent once", 2)
    after = Repeats(before.streams(3.5), 60)
    assert [after.is_repeat(text, 64) for text in ("up", "sent once")] == [True, False]
    assert not after.is_repeat("up", 68)

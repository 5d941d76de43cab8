from datetime import datetime

import pytest

from ridley.contract.consulting import Claim, Fetch, Routine, Teach
from ridley.contract.errors import RidleyError
from ridley.contract.teachings import At, Timer
from ridley.memory import notes
from ridley.memory.procedures import next_time

HOUR = 3600


def test_it_is_interviewed_from_its_records(mind):
    mind.do("go to the hall", "go_to", place="hall")
    mind.see("kitchen", "cat", "stove")
    mind.now_s += 5 * HOUR
    mind.do(
        "find a cup",
        "find",
        "running",
        "That looks like a garage. I will try elsewhere first.",
        thing="cup",
    )
    mind.do("find a cup", "find", "failed", "my battery is low", thing="cup")
    assert mind.ask("did morning") == "I went to hall."
    assert mind.ask("did afternoon") == "I looked for cup (which failed)."
    assert "no record" in mind.ask("did yesterday")
    assert mind.ask("seen cat") == "I last saw a cat today at 09:30, in what looked like a kitchen."
    assert mind.ask("when visit the hall") == "I last went to hall today at 09:30."
    assert mind.ask("why skip room").startswith("It looked like a garage, where I did not expect")
    assert mind.ask("why stop things").endswith("my battery is low.")
    assert (
        mind.ask("seen dog")
        == mind.ask("why skip bathroom")
        == mind.ask("when visit the den")
        == "I don't know."
    )


def test_near_duplicates_merge_and_opposites_do_not(mind):
    for text in (
        "The bins go out on Monday",
        "the bin goes out on monday!",
        "The bins do not go out on Monday",
    ):
        mind.tell("keep", text=text.replace("goes", "go"))
    assert len(mind.records.stream.search("bins", mind.now_s)) == 2


def test_retrieval_weighs_relevance_then_recency_and_keeps_to_its_budget(mind):
    stream = mind.records.stream
    for number in range(400):
        stream.add("observation", f"a chair stood by wall {number}", mind.now_s)
    stream.add("observation", "a tabby slept on the rug", mind.now_s - 500 * HOUR)
    stream.add("observation", "a tabby slept on the mat", mind.now_s - HOUR)
    found = stream.search("where does the cat sleep?", mind.now_s, budget=30)
    assert [entry.text[-3:] for entry in found[:2]] == ["mat", "rug"]
    assert sum(len(entry.text) for entry in found) <= 4 * 30


def test_reflections_cite_their_grounds_and_go_with_them(mind):
    for _ in range(3):
        mind.now_s += 2 * HOUR
        mind.see("kitchen", "cat")
        mind.do("go to the den", "go_to", "failed", "the way is blocked", place="den")
    mind.memory.rest()
    mind.memory.rest()
    stream = mind.records.stream
    reflections = [entry for _, entry in stream.latest("reflection", 99)]
    assert len(reflections) == 4
    assert all(stream.cited_by(entry.id) for entry in reflections)
    assert "cat seems to be in the kitchen mostly: 3 of 3" in mind.ask("show insights")
    stream.delete([next(stream.latest("observation", 1))[1].id])
    assert "cat" not in mind.ask("show insights")


def test_notes_answer_their_own_questions_only(mind, tmp_path):
    note = tmp_path / "house.md"
    note.write_bytes(
        b"\xef\xbb\xbf# Boiler\r\n\r\nTo reset it, hold the **red** button.\r\n"
        b"\r\n# Cat\r\n- Feed her at six.\r\n"
    )

    def add():
        return notes.add_notes(tmp_path, mind.records.store, mind.records.stream, mind.now_s)

    assert add() == 2
    assert (
        mind.ask("lookup", "how do I reset the boiler?")
        == 'house.md says: "Boiler: To reset it, hold the red button."'
    )
    assert mind.ask("lookup", "how do I reset the oven?") == "I don't know."
    note.write_text("# Boiler\nTo reset it, turn the dial.")
    add()
    assert "dial" in mind.ask("lookup", "how do I reset the boiler?")
    assert mind.ask("lookup", "when do I feed the cat?") == "I don't know."


@pytest.mark.parametrize(
    ("script", "text", "answer"),
    [
        ("number 2 ; then plus 3 ; then times 4", "what is 2 plus 3 times 4", "It is 14."),
        ("number 2 ; then plus 3", "What is (2+3) * 1,000?", "It is 5000."),
        ("number 15 ; then percent 80", "15% of 80", "It is 12."),
        ("date after 30 days", "", "It will be Wednesday 31 March 2027."),
        ("until 29 february", "", "It is 365 days until Tuesday 29 February 2028."),
        ("show time", "", "It is 09:30."),
    ],
)
def test_sums_and_dates_are_worked_out_by_code(mind, script, text, answer):
    assert mind.ask(script, text) == answer


@pytest.mark.parametrize("text", ["9 / 0", "9 ** 9 ** 9 ** 9"])
def test_a_sum_without_an_answer_is_refused(mind, text):
    with pytest.raises(RidleyError, match=r"zero|real number"):
        mind.ask("number 9", text)


@pytest.mark.parametrize(
    ("days", "hour", "minutes", "half", "due"),
    [
        ("once", 9, 0, "any", "Mon 21:00"),
        ("daily", 9, 0, "any", "Tue 09:00"),
        ("once", 3, -15, "any", "Mon 14:45"),
        ("tomorrow", 12, 0, "am", "Tue 00:00"),
        ("weekends", 18, 30, "any", "Sat 18:30"),
        ("monday", 8, 0, "am", "Mon 08:00"),
    ],
)
def test_the_next_time_of_an_appointment(mind, days, hour, minutes, half, due):
    at_s = next_time(At(days=days, hour=hour, minutes=minutes, half=half, request=""), mind.now_s)
    assert f"{datetime.fromtimestamp(at_s):%a %H:%M}" == due
    assert 0 < at_s - mind.now_s < 7 * 24 * HOUR


def test_an_appointment_is_claimed_once_and_a_missed_one_is_late(mind):
    hourly = Timer(way="every", amount=1, unit="hours", request="")
    mind.memory.consult(
        Teach(routines=[], appointments=[(hourly, Routine(name="hop", program="look()"))])
    )
    assert mind.memory.recall().due is None
    mind.now_s += HOUR
    due = mind.memory.recall().due
    assert not due.is_late
    assert mind.memory.consult(Claim(appointment=due.id)).text == "look()"
    with pytest.raises(RidleyError, match="no longer"):
        mind.memory.consult(Claim(appointment=due.id))
    mind.now_s += 9 * HOUR
    assert mind.memory.recall().due.is_late


def test_a_routine_with_cells_holds_only_on_its_own_map(mind):
    routine = Routine(name="hop", program="go_to(1, 2)", names_cells=True)
    mind.memory.consult(Teach(routines=[routine], appointments=[]))
    assert mind.memory.consult(Fetch(routine="hop")).text == "go_to(1, 2)"
    mind.stand_on("another")
    with pytest.raises(RidleyError, match="do not recognise"):
        mind.memory.consult(Fetch(routine="hop"))

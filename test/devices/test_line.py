import pytest

from ridley.contract.errors import RidleyError
from ridley.devices.line import SerialLine
from ridley.sim.gadgets import Gadget


def test_a_line_that_nobody_reads_is_reported_and_not_waited_for(tmp_path):
    line = SerialLine("voice_port", str(Gadget(tmp_path / "tty").link), 9600)
    line.connect()

    def flood():
        for _ in range(10_000):
            line.write(b"word " * 40)

    with pytest.raises(RidleyError, match=r"voice_port .*tty: it has stopped taking bytes"):
        flood()
    assert line.connect()

"""The describer's own pace, beside a stand-in for the listener."""

import time

from std_msgs.msg import String

from ridley.contract.messages import EarsState
from support.ros import eventually, launched


def test_it_glances_unasked_but_not_while_a_person_speaks(models):
    with launched("sim", ("sim", "describer")) as robot:
        hearing = String(data=EarsState(is_hearing=True).model_dump_json())
        robot.publish("sim/ridley/ears", hearing)
        speaking = robot.node.create_timer(0.2, lambda: robot.publish("sim/ridley/ears", hearing))
        with launched("sim", ("camera",), robot.namespace[1:]):
            time.sleep(8)
            assert not robot.heard["scene"]
            speaking.cancel()
            assert eventually(lambda: robot.heard["scene"])[0]["request_id"] is None

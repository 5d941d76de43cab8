"""The skills that the planner can call."""

from ridley.agent.skills import driving, looking, talking

SKILLS = (
    driving.go_to_cell,
    driving.go_to_place,
    driving.move,
    driving.turn,
    driving.turn_by,
    driving.stop,
    looking.look,
    looking.look_and_answer,
    talking.say,
    talking.recall,
    talking.decline,
)

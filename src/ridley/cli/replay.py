"""Lists the goals that a robot was given, or makes the decisions of one again. Nothing moves."""

import argparse
import itertools
from typing import TYPE_CHECKING

from ridley.cli.options import add_config, add_robot, parameters_of, planner_of
from ridley.cli.output import emit, show_step
from ridley.contract.errors import RidleyError

if TYPE_CHECKING:
    from ridley.agent.episodes import Episode

_LISTED, _RIVALS = 20, 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", help="a goal's id, or `last`; without one, the list")
    add_robot(parser)
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.agent.episodes import read_episodes
    from ridley.contract.logs import log_folder
    from ridley.launching.namespaces import checked_namespace

    folder = log_folder(checked_namespace(args.namespace), args.sim)
    if not (episodes := read_episodes(folder)):
        raise RidleyError(f"no goals are logged in {folder}; for the simulator's, add --sim")
    if args.id is None:
        for episode in episodes[-_LISTED:]:
            emit(args.json, episode.model_dump(mode="json"), _heading(episode))
        return 0
    named = [episode for episode in episodes if episode.id == args.id]
    if not named and args.id != "last":
        raise RidleyError(f"no goal with the id {args.id!r} is logged in {folder}")
    _replay(args, (named or episodes)[-1])
    return 0


def _heading(episode: "Episode") -> str:
    state = episode.outcome.state if episode.outcome else "unfinished"
    return f"{episode.id}  {episode.began:%d %b %H:%M:%S}  {state:10}{episode.goal}"


def _replay(args: argparse.Namespace, episode: "Episode") -> None:
    adviser = planner_of(parameters_of(args)).deliberation.adviser
    if not args.json:
        print(_heading(episode))
        for step in episode.steps:
            show_step(step)
    for number, choice in enumerate(episode.choices, 1):
        transcript = choice.transcript(tuple(adviser.skills))
        replies = itertools.islice(adviser.calls(transcript, lambda: None), _RIVALS)
        now = [(reply.meaning.text, reply.probability) for reply in replies]
        emit(
            args.json,
            choice.model_dump() | {"now": now},
            f"Decision {number}, on hearing {transcript.heard.strip()!r}\n"
            f"  then  {choice.confidence:4.0%}  {choice.call}\n"
            + "\n".join(f"  now   {chance:4.0%}  {text}" for text, chance in now),
        )

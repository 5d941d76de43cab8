"""Lists the models that Ridley knows, or fetches them."""

import argparse

from ridley.cli.output import emit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("list", "fetch"), nargs="?", default="list")
    parser.add_argument(
        "names", metavar="NAME", nargs="*", help="by default, the four that a robot needs"
    )


def main(args: argparse.Namespace) -> int:
    from ridley.contract.settings import DescriberSettings, PlannerSettings
    from ridley.inference.catalogue import entry_of, files_of, is_fetched, manifest
    from ridley.inference.fetch import fetch
    from ridley.inference.models import FLUENT_MODEL
    from ridley.inference.sense import SENSE_MODEL

    fetching = args.action == "fetch"
    needed = [PlannerSettings().model, DescriberSettings().vision_model, SENSE_MODEL, FLUENT_MODEL]
    defaults = needed if fetching else manifest()
    for name in map(str.lower, args.names or defaults):
        entry, files = entry_of(name), fetch(name) if fetching else files_of(name)
        record = {
            "name": name,
            "model": str(files.model),
            "mmproj": files.mmproj and str(files.mmproj),
            "fetched": is_fetched(name),
            **entry.model_dump(include={"source", "licence", "size_mb"}),
        }
        where = files.model.parent if is_fetched(name) else "not fetched"
        emit(args.json, record, f"{name:14}{entry.size_mb:5} MB  {entry.licence}  {where}")
    return 0

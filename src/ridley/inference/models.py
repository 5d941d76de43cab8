"""Opens the language models that the planner's settings name."""

import psutil

from ridley.contract.language import LanguageModel
from ridley.contract.settings import PlannerSettings
from ridley.inference.catalogue import entry_of, is_fetched

FLUENT_MODEL = "smollm2-360m"

_ALL_ELSE_MB = 1600
_TALK_TOKENS = 2048


def open_model(settings: PlannerSettings) -> LanguageModel:
    return _open(settings.model, settings.adapter, settings.endpoint, "RIDLEY_API_KEY", settings)


def open_larger_model(settings: PlannerSettings) -> LanguageModel:
    name, endpoint = settings.larger_model, settings.larger_endpoint
    return _open(name, "none", endpoint, "RIDLEY_LARGER_API_KEY", settings)


def open_talk_model(settings: PlannerSettings) -> LanguageModel:
    name, sized = (
        talk_model_of(settings),
        settings.model_copy(update={"context_tokens": _TALK_TOKENS}),
    )
    return _open(name, "none", settings.talk_endpoint, "RIDLEY_TALK_API_KEY", sized)


def talk_model_of(settings: PlannerSettings) -> str:
    if settings.talk_model.lower() != "auto" or settings.talk_endpoint:
        return settings.talk_model
    is_on_offer = is_fetched(FLUENT_MODEL) and _has_room_for(FLUENT_MODEL)
    return FLUENT_MODEL if is_on_offer else PlannerSettings().model


def _has_room_for(name: str) -> bool:
    """By the whole memory, since the other nodes may not have loaded their models yet."""
    return psutil.virtual_memory().total >= 1e6 * (_ALL_ELSE_MB + 2 * entry_of(name).size_mb)


def _open(
    name: str, adapter: str, endpoint: str, key_variable: str, settings: PlannerSettings
) -> LanguageModel:
    # Imported late, so that neither kind pays for the other's libraries.
    if endpoint:
        from ridley.inference.endpoint import EndpointModel

        return EndpointModel(endpoint, name, key_variable, settings.endpoint_timeout_s)
    from ridley.inference.language import LocalLanguageModel

    return LocalLanguageModel(name, adapter, settings)

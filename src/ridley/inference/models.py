"""Opens the language models that the planner's settings name."""

from ridley.contract.language import LanguageModel
from ridley.contract.settings import PlannerSettings


def open_model(settings: PlannerSettings) -> LanguageModel:
    return _open(settings.model, settings.adapter, settings.endpoint, "RIDLEY_API_KEY", settings)


def open_larger_model(settings: PlannerSettings) -> LanguageModel:
    name, endpoint = settings.larger_model, settings.larger_endpoint
    return _open(name, "none", endpoint, "RIDLEY_LARGER_API_KEY", settings)


def _open(
    name: str, adapter: str, endpoint: str, key_variable: str, settings: PlannerSettings
) -> LanguageModel:
    # Imported late, so that neither kind pays for the other's libraries.
    if endpoint:
        from ridley.inference.endpoint import EndpointModel

        return EndpointModel(endpoint, name, key_variable, settings.endpoint_timeout_s)
    from ridley.inference.language import LocalLanguageModel

    return LocalLanguageModel(name, adapter, settings)

"""A node's line on `diagnostics`."""

from collections.abc import Mapping

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from ridley.contract.messages import Health

_LEVELS = {
    "ok": DiagnosticStatus.OK,
    "warning": DiagnosticStatus.WARN,
    "error": DiagnosticStatus.ERROR,
}
_HARDWARE = "ridley"


def array_of(health: Health, values: Mapping[str, str]) -> DiagnosticArray:
    status = DiagnosticStatus(
        level=_LEVELS[health.level],
        name=health.node,
        message=health.message,
        hardware_id=_HARDWARE,
        values=[KeyValue(key=key, value=value) for key, value in values.items()],
    )
    return DiagnosticArray(status=[status])


def healths_in(array: DiagnosticArray) -> list[Health]:
    """Ridley's own. The base's drivers may report there too."""
    levels = {code: level for level, code in _LEVELS.items()}
    return [
        Health(node=status.name, level=levels.get(status.level, "error"), message=status.message)
        for status in array.status
        if status.hardware_id == _HARDWARE
    ]

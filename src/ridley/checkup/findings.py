"""The result of one check."""

from typing import Literal

from ridley.contract.messages import Record


class Finding(Record):
    check: str
    level: Literal["ok", "warning", "fault"]
    detail: str
    mend: str = ""

    def __str__(self) -> str:
        mend = f"\n{'':21}-> {self.mend}" * bool(self.mend)
        return f"{self.level:9}{self.check:12}{self.detail}{mend}"


def ok(check: str, detail: str) -> Finding:
    return Finding(check=check, level="ok", detail=detail)


def warning(check: str, detail: str, mend: str) -> Finding:
    return Finding(check=check, level="warning", detail=detail, mend=mend)


def fault(check: str, detail: str, mend: str) -> Finding:
    return Finding(check=check, level="fault", detail=detail, mend=mend)

"""Makes text fit for a device that takes seven-bit ASCII, and some of that as commands."""

import re
import textwrap
import unicodedata

from anyascii import anyascii

from ridley.contract.numbers import spell

SPOKEN_CHARS_PER_S = 12.0

_PHRASE_CHARS = 200
_SMALL_NUMBER = re.compile(r"(?<![\w.,])-?\d{1,3}(?![\w]|[.,]\d)")


def phrases(text: str, commands: str) -> list[bytes]:
    """Each ends as a sentence does. `commands` matches what the device would act on."""
    # Emoji, their skin tones and their joiners would otherwise be folded into their names.
    worded = (c for c in text if c.isascii() or unicodedata.category(c) not in ("So", "Sk", "Cf"))
    folded = anyascii("".join(worded))
    # The Accent would read 100 as three digits.
    spelt = _SMALL_NUMBER.sub(lambda number: spell(int(number[0])), folded)
    plain = re.sub(rf"[^ -}}]|[*`]|{commands}", " ", spelt)
    lines = textwrap.wrap(" ".join(plain.split()), _PHRASE_CHARS)
    return [
        (line if line[-1] in ".!?" else f"{line}.").encode()
        for line in lines
        if re.search(r"\w", line)
    ]

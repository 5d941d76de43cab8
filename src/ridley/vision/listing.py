"""The things that a model's sentence names."""

import re

_MAX_THINGS = 8
# The model puts nearly everything "on the left side of the image", wherever it is.
_WHERE_IN_IMAGE = re.compile(r" (on|in|at) the ([\w ]{1,20} of the )?(image|picture|background)")
_BETWEEN_THINGS = re.compile(
    r",|\b(?:and|with|which|on top of|in front of|next to|on|in|near|under|behind|around|it"
    r"|sitting|standing|lying|placed|hanging)\b"
)
_OPENING = re.compile(
    r"^(that )?(there (is|are) )?((an?|the) (picture|image) of )?((an?|the|some) )?"
)
_NO_THING = re.compile(
    r"\b(\w*room|kitchen|few|objects?|things?|items?|left|right|other|a|an|the|it)$"
)


def things_in(sentence: str) -> list[str]:
    parts = _BETWEEN_THINGS.split(_WHERE_IN_IMAGE.sub("", sentence.lower()))
    names = (_OPENING.sub("", part.strip(" .")) for part in parts)
    return list(dict.fromkeys(n for n in names if n and not _NO_THING.search(n)))[:_MAX_THINGS]

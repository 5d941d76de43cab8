"""Numbers in English: spelling them, and finding those that a sentence states."""

import math
import re
from collections import Counter
from collections.abc import Iterator

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_AMOUNTS = {"half": 0.5, "quarter": 0.25, "couple": 2, "twice": 2, "thrice": 3, "dozen": 12}

# A dash between two numbers joins them; one after a letter or before a space may be either.
_DIGITS = re.compile(
    r"(?P<sign>(?<!\d)-\s?|(?:minus|negative)\s)?(?P<value>\d+(?:\.\d+)?|(?<!\w)\.\d+)"
)
_DECIMAL_COMMA = re.compile(r"(\d+),(\d+)\s?c?m")
_THOUSANDS = re.compile(r"(?<![\d,(])[1-9]\d{0,2}(?:,\d{3})+(?![\d,)])")
_DOTTED_TIME = re.compile(r"\b(\d\d?)\.([0-5]\d)(?= ?[ap]\.?m\b)", re.IGNORECASE)
_LONGEST_SPELLING = 5


def spell(number: int) -> str:
    """An integer below a thousand, in words."""
    if number < 0:
        return f"minus {spell(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    rest = f" and {spell(number % 100)}" if number % 100 else ""
    return f"{_SMALL[number // 100]} hundred{rest}"


def _words(text: str) -> tuple[str, ...]:
    text = re.sub(r"\ba hundred", "one hundred", text).replace("hundred and", "hundred")
    return tuple(re.findall(r"[a-z]+|[^\sa-z-]", text))


_SPELLINGS: dict[tuple[str, ...], float] = {
    **{_words(spell(number)): number for number in range(1000)},
    **{(word,): amount for word, amount in _AMOUNTS.items()},
}


def stated_numbers(goal: str) -> Counter[float]:
    """Every reading of each number in a lower-case goal: "twenty two" is 22, or 20 and 2."""
    numbers = Counter(filter(math.isfinite, [*_in_digits(goal), *_in_words(_words(goal))]))
    if "and a half" in goal:
        numbers.update([number + 0.5 for number in numbers])
    if "origin" in goal:
        numbers[0] += 2
    return numbers


def with_plain_numbers(text: str) -> str:
    """Without the commas of 12,500, and with a colon in 9.30 pm."""
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    return _DOTTED_TIME.sub(r"\1:\2", text)


def readings_of(number: float, goal: str) -> Counter[float]:
    """What a goal loses with a number: where "thirty-one" is 31, it is no longer 30 or 1."""
    spelt = spell(int(number)) if number % 1 == 0 and 20 < number < 1000 else ""
    if spelt and f" {' '.join(_words(spelt))} " in f" {' '.join(_words(goal))} ":
        return stated_numbers(spelt)
    return Counter([number])


def _in_digits(goal: str) -> Iterator[float]:
    for match in _DIGITS.finditer(goal):
        value, sign = float(match["value"]), match["sign"]
        if sign:
            yield -value
        if not sign or sign == "- " or goal[: match.start()][-1:].isalpha():
            yield value
    for match in _DECIMAL_COMMA.finditer(goal):
        yield float(f"{match[1]}.{match[2]}")


def _in_words(words: tuple[str, ...]) -> Iterator[float]:
    for start in range(len(words)):
        sign = -1 if start and words[start - 1] in ("minus", "negative") else 1
        for end in range(start + 1, min(start + _LONGEST_SPELLING, len(words)) + 1):
            if words[start:end] in _SPELLINGS:
                yield sign * _SPELLINGS[words[start:end]]

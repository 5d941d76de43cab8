"""Sums on numbers of bounded size, for the calculator and for routines."""

import ast
import operator
from collections.abc import Callable

from ridley.contract.errors import RidleyError

LARGEST = 1e15

_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
OPERATORS = tuple(_OPERATORS)


def operate(operation: ast.AST, *operands: object) -> float:
    numbers = [
        float(each) for each in operands if isinstance(each, int | float) and abs(each) <= LARGEST
    ]
    if len(numbers) < len(operands):
        raise RidleyError(f"sums take only numbers, up to {LARGEST:g}")
    try:
        result = _OPERATORS[type(operation)](*numbers)
    except ZeroDivisionError:
        raise RidleyError("nothing can be divided by zero") from None
    except OverflowError:
        result = float("inf")
    if isinstance(result, complex) or abs(result) > LARGEST:
        raise RidleyError(f"the result is no real number up to {LARGEST:g}")
    return int(result) if result.is_integer() else result


def value_of(formula: str) -> float | None:
    """None unless it is numbers, signs and brackets alone."""

    def value(node: ast.AST) -> float:
        match node:
            case ast.Constant(int() | float() as number):
                return operate(ast.UAdd(), number)
            case ast.BinOp(left, operation, right):
                return operate(operation, value(left), value(right))
            case ast.UnaryOp(operation, operand):
                return operate(operation, value(operand))
        raise SyntaxError

    try:
        return value(ast.parse(formula.strip(), mode="eval").body)
    except (SyntaxError, KeyError, RecursionError, MemoryError):
        return None

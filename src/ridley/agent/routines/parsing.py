"""Reads a routine's text, and refuses all that is not of its language before anything moves."""

import ast
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ridley.agent.notations import in_routines
from ridley.agent.routines.builtins import ARITIES
from ridley.agent.skill import Skill
from ridley.contract.arithmetic import OPERATORS
from ridley.contract.errors import RidleyError, unknown

MAX_PROGRAM_CHARS, MAX_NESTING = 20_000, 40

_ALLOWED: tuple[Any, ...] = (
    *(ast.Module, ast.FunctionDef, ast.arguments, ast.arg, ast.Return, ast.Pass, ast.Break),
    *(ast.For, ast.While, ast.If, ast.Assert, ast.Assign, ast.Expr, ast.Call, ast.Name, ast.List),
    *(ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.Load, ast.Store),
    *(ast.And, ast.Or, ast.Not, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, *OPERATORS),
)


class Program(NamedTuple):
    body: list[ast.stmt]
    helpers: dict[str, ast.FunctionDef]
    """They may be defined below their first use."""
    names_cells: bool


def parse(text: str, skills: Sequence[Skill]) -> Program:
    if len(text) > MAX_PROGRAM_CHARS:
        raise RidleyError(
            f"the routine is longer than the limit of {MAX_PROGRAM_CHARS:,} characters"
        )
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise RidleyError(
            f"the routine cannot be read: {error}".replace("<unknown>, ", "")
        ) from None
    helpers = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
    arities = {name: set(counts) for name, counts in ARITIES.items()}
    for skill in in_routines(skills):
        for name in (skill.name, skill.verb):
            arities.setdefault(name, set()).add(len(skill.fields))
    arities |= {name: {len(helper.args.args)} for name, helper in helpers.items()}
    pending: list[tuple[ast.AST, int, int]] = [(tree, 0, 1)]
    while pending:
        node, depth, line = pending.pop()
        line = getattr(node, "lineno", line)
        if fault := _fault(node, depth, arities):
            raise RidleyError(f"line {line} of the routine: {fault}")
        pending += ((child, depth + 1, line) for child in ast.iter_child_nodes(node))
    body = [each for each in tree.body if not isinstance(each, ast.FunctionDef)]
    if not body:
        raise RidleyError("the routine does nothing")
    return Program(body, helpers, any(map(_names_a_cell, ast.walk(tree))))


def _fault(node: ast.AST, depth: int, arities: Mapping[str, set[int]]) -> str | None:
    if depth > MAX_NESTING:
        return f"it nests more than {MAX_NESTING} deep"
    match node:
        case ast.Call(ast.Name(name), given, []) if name not in arities:
            return str(unknown("call", name, arities))
        case ast.Call(ast.Name(name), given, []):
            counts = " or ".join(map(str, sorted(arities[name])))
            return None if len(given) in arities[name] else f"{name} takes {counts} arguments"
        case ast.Call():
            return "a call is a name and its arguments, in order"
        case ast.FunctionDef() if depth > 1 or node.decorator_list or node.args.defaults:
            return "a helper stands at the top level, with plain arguments"
        case ast.For(ast.Name(), orelse=[]) | ast.Assign([ast.Name()]) | ast.While(orelse=[]):
            return None
        case ast.For() | ast.Assign() | ast.While():
            return "a loop or an assignment sets one name, and has no else"
        case ast.Compare(ops=[_, _, *_]):
            return "compare two values at a time"
        case ast.Constant(value) if not isinstance(value, str | int | float):
            return f"{value!r} is no text or number"
    return None if isinstance(node, _ALLOWED) else f"routines have no {type(node).__name__}"


def _names_a_cell(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("go_to" | "drive"), [_, _]):
            return True
        case ast.Constant(str() as text):
            return text.startswith("(")
    return False

"""Runs a routine, within bounds. It moves the robot only through the skills, and so the guard."""

import ast
import operator
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError

from ridley.agent.calls import skill_called
from ridley.agent.notations import in_routines
from ridley.agent.routines import builtins
from ridley.agent.routines.parsing import Program, parse
from ridley.agent.routines.rounds import Round
from ridley.agent.skill import Skill, succeeded
from ridley.contract.arithmetic import operate
from ridley.contract.consulting import Fetch
from ridley.contract.errors import BeyondMeError, HaltedError, RidleyError, explain
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

MAX_STEPS, MAX_CALLS, MAX_DEPTH, MAX_LAPS, MAX_SECONDS = 20_000, 1000, 8, 200, 3600.0

Finish = Callable[[Robot], Outcome]
Scope = dict[str, Any]

_COMPARISONS: dict[type[ast.AST], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_MOST_NESTED_STEPS = 120


class _LeaveError(Exception):
    """A `break`, or a `return` and its value."""

    def __init__(self, is_a_return: bool, value: object = "") -> None:
        self.is_a_return, self.value = is_a_return, value


class Run:
    """Resumed, it goes through the program again, with what it has done already taken as done."""

    def __init__(self, text: str, skills: Sequence[Skill]) -> None:
        self._program, self._skills = parse(text, skills), skills
        self._done: list[Any] = []
        self._reports: list[str] = []
        self._unfinished: Finish | None = None

    def carry_out(self, robot: Robot) -> Outcome:
        self._robot, self._began_s = robot, robot.body.now_s
        self._steps = self._calls = self._depth = self._nesting = self._line = 0
        try:
            self._enter(self._program, self._program.body, {})
        except HaltedError as error:
            detail = f"line {self._line} of the routine: {error}"
            return Outcome(state=error.outcome.state, detail=detail)
        except BeyondMeError:
            raise
        except RidleyError as error:
            raise RidleyError(f"line {self._line} of the routine: {error}") from None
        finally:
            robot.focus.finish, robot.focus.other = self.carry_out, None
        where = robot.body.state().whereabouts()
        return succeeded(" ".join([*self._reports[-10:], f"the routine is done, {where}"]))

    def _enter(self, program: Program, body: list[ast.stmt], scope: Scope) -> object:
        if self._depth >= MAX_DEPTH:
            raise RidleyError(f"calls nest more than {MAX_DEPTH} deep")
        outer, self._program, self._depth = self._program, program, self._depth + 1
        try:
            self._block(body, scope)
        except _LeaveError as leave:
            return leave.value
        finally:
            self._program, self._depth = outer, self._depth - 1
        return ""

    def _block(self, body: list[ast.stmt], scope: Scope) -> None:
        for statement in body:
            self._line = statement.lineno
            self._nested(self._statement, statement, scope)

    def _nested(self, step: Callable[[Any, Scope], Any], node: ast.AST, scope: Scope) -> Any:
        self._steps, self._nesting = self._steps + 1, self._nesting + 1
        try:
            if self._steps > MAX_STEPS or self._nesting > _MOST_NESTED_STEPS:
                raise RidleyError(f"it has taken {MAX_STEPS:,} steps, or nests too deep")
            return step(node, scope)
        finally:
            self._nesting -= 1

    def _statement(self, statement: ast.stmt, scope: Scope) -> None:
        match statement:
            case ast.Expr(value):
                self._value(value, scope)
            case ast.Assign([ast.Name(name)], value):
                scope[name] = self._value(value, scope)
            case ast.If(test, body, orelse):
                self._block(body if self._value(test, scope) else orelse, scope)
            case ast.For() | ast.While():
                self._loop(statement, scope)
            case ast.Assert(test, recovery) if not self._value(test, scope):
                if recovery is not None:
                    self._value(recovery, scope)
                if recovery is None or not self._value(test, scope):
                    raise RidleyError(f"{ast.unparse(test)} does not hold")
            case ast.Return(value):
                raise _LeaveError(True, self._value(value, scope) if value else "")
            case ast.Break():
                raise _LeaveError(False)

    def _loop(self, loop: ast.For | ast.While, scope: Scope) -> None:
        try:
            for lap, _ in enumerate(self._laps(loop, scope)):
                if lap >= MAX_LAPS:
                    raise RidleyError(
                        f"the loop has gone round {MAX_LAPS} times, which is the most"
                    )
                self._block(loop.body, scope)
        except _LeaveError as leave:
            if leave.is_a_return:
                raise

    def _laps(self, loop: ast.For | ast.While, scope: Scope) -> Iterator[None]:
        if isinstance(loop, ast.While):
            while self._value(loop.test, scope):
                yield
            return
        items = self._value(loop.iter, scope)
        if isinstance(items, Round):
            items = iter(partial(self._once, items.next_place), None)
        elif not isinstance(items, list):
            raise RidleyError("a loop goes over a list, a range or the rooms")
        for scope[ast.unparse(loop.target)] in items:
            yield

    def _value(self, node: ast.expr, scope: Scope) -> Any:
        return self._nested(self._evaluated, node, scope)

    def _evaluated(self, node: ast.expr, scope: Scope) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name in scope:
                return scope[name]
            case ast.List(items):
                return [_plain(self._value(item, scope)) for item in items]
            case ast.UnaryOp(ast.Not(), operand):
                return not self._value(operand, scope)
            case ast.UnaryOp(operation, operand):
                return operate(operation, self._value(operand, scope))
            case ast.BinOp(left, operation, right):
                return operate(operation, self._value(left, scope), self._value(right, scope))
            case ast.BoolOp(operation, parts):
                combine = all if isinstance(operation, ast.And) else any
                return combine(self._value(part, scope) for part in parts)
            case ast.Compare(left, [operation], [right]):
                one, other = (_plain(self._value(each, scope)) for each in (left, right))
                if isinstance(one, str) != isinstance(other, str):
                    raise RidleyError("text cannot be compared with a number")
                return _COMPARISONS[type(operation)](one, other)
            case ast.Call(ast.Name(name), given):
                return self._call(name, [self._value(each, scope) for each in given])
        raise RidleyError(f"{ast.unparse(node)} has no value")

    def _call(self, name: str, values: list[Any]) -> Any:
        if helper := self._program.helpers.get(name):
            scope = dict(zip((each.arg for each in helper.args.args), values, strict=True))
            return self._enter(self._program, helper.body, scope)
        if name == "range":
            return _range(values)
        if name == "run":
            fetch = Fetch(routine=str(values[0]).lower())
            saved = parse(self._once(lambda robot: robot.memory.consult(fetch).text), self._skills)
            return self._enter(saved, saved.body, {})
        if skill := skill_called(name, len(values), in_routines(self._skills)):
            return self._once(partial(self._perform, skill, values))
        return self._once(Round if name == "rooms" else partial(self._builtin, name, values))

    def _once(self, deed: Callable[[Robot], Any]) -> Any:
        if self._calls == len(self._done):
            if self._calls >= MAX_CALLS or self._robot.body.now_s > self._began_s + MAX_SECONDS:
                raise RidleyError(
                    f"a routine may take {MAX_CALLS:,} calls and {MAX_SECONDS:g} s at most"
                )
            self._done.append(deed(self._robot))
        self._calls += 1
        return self._done[self._calls - 1]

    def _perform(self, skill: Skill, values: list[Any], robot: Robot) -> str:
        instead, self._unfinished = self._unfinished, None
        try:
            outcome = robot.mind.perform(
                skill.verb, dict(zip(skill.fields, values, strict=True)), instead
            )
        finally:
            self._unfinished = robot.focus.finish
        if outcome.state != "succeeded" or skill.ends_goal:
            raise HaltedError(outcome)
        self._unfinished = None
        return outcome.detail

    def _builtin(self, name: str, values: list[Any], robot: Robot) -> Any:
        if self._unfinished is _cannot_resume:
            _cannot_resume(robot)
        self._unfinished = _cannot_resume if name == "arc" else None
        try:
            result = builtins.call(name, robot, values)
        except ValidationError as error:
            raise RidleyError(f"cannot {name}: {explain(error)}") from None
        self._unfinished = None
        self._reports += [result] * (name == "report")
        return result


def _cannot_resume(_robot: Robot) -> Outcome:
    raise RidleyError("an arc cannot be taken up part of the way round")


def _plain(value: object) -> object:
    if not isinstance(value, str | int | float):
        raise RidleyError("lists and comparisons take only text and numbers")
    return value


def _range(ends: list[Any]) -> list[int]:
    if not all(isinstance(end, int) for end in ends) or range(*ends)[MAX_LAPS:]:
        raise RidleyError(f"a range takes whole numbers, and has {MAX_LAPS} laps at most")
    return list(range(*ends))

"""Calls a user's function for the judge. It decides nothing, and only reports what happened."""

import contextlib
import contextvars
import ctypes
import functools
import inspect
import itertools
import json
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ._native import GaveUp, Question
from ._values import encoded, plain

_TICK = 0.02
# A function may catch the exception that ends it, so it gets several.
_ATTEMPTS_TO_STOP = 10
_CHARACTERS_KEPT = 4000


@dataclass
class Reply:
    """What came of one call. `value` is JSON, and `obstacle` says why there was no call."""

    value: str = "null"
    printed: str = ""
    traceback: str | None = None
    seconds: float = 0.0
    gave_up: bool = False
    obstacle: str | None = None


class _Stopped(BaseException):
    """Raised inside a function for which nobody waits any longer."""


class Function:
    """A user's function. `traceback` is that of its latest exception."""

    def __init__(self, name: str, function: Callable[..., object], task: object) -> None:
        self.name = name
        self.traceback: str | None = None
        self._function = function
        self._wants_one = task == "one"
        signature = _signature(function)
        self.takes_seed = signature is not None and _has_seed(signature)
        self._obstacle = _obstacle(self._seeded(0), "a placement" if task == "valid" else "n")

    def _seeded(self, seed: int) -> Callable[..., object]:
        return functools.partial(self._function, seed=seed) if self.takes_seed else self._function

    def ask(self, question: Question) -> Reply:
        if self._obstacle:
            return Reply(obstacle=self._obstacle)
        argument = question.n if question.placement is None else question.placement
        # For one solution, a generator may yield solutions without end, or the columns of one.
        most_items = 2 * question.n if self._wants_one else None
        call = _Call(self._seeded(question.seed), argument, most_items)
        with _OUTPUT:
            try:
                call.start()
                while not call.has_ended.wait(_TICK) and not question.is_late:
                    pass
            finally:
                call.stop()
        self.traceback = call.reply.traceback or self.traceback
        return call.reply


def _signature(function: Callable[..., object]) -> inspect.Signature | None:
    try:
        return inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):
        return None  # Compiled functions often have none.


def _has_seed(signature: inspect.Signature) -> bool:
    """Whether a parameter after the first, which is n, can be given as `seed=`."""
    later = list(signature.parameters.values())[1:]
    return any(each.name == "seed" and each.kind != each.POSITIONAL_ONLY for each in later)


def _obstacle(function: Callable[..., object], argument: str) -> str | None:
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        return "it is asynchronous; wrap it in a function that runs it"
    try:
        if signature := _signature(function):
            signature.bind(argument)
    except TypeError as error:
        return f"it cannot be called with {argument} alone ({error}); wrap it in a lambda"
    return None


def _valid(text: str) -> str:
    """Without lone surrogates, which Python's strings may hold and Rust's may not."""
    return encoded(text).decode()


class _Call(threading.Thread):
    """One call, on a thread that can be left behind if it will not stop."""

    def __init__(self, function: Callable[..., object], argument: object, most: int | None) -> None:
        super().__init__(daemon=True)
        self.reply = Reply()
        self.has_ended = threading.Event()
        self._function = function
        self._argument = argument
        self._most_items = most
        self._callers_context = contextvars.copy_context()
        self._may_be_stopped = True

    def run(self) -> None:
        with contextlib.suppress(_Stopped):
            try:
                self._callers_context.run(self._answer)
            finally:
                self._may_be_stopped = False
        self.has_ended.set()

    def stop(self) -> None:
        for _ in range(_ATTEMPTS_TO_STOP):
            if self.ident is None or not self._may_be_stopped:
                return
            thread = ctypes.c_ulong(self.ident)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Stopped))
            self.has_ended.wait(_TICK)

    def _answer(self) -> None:
        try:
            value = self._timed(self._function, self._argument)
            if isinstance(value, Iterator):
                value = itertools.islice(self._timed_items(value), self._most_items)
            self.reply.value = _valid(json.dumps(plain(value), ensure_ascii=False))
        except _Stopped:
            raise
        except GaveUp:
            self.reply.gave_up = True
        except BaseException as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
                frames = frames.tb_next
            self.reply.traceback = _valid("".join(traceback.format_exception(None, error, frames)))

    def _timed(self, function: Callable[..., Any], *arguments: object) -> Any:
        start = time.perf_counter()
        try:
            return function(*arguments)
        finally:
            self.reply.seconds += time.perf_counter() - start

    def _timed_items(self, items: Iterator[object]) -> Iterator[object]:
        end = object()
        while (item := self._timed(next, items, end)) is not end:
            yield item


class _Output:
    """Stands in for stdout during calls. It keeps what they print, and passes on what others do."""

    def __init__(self) -> None:
        self._stdout: Any = None
        self._calls = 0
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with self._lock:
            self._calls += 1
            if not isinstance(sys.stdout, _Output) and self._calls == 1:
                self._stdout, sys.stdout = sys.stdout, self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._calls -= 1
            if isinstance(sys.stdout, _Output) and self._calls == 0:
                sys.stdout = self._stdout

    def write(self, text: str) -> int:
        call = threading.current_thread()
        if isinstance(call, _Call):
            call.reply.printed = (call.reply.printed + _valid(text))[-_CHARACTERS_KEPT:]
        elif self._stdout is not None:
            self._stdout.write(text)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stdout, name)


_OUTPUT = _Output()

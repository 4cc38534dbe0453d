"""Calls one function of a file, and prints what it returns as JSON.

The arguments are: the file, the function, how to call it, TASK:N, and the function's own.
"""

import os
import sys

# A file of the student's must not be taken for one of the modules that we need.
HERE = sys.path.pop(0)

import ast  # noqa: E402
import importlib  # noqa: E402
import itertools  # noqa: E402
import json  # noqa: E402
import types  # noqa: E402
from collections.abc import Iterable, Iterator  # noqa: E402
from typing import Any  # noqa: E402

# What LeetCode imports. The built-in names come last, so that `pow` is not that of `math`.
MODULES = (
    "string re copy sys io json operator math random bisect heapq collections "
    "itertools functools typing builtins"
)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class CallableModule(types.ModuleType):
    """`random`, `copy` and `bisect` are each a module and a function in it."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **keywords)


def usual_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    names: dict[str, Any] = {}
    for module in modules.values():
        names.update((key, value) for key, value in vars(module).items() if key[0] != "_")
    for name in ("random", "copy", "bisect"):
        modules[name].__class__ = CallableModule
    return {**names, **modules}


def mentions(node: ast.AST, names: set[str]) -> bool:
    return any(isinstance(part, ast.Name) and part.id in names for part in ast.walk(node))


def without_demonstration(body: list[ast.stmt], target: str) -> list[ast.stmt]:
    """Leaves out what reads input or uses the target, and all but assignments at the end."""
    tainted = {target, "input", "exit"}
    kept: list[ast.stmt] = []
    last = max((at for at, node in enumerate(body) if isinstance(node, DEFINITIONS)), default=0)
    for at, node in enumerate(body):
        reads = any(getattr(part, "attr", "") in ("stdin", "argv") for part in ast.walk(node))
        is_tainted = reads or mentions(node, tainted)
        if isinstance(node, DEFINITIONS):
            tainted.update([node.name] if is_tainted else [])
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            if is_tainted and not isinstance(node.value, (ast.Lambda, ast.Attribute)):
                stored = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                tainted.update(part.id for part in stored if isinstance(part.ctx, ast.Store))
                continue
        elif is_tainted or at > last and not isinstance(node, IMPORTS):
            continue
        kept.append(node)
    return kept


def load(path: str, target: str) -> dict[str, Any]:
    folder, file_name = os.path.split(path)
    module = types.ModuleType(os.path.splitext(file_name)[0])
    vars(module).update(usual_names(), __file__=path, __package__=folder.replace("/", ".") or None)
    sys.modules.setdefault(module.__name__, module)
    sys.path[:0] = [os.path.join(HERE, folder), HERE]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    tree.body = without_demonstration(tree.body, target)
    exec(compile(tree, path, "exec"), vars(module))
    return vars(module)


def plain(value: Any, most: "int | None" = None) -> Any:
    """A copy that JSON can hold. A generator may yield one list again and again."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        items = itertools.islice(value, most if isinstance(value, Iterator) else None)
        return [plain(item) for item in items]
    return str(value)


def argument(kind: str, word: str) -> Any:
    if kind == "l":
        return [int(number) for number in word.split()]
    try:
        return ast.literal_eval(word)
    except (SyntaxError, ValueError):
        return word


def main() -> None:
    path, name, how, question, *words = sys.argv[1:]
    task, size = question.split(":")
    receivers, kinds = how.split(":")
    arguments = [argument(kind, words[at]) for at, kind in enumerate(kinds)]
    owner, *attributes = name.split(".")
    sys.argv[:] = [path]
    function = load(path, owner)[owner]
    print("\n$CALL_FOLLOWS")
    for attribute in attributes[:-1]:
        function = getattr(function, attribute)
    if attributes and "s" in receivers:
        function = function(*(arguments if "c" in receivers else []))
    if attributes:
        function = getattr(function, attributes[-1])
    result = function(*(arguments if "f" in receivers else []))
    answer = json.dumps(plain(result, 2 * int(size) if task == "one" else None), ensure_ascii=False)
    print("\n$ANSWER_FOLLOWS\n" + answer)


main()

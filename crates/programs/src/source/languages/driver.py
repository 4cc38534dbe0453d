"""Runs a notebook cell by cell, or calls one function of a file and prints its value as JSON.

For a notebook, the first argument is the file, and the others are its own. For a function, they
are: --call, the file, the function, how to call it, TASK:N, and the function's own.
"""

import os
import sys

# A file of the student's must not be taken for one of the modules that we need.
HERE = sys.path.pop(0)

import ast  # noqa: E402
import importlib  # noqa: E402
import itertools  # noqa: E402
import json  # noqa: E402
import re  # noqa: E402
import traceback  # noqa: E402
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
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
INPUT = {"input", "exit", "quit", "stdin", "argv", "parse_args"}
# Set by nqueens if the file is to be run as it came.
WHOLE = "NQUEENS_WHOLE_FILE"
# Tells a process that `multiprocessing` has spawned what to load.
LOADED = "NQUEENS_LOADED"


class CallableModule(types.ModuleType):
    """`random`, `copy` and `bisect` are each a module and a function in it."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **keywords)


class Shell:
    """Stands in for IPython in an exported notebook, and does nothing."""

    def __getattr__(self, _: str) -> Any:
        return lambda *_, **__: None


def usual_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    names: dict[str, Any] = {}
    for module in modules.values():
        names.update((key, value) for key, value in vars(module).items() if key[0] != "_")
    for name in ("random", "copy", "bisect"):
        modules[name].__class__ = CallableModule
    return {**names, **modules}


def stored_in(node: ast.AST) -> set[str]:
    """The names that it binds, or whose attributes or items it sets."""
    stores = [part for part in ast.walk(node) if isinstance(getattr(part, "ctx", 0), ast.Store)]
    targets = (getattr(store, "value", store) for store in stores)
    return {target.id for target in targets if isinstance(target, ast.Name)}


def globals_in(node: ast.AST) -> set[str]:
    return {name for part in ast.walk(node) if isinstance(part, ast.Global) for name in part.names}


def names_in(node: ast.AST) -> set[str]:
    """The names that it uses, without a function's own variables."""
    parts = list(ast.walk(node))
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    if isinstance(node, DEFINITIONS):
        names -= {part.arg for part in parts if isinstance(part, ast.arg)}
        names -= {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
    attributes = {part.attr for part in parts if isinstance(part, ast.Attribute)}
    return names | globals_in(node) | (attributes & INPUT)


class Demonstration:
    """Tells the statements that only show a function off from those that it needs."""

    def __init__(self, body: list[ast.stmt], target: str) -> None:
        self.target = target
        self.definitions = {node.name: node for node in body if isinstance(node, DEFINITIONS)}
        self.uses = {name: names_in(node) for name, node in self.definitions.items()}
        wrappers = (names_in(node) for node in body if self.binds_target(node))
        self.needed = self.reached({target}.union(*wrappers))
        # What the function needs may be made from other data.
        for node in reversed(body):
            if isinstance(node, ASSIGNMENTS) and stored_in(node) & self.needed:
                self.needed |= self.reached(names_in(node))
        bound = [globals_in(n) if isinstance(n, DEFINITIONS) else stored_in(n) for n in body]
        self.data = self.needed & set().union(*bound)

    def reached(self, names: set[str], skipped: "set[str] | None" = None) -> set[str]:
        """These names, and those in the functions that they lead to."""
        found: set[str] = set()
        while names:
            found |= names
            functions = names - (skipped or set())
            names = set().union(*(self.uses.get(name, ()) for name in functions)) - found
        return found

    def binds_target(self, node: ast.stmt) -> bool:
        if isinstance(node, DEFINITIONS):
            return False
        called = (self.definitions[name] for name in names_in(node) & set(self.definitions))
        return self.target in stored_in(node).union(*map(globals_in, called))

    def touches_data(self, node: ast.stmt) -> bool:
        return bool(self.reached(names_in(node), self.needed) & self.data)

    def includes(self, node: ast.stmt) -> bool:
        if isinstance(node, DEFINITIONS + IMPORTS) or self.binds_target(node):
            return False
        if isinstance(node, ast.While) and not self.touches_data(node):
            return True
        calls = any(isinstance(part, ast.Call) for part in ast.walk(node))
        reached = self.reached(names_in(node)) if calls else names_in(node) & INPUT
        functions = reached & set(self.definitions)
        prepares = isinstance(node, ASSIGNMENTS) or not functions & self.needed
        if reached & INPUT or self.target in reached:
            return True
        return bool(functions) and not (prepares and self.touches_data(node))


def read_cells(path: str) -> "list[str] | None":
    """The cells of a notebook. Empty lines before each let its lines keep their numbers."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    if not re.search(r"(?m)^# In\[[ \d]*\]:|\bget_ipython\(", text):
        return None
    cells, lines = [], 0
    for cell in re.split(r"(?m)^# In\[[ \d]*\]:", text):
        if writes := re.match(r"\n# writes ([\w-]+\.py)\n", cell):
            with open(writes[1], "w", encoding="utf-8") as module:
                module.write(cell)
            cell = re.sub(r"""\b__name__\s*==\s*["']__main__["']""", "False", cell)
        cells.append("\n" * lines + cell)
        lines += cell.count("\n")
    return cells


def parsed(cell: str, path: str) -> list[ast.stmt]:
    try:
        return ast.parse(cell, path).body
    except SyntaxError:
        traceback.print_exc(0)
        return []


def run_statements(body: list[ast.stmt], path: str, names: dict[str, Any], flags: int) -> int:
    """Returns the flags of the `__future__` imports so far."""
    code = compile(ast.Module(body, []), path, "exec", flags)
    exec(code, names)
    annotations: int = importlib.import_module("__future__").annotations.compiler_flag
    imported: int = code.co_flags & annotations
    return flags | imported


def new_module(name: str, path: str) -> dict[str, Any]:
    folder = os.path.dirname(path)
    module = types.ModuleType(name)
    vars(module).update(__file__=path, __package__=folder.replace("/", ".") or None)
    vars(module).update(display=print, get_ipython=Shell)
    if name == "__main__" or name not in sys.modules:
        sys.modules[name] = module
    sys.path[:0] = [os.path.join(HERE, folder), HERE]
    return vars(module)


def run_cells(cells: list[list[ast.stmt]], path: str, names: dict[str, Any]) -> None:
    """As in Jupyter, an error ends only its own cell."""
    flags = 0
    for cell in cells:
        try:
            flags = run_statements(cell, path, names, flags)
        except (Exception, SystemExit):
            traceback.print_exc()


def run_without_demonstration(
    body: list[ast.stmt], path: str, names: dict[str, Any], target: str, is_notebook: bool
) -> None:
    demonstration = Demonstration(body, target)
    flags = 0
    for node in body:
        is_needed = isinstance(node, DEFINITIONS + IMPORTS) or demonstration.binds_target(node)
        if is_needed or not is_guard(node):
            try:
                if not demonstration.includes(node):
                    flags = run_statements([node], path, names, flags)
                    continue
            except (Exception, SystemExit):
                # A statement may fail only because an earlier one was left out.
                if is_needed and not is_notebook:
                    raise
            may_matter = is_needed or demonstration.touches_data(node)
            print("\n$LEFT_OUT" + "\n$MAY_MATTER" * may_matter, flush=True)


def is_guard(node: ast.stmt) -> bool:
    """`if __name__ == "__main__":` does nothing in a file that is imported."""
    return isinstance(node, ast.If) and not node.orelse and "'__main__'" in ast.dump(node.test)


def load(path: str, target: str) -> dict[str, Any]:
    names = new_module(os.path.splitext(os.path.basename(path))[0], path)
    names.update(usual_names())
    texts = read_cells(path)
    if texts is None:
        with open(path, "rb") as file:
            cells = [ast.parse(file.read(), path).body]
    else:
        cells = [parsed(text, path) for text in texts]
    if WHOLE not in os.environ:
        body = [node for cell in cells for node in cell]
        run_without_demonstration(body, path, names, target, texts is not None)
    elif texts is None:
        run_statements(cells[0], path, names, 0)
    else:
        run_cells(cells, path, names)
    return names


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


def call(path: str, name: str, how: str, question: str, *words: str) -> None:
    task, size = question.split(":")
    receivers, kinds = how.split(":")
    arguments = [argument(kind, words[at]) for at, kind in enumerate(kinds)]
    owner, *attributes = name.split(".")
    sys.argv[:] = [path]
    os.environ[LOADED] = json.dumps([path, owner])
    names = load(path, owner)
    if owner not in names:
        sys.exit(f"nqueens: running the file does not define {owner}")
    function = names[owner]
    print("\n$CALL_FOLLOWS", flush=True)
    for attribute in attributes[:-1]:
        function = getattr(function, attribute)
    if attributes and "s" in receivers:
        function = function(*(arguments if "c" in receivers else []))
    if attributes:
        function = getattr(function, attributes[-1])
    result = function(*(arguments if "f" in receivers else []))
    answer = json.dumps(plain(result, 2 * int(size) if task == "one" else None), ensure_ascii=False)
    print("\n$ANSWER_FOLLOWS\n" + answer, file=sys.__stdout__, flush=True)


def run_notebook(path: str) -> None:
    cells = [parsed(text, path) for text in read_cells(path) or []]
    run_cells(cells, path, new_module("__main__", path))


def show_error(
    kind: "type[BaseException]", error: BaseException, frames: "types.TracebackType | None"
) -> None:
    """Leaves out our own frames, and the broken pipe that stops a flood."""
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    if not isinstance(error, BrokenPipeError):
        traceback.print_exception(kind, error, frames)


sys.excepthook = show_error
if __name__ != "__main__":
    if LOADED in os.environ:
        load(*json.loads(os.environ[LOADED]))
elif sys.argv[1] == "--call":
    call(*sys.argv[2:])
else:
    del sys.argv[0]
    run_notebook(sys.argv[0])

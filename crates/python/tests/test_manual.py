"""Every example that a user reads is run."""

import doctest
import inspect
import sys
from pathlib import Path

import pytest

import nqueens_lab as nq

ROOT = Path(__file__).parents[3]
pytestmark = pytest.mark.filterwarnings("ignore:this is a debug build")


def test_the_docstrings():
    modules = [module for name, module in sys.modules.items() if name.startswith("nqueens_lab")]
    results = [doctest.testmod(module) for module in modules]
    assert not any(result.failed for result in results)
    functions = [item for item in map(vars(nq).get, nq.__all__) if inspect.isfunction(item)]
    assert functions and all(">>>" in function.__doc__ for function in functions)


@pytest.mark.parametrize("path", ["README.md", "docs/python.md"])
def test_the_manual(path):
    page = (ROOT / path).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(page, {}, path, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed

"""How a package asks something of the packages above it, which it cannot import.

A signal tells of what has happened and gets no answer. A hook is asked beforehand, and is answered or
refused.
"""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Hook(Generic[Arguments, Answer]):
    """Decorates an empty function, whose signature each registered function must have."""

    def __init__(self, declaration: Callable[Arguments, Answer]) -> None:
        self.__doc__ = declaration.__doc__
        self._functions: list[Callable[Arguments, Answer]] = []

    def register(self, function: Callable[Arguments, Answer]) -> None:
        if function not in self._functions:
            self._functions.append(function)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Answer]:
        """Return each function's answer, in the order of registering. One that raises stops the rest."""
        return [function(*args, **kwargs) for function in self._functions]

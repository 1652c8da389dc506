"""Modules that our libraries import on every run, and that few runs use."""

import sys
from importlib.util import find_spec, module_from_spec
from typing import Any


def defer(name: str, **known: object) -> None:
    """The module runs when anything but the `known` names is first asked of it.

    importlib's own LazyLoader would run it at the next `import`. Not for a program with threads.
    """
    spec = None if name in sys.modules else find_spec(name)
    if not spec or not (loader := spec.loader):
        return
    module = sys.modules[name] = module_from_spec(spec)
    package, _, leaf = name.rpartition(".")
    setattr(sys.modules[package], leaf, module)

    def run_and_get(attribute: str) -> Any:
        if attribute == "__path__":  # every `from` asks whether it is a package
            raise AttributeError(attribute)
        del module.__getattr__
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module).update(known, __getattr__=run_and_get)

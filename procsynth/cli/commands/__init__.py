"""One command a file. Each imports what it needs when run, so that --help is quick."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f".{_module.name}", __name__)

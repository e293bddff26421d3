"""A small blueprint for each thing that has an address, in a folder for each tab."""

from flask import Flask
from werkzeug.utils import find_modules, import_string


def install(app: Flask) -> None:
    """Registers the `blueprint` of every module in these folders."""
    for module in map(import_string, find_modules(__name__, recursive=True)):
        if hasattr(module, "blueprint"):
            app.register_blueprint(module.blueprint)

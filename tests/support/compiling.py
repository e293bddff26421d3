"""Nearly every test makes an app, and reading and compiling its files, routes and SQL is slow."""

from functools import cache

from alembic.script import ScriptDirectory
from flask import Flask
from jinja2 import BytecodeCache
from sqlalchemy import Engine, event
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite as SQLite
from werkzeug.routing import Rule

from scorekeeper.db.storage import CHECKOUT
from scorekeeper.i18n import CATALOGUES
from scorekeeper.web import assets


class _CompiledTemplates(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.code[bucket.key, bucket.checksum] = bucket.code


def share_what_apps_compile(patch):
    routes, statements, migrations = {}, {}, {}
    compile_route, read_migrations = Rule.compile, ScriptDirectory.from_config

    load_assets = assets._load_all
    loaded = cache(lambda _catalogues, *folders: load_assets(*folders))

    def load_once(*folders):
        may_change = not all(folder.parent == CHECKOUT for folder in folders)
        return load_assets(*folders) if may_change else loaded((*CATALOGUES.values(),), *folders)

    def read_once(config):
        folder = config.get_main_option("script_location")
        return migrations.get(folder) or migrations.setdefault(folder, read_migrations(config))

    def compile_once(rule):
        key = (rule.rule, repr(rule.defaults))
        if key not in routes:
            compile_route(rule)
            routes[key] = rule
        first = routes[key]
        rule._trace, rule._parts, rule._converters = first._trace, first._parts, first._converters
        rule.arguments, rule._build = first.arguments, first._build
        rule._build_unknown = first._build_unknown

    def share_statements(connection):
        if isinstance(connection.dialect, SQLite):
            connection.engine._compiled_cache = statements

    patch.setattr(Flask, "jinja_options", {"bytecode_cache": _CompiledTemplates()})
    patch.setattr(Rule, "compile", compile_once)
    patch.setattr(ScriptDirectory, "from_config", read_once)
    patch.setattr(assets, "_load_all", load_once)
    event.listen(Engine, "engine_connect", share_statements)
    # A statement is cached under its dialect, of which each engine has its own.
    patch.setattr(SQLite, "__eq__", lambda one, other: type(one) is type(other))
    patch.setattr(SQLite, "__hash__", lambda dialect: 0)

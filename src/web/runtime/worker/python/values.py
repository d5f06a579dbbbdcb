"""A program's variables as bounded JSON, in the shapes of `Value` in api.ts. None of the program's code is run."""
import collections
import enum
import itertools
import json
import math
import types

LISTS = (list, tuple, set, frozenset, collections.deque, range)
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)


def variables_of(frame, shown):
    is_main = frame.f_code.co_name == "<module>"
    names = [
        (name, value)
        for name, value in frame.f_locals.items()
        if not str(name).startswith("__") and not (is_main and isinstance(value, NOT_DATA))
    ]
    return [(str(name), json.dumps(describe(value, shown))) for name, value in names[: shown["variables"]]]


def other(text):
    return {"kind": "other", "text": text}


def describe(whole, shown):
    left = shown["values"]

    def some(items):
        return itertools.takewhile(lambda _: left > 0, itertools.islice(items, shown["items"]))

    def visit(value, around):
        nonlocal left
        left -= 1
        kind = type(value)
        if kind is bool or kind is int and abs(value) < 2**53 or kind is float and math.isfinite(value):
            return value
        if kind is str:
            return value if len(value) <= shown["characters"] else value[: shown["characters"]] + "…"
        if value is None or kind is float or kind is int and value.bit_length() < 1000:
            return other(repr(value))
        name = kind.__name__
        if isinstance(value, enum.Enum):
            return other(f"{name}.{value._name_}")
        if isinstance(value, NOT_DATA):
            return other(f"{name} {value.__name__}")
        if id(value) in around or len(around) >= shown["depth"]:
            return other(f"{name} …")
        inside = (*around, id(value))
        if isinstance(value, dict):
            entries = [(visit(key, inside), visit(item, inside)) for key, item in some(dict.items(value))]
            return {"kind": "map", "type": name, "size": dict.__len__(value), "entries": entries}
        for base in LISTS:
            if isinstance(value, base):
                items = [visit(item, inside) for item in some(base.__iter__(value))]
                return {"kind": "list", "type": name, "size": base.__len__(value), "items": items}
        fields = fields_of(value)
        if not fields:
            return other(name)
        entries = [(str(key), visit(item, inside)) for key, item in some(fields.items())]
        return {"kind": "object", "type": name, "size": len(fields), "entries": entries}

    try:
        return visit(whole, ())
    except Exception:
        return other(type(whole).__name__)


def fields_of(value):
    """Asking for `__dict__` in this way passes over a `__getattr__` of the program's."""
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        slots = getattr(type(value), "__slots__", ())
        return {name: object.__getattribute__(value, name) for name in slots}

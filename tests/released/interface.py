"""Describes what programs rely on: the routes, the commands and the public names.

A description maps each place, such as a field or a flag, to the facts about it.
"""

import inspect
import json
import math
import os
import re
import subprocess
import sys

import sobremesa

UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
RESTRICTIONS = ("pattern", "closed", "values")


def broken(released, current):
    """A line for each thing that was removed, changed or made stricter. Additions give none."""
    found = [f"{place} is gone" for place in released if place not in current]
    for place, old in released.items():
        new = current.get(place, old)
        found += [
            f"{place}: {fact} was {old.get(fact)}, and is {new.get(fact)}"
            for fact in {**old, **new}
            if not _holds(fact, old.get(fact), new.get(fact))
        ]
    return found


def _holds(fact, old, new):
    if fact in UPPER_LIMITS:
        return (math.inf if new is None else new) >= (math.inf if old is None else old)
    if fact in LOWER_LIMITS:
        return (-math.inf if new is None else new) <= (-math.inf if old is None else old)
    if fact == "needs":
        return set(new or []) <= set(old or [])
    if fact in RESTRICTIONS and None in (old, new):
        return new is None
    if fact in ("takes", "values", "always has", "is a"):
        return all(each in (new or []) for each in old or [])
    return old is None or old == new


def routes(openapi):
    """Every route in /openapi.json, with its parameters, its body's fields and its answers' fields."""
    places = {}

    def describe(place, schema, is_answer):
        facts = places.setdefault(place, {})
        if "default" in schema:
            facts["default"] = json.dumps(schema["default"])
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            schema = openapi["components"]["schemas"][name]
            if verb := schema.get("properties", {}).get("do", {}).get("const"):
                facts = places.setdefault(place := f"{place}({verb})", {})
            facts["model"] = name.rpartition("__")[2]  # FastAPI puts its module before a name used twice
        for variant in schema.get("anyOf", []) + schema.get("oneOf", []):
            describe(place, variant, is_answer)
        if "type" in schema:
            facts.setdefault("gives" if is_answer else "takes", []).append(schema["type"])
        if "required" in schema:
            facts["always has" if is_answer else "needs"] = schema["required"]
        if "enum" in schema or "const" in schema:
            facts["values"] = schema.get("enum") or [schema["const"]]
        if not is_answer:
            facts |= {key: schema[key] for key in (*UPPER_LIMITS, *LOWER_LIMITS, "pattern") if key in schema}
            facts |= {"closed": True} if schema.get("additionalProperties") is False else {}
        for name, field in schema.get("properties", {}).items():
            describe(f"{place}.{name}", field, is_answer)
        for key, suffix in {"items": "[]", "additionalProperties": ".*"}.items():
            if isinstance(schema.get(key), dict):
                describe(place + suffix, schema[key], is_answer)

    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route, body = f"{method.upper()} {path}", operation.get("requestBody", {})
            needs = ["body"] if body.get("required") else []
            places[route] = {"name": operation["operationId"], "needs": needs}
            for parameter in operation.get("parameters", []):
                name = f"{parameter['in']}.{parameter['name']}"
                needs += [name] if parameter.get("required") else []
                describe(f"{route} {name}", parameter["schema"], is_answer=False)
            for content in body.get("content", {}).values():
                describe(f"{route} body", content["schema"], is_answer=False)
            for status, response in operation["responses"].items():
                if status.isdecimal():
                    places[f"{route} {status}"] = {}
                    for content in response.get("content", {}).values():
                        describe(f"{route} {status}", content["schema"], is_answer=True)
    return places


# Runs the command once for each line of arguments. One process does them all, since starting is what costs.
_RUNNER = """
import contextlib, io, json, runpy, sys
for line in sys.stdin:
    sys.argv, status = ["sobremesa", *line.split()], 0
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.redirect_stderr(text):
        try:
            runpy.run_module("sobremesa", run_name="__main__")
        except SystemExit as exit:
            status = exit.code
    print(json.dumps([status, text.getvalue()]), flush=True)
"""


def commands():
    """Every command in `--help`, with its arguments and its flags."""
    wide = {**os.environ, "COLUMNS": "400", "TERMINAL_WIDTH": "400"}
    with subprocess.Popen(
        [sys.executable, "-c", _RUNNER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=wide
    ) as runner:

        def help_for(arguments):
            """The help's text, or None if the arguments are refused. With `--help`, no command runs."""
            print(arguments, "--help", file=runner.stdin, flush=True)
            status, text = json.loads(runner.stdout.readline())
            return None if status else re.sub(r"\x1b\[[\d;]*m", "", text)

        places = {}
        for command in (row.split()[0] for row in _rows(help_for(""), "Commands")):
            text, place, needs = help_for(command), f"sobremesa {command}", []
            places[place] = {"needs": needs}
            for number, row in enumerate(_rows(text, "Arguments")):
                places[f"{place} argument {number}"] = {"name": re.search(r"\w+", row)[0].lower()}
                needs += [f"argument {number}"] if "[required]" in row else []
            for row in _rows(text, "Options"):
                flags = re.match(r"[*\s]*((?:-[\w-]+\s+)+)", row)[1].split()
                needs += flags[:1] if "[required]" in row else []
                for flag in flags:
                    has_value = flag.startswith("--") and help_for(f"{command} {flag}=1") is not None
                    places[f"{place} {flag}"] = {"has a value": has_value, **_flag_facts(row)}
    return places


def _rows(text, title):
    panel = re.search(f"─ {title} ─.*?\n(.*?)\n[╰└]", text, re.DOTALL)
    return [row.strip("│ ") for row in panel[1].splitlines()] if panel else []


def _flag_facts(row):
    facts = {}
    if default := re.search(r"\[default: (?!None\])(.*?)\]", row):
        facts["default"] = default[1]
    if span := re.search(r"([\d.]+)<=x<=([\d.]+)", row):
        facts |= {"minimum": float(span[1]), "maximum": float(span[2])}
    if values := re.search(r"[\w-]+(\|[\w-]+)+", row):
        facts["values"] = values[0].split("|")
    return facts


def names():
    """Every name in `sobremesa.__all__`, with its parameters, and the members of a match and of a bot."""
    places = {}

    def describe(place, function):
        needs = []
        places[place] = {"kind": "callable", "needs": needs}
        for position, each in enumerate(inspect.signature(function).parameters.values()):
            facts = places[f"{place}({each.name})"] = {"kind": each.kind.description}
            if each.kind != each.KEYWORD_ONLY:
                facts["position"] = position
            if each.default is not each.empty:
                facts["default"] = repr(each.default)
            elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                needs.append(each.name)

    for name in sobremesa.__all__:
        thing = getattr(sobremesa, name)
        if isinstance(thing, type) and issubclass(thing, Exception):
            places[name] = {
                "is a": [base.__name__ for base in thing.__mro__ if base.__module__ == "builtins"]
            }
        else:
            describe(name, thing)
    for owner, instance in {"Match": sobremesa.Match("dominoes"), "bot()": sobremesa.bot("easy")}.items():
        for name in (name for name in dir(instance) if not name.startswith("_")):
            if callable(member := getattr(instance, name)):
                describe(f"{owner}.{name}", member)
                places[f"{owner}.{name}"]["of the class"] = inspect.ismethod(getattr(type(instance), name))
            else:
                places[f"{owner}.{name}"] = {"kind": "attribute"}
    return places

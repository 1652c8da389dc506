"""Holds today's code to the released Python names outside cli/. `make lint` runs this file.

The record is a stub of each module: names, bases and parameters, without types, values or
docstrings. Today's code is cut down to such stubs too, and griffe compares the two. Given the code
itself, griffe would not look at the parameters of a function that has moved.
"""

import importlib
import re
import sys
from pathlib import Path

import griffe

RECORD = Path(__file__).with_name("public_names.txt")
_STARS = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}


def record_of(package, root):
    modules = _public_modules(_load(package, root))
    return "".join(
        f"# {module.path}\n"
        + _stub(module, [name for name, one in module.members.items() if _is_own(one)])
        for module in sorted(modules, key=lambda module: module.path)
    )


def breaks(record, package, root):
    """What would stop a program that was written against the record. `package` is imported."""
    today = _load(package, root)
    _, *parts = re.split(r"^# (\S+)\n", record, flags=re.M)
    for path, stub in zip(parts[::2], parts[1::2], strict=True):
        try:
            live = importlib.import_module(path)
        except ImportError as error:
            yield f"{path}: cannot be imported ({error})"
            continue
        old = _parsed(path, stub)
        names = [name for name in old.members if hasattr(live, name)]
        new = _parsed(path, _stub(today.modules_collection[path], names))
        for breakage in griffe.find_breaking_changes(old, new):
            if not _is_harmless(breakage):
                yield _explained(breakage)
        for name in names:
            if old[name].is_class and isinstance(getattr(live, name), type):
                yield from _class_breaks(old[name], getattr(live, name))


def _load(package, root):
    # Left to itself, griffe prefers a package of that name in the current folder.
    return griffe.load(package, search_paths=[root], try_relative_path=False)


def _is_harmless(breakage):
    """A constant may change its value, and a type alias may become a class."""
    if breakage.kind is griffe.BreakageKind.OBJECT_CHANGED_KIND:
        return breakage.obj.parent.is_module and breakage.old_value is griffe.Kind.ATTRIBUTE
    # Bases are checked on the live class, where they may lie further up.
    return breakage.kind is griffe.BreakageKind.CLASS_REMOVED_BASE


def _explained(breakage):
    about = breakage.old_value or breakage.new_value
    parameter = f"({about.name})" if isinstance(about, griffe.Parameter) else ""
    return f"{breakage.obj.path}{parameter}: {breakage.kind.value}"


def _class_breaks(old, live):
    bases = set(map(str, old.bases))
    if "NamedTuple" in bases:
        fields = tuple(parameter.name for parameter in old["__new__"].parameters)[1:]
        if getattr(live, "_fields", None) != fields:
            yield f"{old.path}: must unpack into exactly {', '.join(fields)}"
    for base in sorted(bases - {"NamedTuple"} - {parent.__name__ for parent in live.__mro__}):
        yield f"{old.path}: is no longer a {base}"


def _public_modules(module):
    yield module
    for name, member in module.members.items():
        if not member.is_alias and member.is_module and name != "cli" and name[0] != "_":
            yield from _public_modules(member)


def _is_own(member):
    return not member.is_alias and not member.is_module and member.is_public


def _parsed(path, stub):
    collection = griffe.ModulesCollection()
    module = griffe.visit(path, Path(path), stub, modules_collection=collection)
    for one in module.classes.values():
        one.bases = list(map(str, one.bases))
    return module


def _stub(owner, names, indent=""):
    lines, members = [], owner.all_members
    for name in (name for name in names if name in members):
        member = members[name]
        if member.is_alias:
            try:
                member = member.final_target
            except griffe.AliasResolutionError:  # another package's
                member = griffe.Attribute(name)
        if member.is_class:
            lines.append(_class_stub(name, member, indent))
        elif member.is_function:
            lines.append(f"{indent}def {name}({_parameters(member)}): ...\n")
        else:
            lines.append(f"{indent}{name} = ...\n")
    return "".join(lines)


def _class_stub(name, member, indent):
    inner = indent + "    "
    bases = [str(base).partition("[")[0].rpartition(".")[2] for base in member.bases]
    bases = [base for base in bases if base[0] != "_"]
    names = [
        name
        for name in member.all_members
        if re.fullmatch(r"[^_].*|__\w+__", name) and name not in ("model_config", "__slots__")
    ]
    body = _stub(member, names, inner)
    for parent in (member, *member.mro()):
        if "NamedTuple" in map(str, parent.bases) and "__new__" not in names:
            fields = [
                one.name + (f"={one.value}" if one.value else "")
                for one in parent.attributes.values()
                if "property" not in one.labels
            ]
            body = f"{inner}def __new__(cls, {', '.join(fields)}): ...\n{body}"
    heading = f"class {name}({', '.join(bases)})" if bases else f"class {name}"
    return f"{indent}{heading}:\n{body or inner + '...' + chr(10)}"


def _parameters(function):
    words, kinds = [], griffe.ParameterKind
    for one in function.parameters:
        if one.kind is kinds.keyword_only and not any(word[0] == "*" for word in words):
            words.append("*")
        if one.kind in _STARS:
            words.append(_STARS[one.kind] + one.name)
        else:
            words.append(one.name if one.default is None else f"{one.name}={one.default}")
    if unnamed := sum(one.kind is kinds.positional_only for one in function.parameters):
        words.insert(unnamed, "/")
    return ", ".join(words)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    found = list(breaks(RECORD.read_text("utf-8"), "printkit", sys.path[0]))
    print("\n".join(found) or "Every released name still works.")
    sys.exit(bool(found))

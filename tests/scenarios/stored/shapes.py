"""The shape of all that a game stores or offers to other programs, and whether a later one still reads it.

A shape is "int", "str" and so on; a list such as ["list", item] or ["either", one, other]; or the name of a record or
an enum in `types`. A field that has a default ends in "?". Those names are only labels: a class may be renamed.
"""

import json

import msgspec
from msgspec import inspect

from rules.core.dice import Dice
from rules.core.messages import Choice, Outcome
from rules.wolves.campaign.system import CAMPAIGN
from scenarios.systems import SYSTEMS

GAMES = {name: entry.rules for name, entry in SYSTEMS.items()} | {CAMPAIGN.name: CAMPAIGN}
_SCALARS = {
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "str",
    inspect.BoolType: "bool",
    inspect.NoneType: "null",
}


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def _game_of(kind):
    """The one whose state is in the nearest package above it."""
    packages = {system.state.__module__.rpartition(".")[0] + ".": system for system in GAMES.values()}
    return packages.get(max(filter(kind.__module__.startswith, packages), key=len, default=""))


def choices_of(system):
    kinds = [kind for kind in descendants(Choice) if _game_of(kind) is system]
    return sorted(kinds, key=lambda kind: kind.__struct_config__.tag)


class Survey:
    def __init__(self):
        self.types, self._labels = {}, {}

    def of(self, *annotations):
        shapes = [self._shape(info) for info in inspect.multi_type_info(annotations)]
        return shapes[0] if len(shapes) == 1 else ["either", *shapes]

    def _shape(self, info):
        match info:
            case inspect.Metadata():
                return self._shape(info.type)
            case inspect.UnionType():
                return ["either", *map(self._shape, info.types)]
            case inspect.CollectionType():
                return ["list", self._shape(info.item_type)]
            case inspect.TupleType():
                return ["tuple", *map(self._shape, info.item_types)]
            case inspect.DictType():
                return ["dict", self._shape(info.key_type), self._shape(info.value_type)]
            case inspect.LiteralType():
                return ["values", *info.values]
            case inspect.EnumType() | inspect.StructType() | inspect.NamedTupleType() | inspect.DataclassType():
                return self._labelled(info)
        return _SCALARS[type(info)]

    def _labelled(self, info):
        if info.cls not in self._labels:
            label = info.cls.__name__
            while label in self._labels.values():
                label += "'"
            self._labels[info.cls] = label
            is_enum = isinstance(info, inspect.EnumType)
            self.types[label] = ["values", *(member.value for member in info.cls)] if is_enum else self._record(info)
        return self._labels[info.cls]

    def _record(self, info):
        record = {"tag": f"{info.tag_field} {info.tag}"} if getattr(info, "tag", None) else {}
        record["fields"] = {
            part.encode_name + "?" * (not part.required): self._shape(part.type) for part in info.fields
        }
        if isinstance(info, inspect.NamedTupleType) or getattr(info, "array_like", False):
            record["in order"] = True
        if isinstance(info, inspect.StructType) and info.cls.__struct_config__.omit_defaults:
            record["unwritten"] = {part.encode_name: _default(part) for part in info.fields if not part.required}
        return record


def _default(part):
    value = part.default_factory() if part.default is msgspec.NODEFAULT else part.default
    return json.loads(msgspec.json.encode(value))


def shapes_of(system):
    survey = Survey()
    parts = {
        "setup": [system.setup],
        "state": [system.state],
        "dice": [Dice],
        "outcome": [Outcome],
        "procedures": [system.procedures],
        "decisions": [system.decisions],
        "events": [system.events],
        "choices": choices_of(system),
    }
    return {"parts": {name: survey.of(*kinds) for name, kinds in parts.items()}, "types": survey.types}


def as_text(shapes):
    """A line for each type, so that a change is easy to review."""
    sections = (
        f'"{section}": {{\n' + ",\n".join(f'"{name}": {json.dumps(shape)}' for name, shape in sorted(rows.items()))
        for section, rows in shapes.items()
    )
    return "{" + "\n},\n".join(sections) + "\n}}\n"


def _alternatives(shape, types):
    """Each with its label, by what tells it from the others in a file."""
    if isinstance(shape, list) and shape[0] == "either":
        return {key: found for one in shape[1:] for key, found in _alternatives(one, types).items()}
    label, shape = (shape, types[shape]) if isinstance(shape, str) and shape in types else (None, shape)
    if isinstance(shape, dict):
        return {shape.get("tag", "row" if "in order" in shape else "record"): (label, shape)}
    return {shape if isinstance(shape, str) else shape[0]: (label, shape)}


def breaches(old, new):
    """Each way in which the new shapes would refuse, or misread, what was written in the old."""
    met = set()

    def compare(was, now, where):
        offered = _alternatives(now, new["types"])
        for key, (label, before) in _alternatives(was, old["types"]).items():
            if key not in offered:
                yield f"{where} has lost its {key}"
                continue
            new_label, after = offered[key]
            if label and (label, new_label) in met:
                continue
            met.add((label, new_label))
            if isinstance(before, dict):
                yield from compare_records(before, after, label)
            elif key == "values":
                yield from (f"{label or where} has lost the value {one!r}" for one in before if one not in after)
            elif isinstance(before, list) and len(before) != len(after):
                yield f"{where} has changed its length"
            elif isinstance(before, list):
                for pair in zip(before[1:], after[1:], strict=True):
                    yield from compare(*pair, where)

    def compare_records(before, after, label):
        was, now = ({name.rstrip("?"): shape for name, shape in one["fields"].items()} for one in (before, after))
        for name in was:
            yield from compare(was[name], now[name], f"{label}.{name}") if name in now else [f"{label}.{name} is lost"]
        for name in after["fields"]:
            if not name.endswith("?") and name not in before["fields"]:
                yield f"{label}.{name} needs a default"
        if "in order" in before and set(was) <= set(now) and list(now)[: len(was)] != list(was):
            yield f"{label} is stored as a row, and its order has changed"
        for name, default in before.get("unwritten", {}).items():
            if after.get("unwritten", {}).get(name, default) != default:
                yield f"{label}.{name} is left out of a file when it is {default!r}, so that must stay its default"

    return [breach for name, shape in old["parts"].items() for breach in compare(shape, new["parts"][name], name)]

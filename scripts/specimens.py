"""The least value that holds a tag, made from the description of the format.

The frozen games have these for what the format allows and play does not store, such as a live roll in a handout.
"""

import json
import re
from collections import defaultdict

SCALARS = {"str": "1", "int": 1, "float": 1.0, "bool": True, "null": None, "list": []}


class Specimens:
    def __init__(self, facts):
        self._kinds, self._required = defaultdict(list), defaultdict(list)
        for path, _, kind in (fact.partition(" is ") for fact in sorted(facts)):
            if kind == "required":
                holder, _, field = path.rpartition(".")
                self._required[holder].append(field)
            else:
                self._kinds[path].append(kind)

    def holding(self, tag):
        """A record or an event, as plain JSON, that has this tag or a value with it."""
        reached, seen = [self._tagged(tag)], {tag}
        for value in reached:
            if any(kind.endswith(" undo") for kind in self._kinds[value["type"]]):
                return value
            for path in [path for path, kinds in self._kinds.items() if f"<{value['type']}>" in kinds]:
                if (holder := path.partition(".")[0]) not in seen:
                    seen.add(holder)
                    reached.append({"type": holder} | self._around(path, value))
        raise LookupError(f"Nothing holds {tag}.")

    def _around(self, path, value):
        while step := re.fullmatch(r"(.*)(\[\]|\{\}|\.\w+)", path):
            path, last = step.groups()
            value = {"[]": [value], "{}": {"1": value}}.get(last) or self._object(path) | {last[1:]: value}
        return value

    def _tagged(self, tag):
        return {"type": tag} | self._object(tag)

    def _object(self, path):
        return {field: self._least(f"{path}.{field}") for field in self._required[path]}

    def _least(self, path):
        match self._kinds[path][0].split():
            case [kind] if kind in SCALARS:
                return SCALARS[kind]
            case ["object"]:
                return self._object(path)
            case ["map", *_]:
                return {}
            case ["list", "of", size]:
                return [self._least(f"{path}[{place}]") for place in range(int(size))]
            case [kind] if kind.startswith("<"):
                return self._tagged(kind[1:-1])
        return json.loads(self._kinds[path][0])

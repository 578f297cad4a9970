"""Reading Python for messages, and for English that is in none."""

import ast
import re
from functools import cache

from scripts.languages.found import ROOT, LanguageFault, MessageUse, relative
from scripts.languages.terms import terms

TEMPLATES = {"_": 1, "plural": 2}
"""How many templates each function takes."""
MAKERS = {*TEMPLATES, "term", "listed", "joined"}

_PROSE = re.compile(r"[A-Za-z]{2}[,.:;]? [A-Za-z{]|[\w}][,.:;]? [A-Za-z]{2}|^ [a-z]{2}|[a-z]{2} $")
_LABEL = re.compile(r"\W*([A-Z][a-z]+([-’'/][a-z]+)*( \d\w*)?|[A-Z]{2,}s)\W*")
_WORD = re.compile(r"[A-Za-z]{2}")
_SHOWN_KEYWORDS = {"label", "title", "hint", "detail"}
_SHOWN_FIRST = {"Action", "Line", "Refusal"}
_SQL_OR_PATTERN = re.compile(
    r"^\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|ATTACH|DETACH|VACUUM|BEGIN|DROP|ALTER)\b"
    r"| ORDER BY |[=<>,] \?|\(\?",
    re.MULTILINE,
)
_FOR_PROGRAMMERS = re.compile(r"(re|_?log|logger|logging|warnings)\.\w+|TypeVar\w*|[\w.]*Error|.*\.(starts|ends)with")
_PLAIN = re.compile(r"# plain: \S")
_PLAIN_FILE = re.compile(r"^# plain file: \S", re.MULTILINE)
_STRING_METHODS = {name for name in dir(str) if not name.startswith(("_", "is"))} - {"startswith", "endswith"}


class PythonSource:
    def __init__(self, path, text=None):
        self.file = relative(path)
        self._text = path.read_text(encoding="utf-8") if text is None else text
        self._lines = self._text.split("\n")
        self._tree = ast.parse(self._text)
        self._nodes, self._parents = [self._tree], {}
        for node in self._nodes:
            for child in ast.iter_child_nodes(node):
                if child._fields:  # Operators and the like are shared, and say nothing.
                    self._nodes.append(child)
                    self._parents[child] = node
        self._given = {}
        for node in self._nodes:
            self._note_binding(node)

    def uses(self):
        for call in self._calls():
            templates = [_literal(each) for each in call.args[: TEMPLATES[call.func.id]]]
            named = {each.arg: each.value for each in call.keywords}
            context = _literal(named.pop("context", ast.Constant("")))
            if None in (*templates, context, *named) or not templates:
                yield LanguageFault(
                    self.file, call.lineno, "A template and its context are literals, and arguments are named."
                )
            else:
                yield MessageUse(self.file, call.lineno, tuple(templates), context, tuple(named))

    def faults(self):
        for use in self.uses():
            yield from [use] if isinstance(use, LanguageFault) else use.faults()
        wording = {self._scope(call) for call in self._calls()}
        for node in self._nodes:
            if (getattr(node, "arg", None) == "_" or _assigns(node, "_")) and self._scope(node) in wording:
                yield LanguageFault(
                    self.file, node.lineno, "`_` makes messages here. Call this variable something else."
                )
            elif (what := self._english(node) or self._flattening(node)) and not self._is_excused(node):
                yield LanguageFault(self.file, node.lineno, what, english=True)

    def _calls(self):
        return [node for node in self._nodes if isinstance(node, ast.Call) and _name(node.func) in TEMPLATES]

    def _english(self, node):
        text = _literal(node)
        if isinstance(node, ast.JoinedStr):
            text = "".join(_literal(each) or "{}" for each in node.values)
        if not text or _SQL_OR_PATTERN.search(text) or not self._may_be_shown(node):
            return None
        if self._is_shown(node):
            is_english = _WORD.search(text)
        else:
            is_english = (_PROSE.search(text) or _LABEL.fullmatch(text)) and text not in terms()
        return f"English outside a message: {text[:60]!r}" if is_english else None

    def _is_shown(self, node):
        """Here even one small word is English, and a term needs `term`."""
        match self._parents[node]:
            case ast.keyword(arg=name):
                return name in _SHOWN_KEYWORDS
            case ast.Call(func=ast.Name(name), args=[first, *_]):
                return name in _SHOWN_FIRST and node is first
        return False

    def _may_be_shown(self, node):
        match self._parents[node]:
            case ast.Expr() | ast.JoinedStr() | ast.MatchValue():
                return False
            case ast.AnnAssign(annotation=kind) | ast.arg(annotation=kind) | ast.FunctionDef(returns=kind) if (
                node is kind
            ):
                return False
            case ast.Call(func=func, args=args) if _name(func) in TEMPLATES and node in args:
                return False
            case ast.keyword(arg="context") | ast.Call(func=ast.Name("term")):
                return False
            case ast.Dict(keys=keys) if node in keys:
                return False
        return not re.match(r"f?r", self._lines[node.lineno - 1].encode()[node.col_offset :].decode())

    def _flattening(self, node):
        match node:
            case ast.FormattedValue(value=value) if self.holds_message(value):
                return "An f-string turns a message into plain English. Make it an argument of another message."
            case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right) if self._is_message(
                left
            ) or self._is_message(right):
                return "An operator turns a message into plain English. Write a whole sentence, or use `joined`."
            case ast.Call(func=ast.Attribute(attr="join"), args=[items]) if self.holds_message(items):
                return "`join` turns messages into plain English. Use `listed` or `joined`."
            case ast.Attribute(value=value, attr=method) if method in _STRING_METHODS and self._is_message(value):
                return f"`{method}` turns a message into plain English."
            case ast.Subscript(value=value, slice=ast.Slice()) if self._is_message(value):
                return "A slice turns a message into plain English."
        return None

    def holds_message(self, node):
        return self._depth(node, frozenset()) is not None

    def _is_message(self, node):
        return self._depth(node, frozenset()) == 0

    def _depth(self, node, seen):
        """0 for a message, 1 for a collection of them and so on, and None where the source does not show one."""
        if node in seen:
            return None
        seen |= {node}
        match node:
            case ast.Call(func=ast.Name(name)) if name in MAKERS:
                return 0
            case ast.Call(func=ast.Name("filter" | "tuple" | "list" | "sorted"), args=[*_, items]):
                return self._depth(items, seen)
            case ast.Call(func=ast.Name("map"), args=[function, *_]):
                return 1 if _name(function) in MAKERS else _deeper(self._depth(function, seen), 1)
            case ast.Call(func=ast.Attribute(value=items, attr="get")) | ast.Subscript(value=items):
                return _deeper(self._depth(items, seen), 0 if isinstance(getattr(node, "slice", 0), ast.Slice) else -1)
            case ast.Call(func=ast.Name() as function):
                return self._depth(function, seen)
            case ast.Name(id=name):
                return self._named(self._scope(node), name, seen)
        parts, step = _parts(node)
        return _deeper(_first(self._depth(each, seen) for each in parts), step)

    def _named(self, scope, name, seen):
        """A function counts as what it returns."""
        given = self._given.get((scope, name)) or self._given.get((self._tree, name), [])
        return _first(
            _imported(each, name, seen) if isinstance(each, ast.ImportFrom) else self._depth(each, seen)
            for each in given
        )

    def _note_binding(self, node):
        match node:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) | ast.NamedExpr(ast.Name(name)):
                self._given.setdefault((self._scope(node), name), []).append(node.value)
            case ast.arg(arg=name):
                self._given.setdefault((self._scope(node), name), []).append(None)
            case ast.Return() if self._parents.get(function := self._scope(node)) is self._tree:
                self._given.setdefault((self._tree, function.name), []).append(node.value)
            case ast.ImportFrom(names=names):
                for each in names:
                    self._given.setdefault((self._tree, each.name), []).append(node)

    def _scope(self, node):
        scopes = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.Module)
        if _assigns(node, "_"):
            scopes += (ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)
        return next(each for each in self._around(node) if isinstance(each, scopes))

    def _around(self, node):
        while node := self._parents.get(node):
            yield node

    def _is_excused(self, node):
        """It is for programmers, or there is a comment on its line or at the start or end of its statement."""
        lines = {node.lineno}
        for each in self._around(node):
            if isinstance(each, ast.Call) and _FOR_PROGRAMMERS.fullmatch(ast.unparse(each.func)):
                return True
            if isinstance(each, ast.Subscript) and _name(each.value) == "Literal":
                return True
            if isinstance(each, ast.stmt):
                if isinstance(each, ast.Assert) or "__all__" in map(_name, getattr(each, "targets", ())):
                    return True
                lines |= {each.lineno} if hasattr(each, "body") else {each.lineno, each.end_lineno}
                break
        return bool(_PLAIN_FILE.search(self._text)) or any(_PLAIN.search(self._lines[line - 1]) for line in lines)


source = cache(PythonSource)


def _imported(statement, name, seen):
    path = ROOT.joinpath("src", *(statement.module or "").split("."))
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if not file.exists() or statement in seen:
        return None
    other = source(file)
    return other._named(other._tree, name, seen | {statement})


def _parts(node):
    """What an expression may give, and 1 if it gives a collection of those."""
    match node:
        case ast.IfExp():
            return (node.body, node.orelse), 0
        case ast.BoolOp():
            return node.values, 0
        case ast.List() | ast.Tuple() | ast.Set():
            return node.elts, 1
        case ast.Dict():
            return node.values, 1
        case ast.GeneratorExp() | ast.ListComp():
            return (node.elt,), 1
        case ast.Starred():
            return (node.value,), -1
    return (), 0


def _deeper(depth, step):
    return None if depth is None or depth + step < 0 else depth + step


def _first(depths):
    return next((each for each in depths if each is not None), None)


def _literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _name(node):
    return node.id if isinstance(node, ast.Name) else None


def _assigns(node, name):
    return _name(node) == name and isinstance(node.ctx, ast.Store)

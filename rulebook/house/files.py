"""A ruleset as a file that people edit and share."""

from typing import Any

import yaml

from rulebook import loader
from rulebook.loader import Document, FaultyRuleset
from rulebook.schema import Ruleset
from rulebook.text import _

MAX_BYTES = 1_000_000
MAX_DEPTH = 12
MAX_DIGITS = 40


def write(rules: Ruleset) -> str:
    """Return the rules as a YAML file."""
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    document = loader.document_of(rules)
    return yaml.dump(
        document, Dumper=dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def read(content: bytes) -> Document:
    """Read a ruleset from YAML or JSON.

    With `extends`, it needs only what differs from that shipped ruleset.
    """
    own = read_mapping(content)
    if "extends" not in own:
        return own
    if (book := own.pop("extends")) not in loader.SHIPPED:
        raise FaultyRuleset(
            "extends", _("it must be one of: {names}").format(names=", ".join(loader.SHIPPED))
        )
    return loader.document(book, own)


def read_mapping(content: bytes) -> Document:
    """Read the settings in a YAML or JSON file that anyone may have written."""
    if len(content) > MAX_BYTES:
        raise FaultyRuleset("", _("the file is over {size} MB").format(size=MAX_BYTES // 1_000_000))
    try:
        _check_structure(content)
        own = yaml.load(content, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        raise _unseen_fault(content) or FaultyRuleset(
            _line(error.problem_mark), error.problem or ""
        ) from None
    except (yaml.YAMLError, ValueError):
        raise FaultyRuleset("", _("the file is not YAML or JSON text in UTF-8")) from None
    if not isinstance(own, dict):
        raise FaultyRuleset("", _("the file must be a mapping of settings"))
    if own.get("format", 1) != 1:
        raise FaultyRuleset("format", _("this site reads format 1"))
    return own


def _unseen_fault(content: bytes) -> FaultyRuleset | None:
    """Return a fault for white space of the wrong kind, which YAML's own message does not name."""
    if content.lstrip().startswith(b"{"):
        return None
    for number, line in enumerate(content.splitlines(), start=1):
        place = _("line {number}").format(number=number)
        if line.lstrip(b" ").startswith(b"\t") and line.strip():
            return FaultyRuleset(place, _("indent it with spaces, not with a tab"))
        if ":\u00a0".encode() in line or line.lstrip(b" ").startswith("\u00a0".encode()):
            return FaultyRuleset(place, _("it has a no-break space. Type a plain one"))
    return None


def _line(mark: Any) -> str:
    return _("line {number}").format(number=mark.line + 1) if mark else ""


_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _check_structure(content: bytes) -> None:
    """Refuse aliases and deep nesting, which let a small file take any amount of time or memory."""
    depth = 0
    for event in yaml.parse(content, Loader=_Base):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise FaultyRuleset(_line(event.start_mark), _("write the value out, since aliases are not read"))
        if depth > MAX_DEPTH:
            raise FaultyRuleset(_line(event.start_mark), _("it is nested too deeply"))


def _unreadable(node: Any) -> FaultyRuleset:
    return FaultyRuleset(_line(node.start_mark), _("a value is not of the kind that it is written as"))


class _Loader(_Base):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        """Build a value, and refuse one that is not what it looks like, or what a tag such as
        `!!bool` says.
        """
        # A number such as 1:30:00 is multiplied out, which takes minutes for a long one.
        if node.tag.endswith((":int", ":float")) and len(node.value) > MAX_DIGITS:
            raise _unreadable(node)
        try:
            return super().construct_object(node, deep)
        except (LookupError, ValueError, AttributeError, TypeError):
            raise _unreadable(node) from None

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[str, Any]:
        """Build a mapping, and refuse a repeated key, which YAML would accept in silence."""
        mapping: dict[str, Any] = {}
        for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                raise FaultyRuleset(
                    _line(key.start_mark), _("each key must be a name that is given only once")
                )
            mapping[key.value] = self.construct_object(value, deep)
        return mapping

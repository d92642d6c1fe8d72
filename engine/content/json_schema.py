"""JSON Schema for pack files, from the classes that read them, so that editors can complete and check."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Annotated, Any, Literal, TypeAlias, get_args, get_origin

from engine.content.catalog import Catalog
from engine.content.changes import Operation
from engine.content.documentation import class_doc, field_docs
from engine.content.drafts import FORMERLY, INHERITS, PATCH, REMOVE
from engine.content.hints import fields_of, is_family, is_list, is_subclass, required_fields, without_none
from engine.content.patches import numbered_rows
from engine.content.schema import Entry, Matches, RefersTo, Variant, WordOf, Written
from engine.dice.expression import Dice, Span

Schema: TypeAlias = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"
_PLAIN = {int: "integer", float: "number", str: "string", bool: "boolean"}
_NUMBER_OR_TEXT = {"type": ["integer", "string"]}


def _table(properties: Schema, required: Iterable[str] = ()) -> Schema:
    needs = {"required": names} if (names := list(required)) else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **needs}


def _list_of(member: Schema) -> Schema:
    return {"type": "array", "items": member}


class SchemaWriter:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._definitions: dict[str, Schema] = {}

    def for_class(self, kind: type) -> Schema:
        """Of a file that holds one value, such as a manifest."""
        return self._document(self._instance(kind))

    def for_content(self) -> Schema:
        """Of a pack's content files."""
        kinds = self._catalog.kinds
        entries = {
            name: {"type": "object", "additionalProperties": self._entry(kind)}
            for name, kind in kinds.items()
        }
        patches = {
            name: {"type": "object", "additionalProperties": self._patch(kind)}
            for name, kind in kinds.items()
        }
        removals = {name: _list_of(self._id_of(name)) for name in kinds}
        others = {
            "source": self._of(fields_of(Entry)["source"].type),
            PATCH: _table(patches),
            REMOVE: _table(removals),
        }
        return self._document(_table(entries | others))

    def _document(self, schema: Schema) -> Schema:
        return {"$schema": DRAFT, **schema, "definitions": dict(sorted(self._definitions.items()))}

    def _shared(self, name: str, make: Callable[[], Schema]) -> Schema:
        if name not in self._definitions:
            self._definitions[name] = {}
            self._definitions[name] = make()
        return {"$ref": f"#/definitions/{name}"}

    def _properties(self, kind: type) -> Schema:
        docs, properties = field_docs(kind), {}
        for name, field in fields_of(kind).items():
            schema = self._of(field.type)
            # Draft 7 ignores whatever stands beside a $ref.
            told = {"allOf": [schema]} if "$ref" in schema else schema
            properties[name] = told | {"description": docs[name]} if name in docs else schema
        return properties

    def _instance(self, kind: type) -> Schema:
        return _table(self._properties(kind), required_fields(kind)) | {"description": class_doc(kind)}

    def _entry(self, kind: type[Entry]) -> Schema:
        own = {name: schema for name, schema in self._properties(kind).items() if name != "id"}
        extras = {INHERITS: self._id_of(kind.KIND), FORMERLY: _list_of({"type": "string"})}
        required = [name for name in required_fields(kind) if name not in ("id", "source")]
        schema = _table(self._operations(kind) | own | extras) | {"description": class_doc(kind)}
        return schema | {"anyOf": [{"required": required}, {"required": [INHERITS]}]}

    def _patch(self, kind: type[Entry]) -> Schema:
        return _table(self._operations(kind) | {"switch": self._id_of("switch")})

    def _operations(self, kind: type[Entry]) -> Schema:
        """A table under a field's name reaches into it, and is left for `pack check`."""

        def fields() -> Schema:
            own = self._properties(kind).items()
            return _table({name: {"anyOf": [each, {"type": "object"}]} for name, each in own if name != "id"})

        changed = self._shared(f"changes.{kind.KIND}", fields)
        operations: Schema = dict.fromkeys((Operation.SET, Operation.ADD, Operation.APPEND), changed)
        operations[Operation.REMOVE] = _table({name: {} for name in fields_of(kind) if name != "id"})
        if numbered := numbered_rows(kind):
            row = self._properties(numbered[1]) | {"faces": {"type": "integer", "minimum": 1}}
            operations[Operation.ROWS] = _list_of(_table(row))
        return operations

    def _id_of(self, kind: str) -> Schema:
        """The loaded ids are offered, but the file's own pack may have others."""
        ids = list(self._catalog.entries.get(kind, ()))
        offered = {"anyOf": [{"enum": ids}, {"type": "string"}]} if ids else {"type": "string"}
        return self._shared(f"id.{kind}", lambda: offered)

    def _of(self, hint: Any) -> Schema:
        hint = without_none(hint)
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._marked(arguments[1])
        if origin is Literal:
            return {"enum": list(arguments)}
        if is_list(hint):
            return _list_of(self._of(arguments[0]))
        if origin is tuple:
            places = {"minItems": len(arguments), "maxItems": len(arguments)}
            return {"type": "array", "items": list(map(self._of, arguments)), **places}
        if origin is dict:
            return {"type": "object", "additionalProperties": self._of(arguments[1])}
        if hint in _PLAIN:
            return {"type": _PLAIN[hint]}
        if hint in (Dice, Span) or is_subclass(hint, Written):
            return _NUMBER_OR_TEXT
        if is_subclass(hint, Enum):
            return {"enum": [member.value for member in hint]}
        if is_family(hint):
            return self._shared(hint.FAMILY, lambda: self._family(hint))
        return self._shared(f"{hint.__module__}.{hint.__name__}", lambda: self._instance(hint))

    def _marked(self, marker: object) -> Schema:
        match marker:
            case RefersTo(str(kind)):
                return self._id_of(kind)
            case WordOf(group):
                return self._shared(f"word.{group}", lambda: {"enum": list(self._catalog.words[group])})
            case Matches(pattern, expected):
                return {"type": "string", "pattern": f"^(?:{pattern})$", "description": expected}
        return {"type": "string"}

    def _family(self, family: type[Variant]) -> Schema:
        """Two packs may use one tag, so a bare tag allows the fields of either."""
        by_tag: dict[str, list[type[Variant]]] = {}
        for name, member in self._catalog.variants[family.FAMILY].items():
            by_tag.setdefault(member.TAG, []).append(member)
            by_tag[name] = [member]
        key, cases = family.TAG_KEY, []
        for tag, members in by_tag.items():
            shapes = [self._member(member) for member in members]
            then = shapes[0] if len(shapes) == 1 else {"anyOf": shapes}
            cases.append({"if": {"properties": {key: {"const": tag}}}, "then": then})
        bare = [tag for tag, members in by_tag.items() if not all(map(required_fields, members))]
        full = {
            "type": "object",
            "required": [key],
            "properties": {key: {"enum": list(by_tag)}},
            "allOf": cases,
        }
        return {"anyOf": [{"enum": bare}, full]}

    def _member(self, member: type[Variant]) -> Schema:
        def shape() -> Schema:
            schema = self._instance(member)
            schema["properties"][member.TAG_KEY] = {"type": "string"}
            return schema

        return self._shared(f"{member.__module__}.{member.__name__}", shape)

"""Making a pack's classes quickly.

attrs compiles methods for each class, which for hundreds of them takes longer than reading all the content.
So a class with plain fields is only described as attrs would describe it. Any other is left to attrs.
"""

from collections.abc import Callable
from functools import cached_property, partial
from inspect import isfunction
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias, TypeVar, dataclass_transform, get_origin

import attrs
from attrs import NOTHING

if TYPE_CHECKING:
    from attrs import define as define  # mypy checks our own as if it were this

T = TypeVar("T")
Field: TypeAlias = Any
"""An `attrs.Attribute`, whose stubs leave out much of it."""

_FACTORY: type[Any] = type(attrs.Factory(list))
_SPECIFIER: type[Any] = type(attrs.field())
_ATTRIBUTE: type[Any] = attrs.Attribute


@attrs.frozen(slots=False)
class Frozen:
    """A type checker takes `@content` for a dataclass. With this base, it still allows `attrs.evolve`."""


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(attrs.field,))
def content(kind: type[T]) -> type[T]:
    """Goes above a verb, an entry or the like that has fields. They are the keys that a file gives it.

    It does what attrs' `@frozen(kw_only=True)` does, but loads many times as fast.
    """
    own = _declared(kind, kw_only=True)
    fields = (*(field for field in _inherited(kind) if field.name not in own), *own.values())
    if _SPECIFIER in map(type, vars(kind).values()) or not all(map(_is_plain, fields)):
        return attrs.frozen(kind, kw_only=True, slots=False)
    for name in own.keys() & vars(kind).keys():
        delattr(kind, name)
    members = _common_members(fields) | {
        "__init__": _initialiser(fields, hasattr(kind, "__attrs_post_init__")),
        "__hash__": _hashing(fields),
        "__setattr__": Frozen.__setattr__,
        "__delattr__": Frozen.__delattr__,
    }
    for name, member in members.items():
        if vars(kind).get(name) is None:
            setattr(kind, name, member)
    return kind


def define(kind: type | None = None, /, **options: Any) -> Any:  # type: ignore[no-redef]
    """Goes above a component or the like. It is attrs' `@define`, put off until the first one is made."""
    if kind is None:
        return partial(define, **options)
    if options.keys() - {"kw_only", "field_transformer"} or not _is_plain_class(kind):
        return attrs.define(kind, **options)
    own = _declared(kind, options.get("kw_only", False))
    fields = tuple(own.values())
    if transform := options.get("field_transformer"):
        fields = tuple(transform(kind, list(fields)))
    body = {name: each for name, each in vars(kind).items() if name not in (*own, "__dict__", "__weakref__")}
    body |= _common_members(fields) | {
        "__qualname__": kind.__qualname__,
        "__slots__": (*own, "__weakref__"),
        "__match_args__": tuple(field.name for field in fields if not field.kw_only),
        "__init__": lambda self, /, *values, **named: _finish(made)(self, *values, **named),
    }
    made: type = type(kind.__name__, (), body)
    return made


def _finish(kind: type[Any]) -> Any:
    """Have attrs write the methods that must be quick, for a blank class with the same fields."""
    blank = type(kind.__name__, (), {"__module__": kind.__module__})
    model = attrs.define(blank, eq=False, repr=False, field_transformer=lambda *_: list(attrs.fields(kind)))
    for name in vars(model).keys() & {"__init__", "__setattr__", "__getstate__", "__setstate__"}:
        setattr(kind, name, vars(model)[name])
    return kind.__init__


def _declared(kind: type, kw_only: bool) -> dict[str, Field]:
    return {
        name: _ATTRIBUTE(
            name=name,
            alias=name.lstrip("_"),
            type=hint,
            default=vars(kind).get(name, NOTHING),
            kw_only=kw_only,
            init=True,
            repr=True,
            inherited=False,
            validator=None,
            cmp=None,
            hash=None,
        )
        for name, hint in kind.__annotations__.items()
        if not _is_class_variable(hint)
    }


def _is_class_variable(hint: object) -> bool:
    if isinstance(hint, str):
        return hint.startswith(("ClassVar", "typing.ClassVar"))
    return type(hint) is not type and ClassVar in (hint, get_origin(hint))


def _inherited(kind: type) -> list[Field]:
    """In attrs' order: the furthest base's come first, and one that is declared again goes to the end."""
    fields: dict[str, Field] = {}
    for base in reversed(kind.__mro__[1:]):
        for field in vars(base).get("__attrs_attrs__", ()):
            if field.name in base.__annotations__:
                fields.pop(field.name, None)
                fields[field.name] = field
    return list(fields.values())


def _is_plain(field: Field) -> bool:
    """It has at most a value or a `Factory` for its default."""
    default = field.default
    return (
        field.init is field.repr is field.eq is True
        and field.alias == field.name
        and not (field.converter or field.validator or field.eq_key)
        and not (type(default) is _FACTORY and default.takes_self)
    )


def _is_plain_class(kind: type) -> bool:
    """It has no base, no `attrs.field`, no cached property and no special method."""
    return kind.__bases__ == (object,) and not any(
        type(member) in (_SPECIFIER, cached_property) or (name.startswith("__") and isfunction(member))
        for name, member in vars(kind).items()
        if name != "__annotate_func__"  # where Python 3.14 keeps the annotations
    )


def _initialiser(fields: tuple[Field, ...], checks_itself: bool) -> Callable[..., None]:
    defaults = {field.name: field.default for field in fields}
    required = {field.name for field in fields if field.default is NOTHING}
    factories = [(field.name, field.default.factory) for field in fields if type(field.default) is _FACTORY]

    def initialise(self: Any, /, **given: object) -> None:
        values = defaults | given
        if len(values) > len(defaults) or not given.keys() >= required:
            unknown = given.keys() - defaults
            fault = f"has no field {min(unknown)!r}" if unknown else f"needs {min(required - given.keys())!r}"
            raise TypeError(f"{type(self).__name__} {fault}")
        for name, factory in factories:
            if name not in given:
                values[name] = factory()
        # Filling `__dict__` at one go, or leaving defaults on the class, would slow the reading of fields.
        set_field = object.__setattr__.__get__(self)
        for name, value in values.items():
            set_field(name, value)
        if checks_itself:
            self.__attrs_post_init__()

    return initialise


def _common_members(fields: tuple[Field, ...]) -> dict[str, object]:
    compared = [*(field.name for field in fields), "__class__"]
    first, every = attrgetter(compared[0]), attrgetter(*compared)

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or (first(self) == first(other) and every(self) == every(other))

    return {"__attrs_attrs__": fields, "__eq__": equals, "__repr__": _shown}


def _hashing(fields: tuple[Field, ...]) -> Callable[[object], int]:
    every = attrgetter(*(field.name for field in fields), "__class__")
    return lambda self: hash(every(self))


def _shown(self: Any) -> str:
    pairs = (f"{field.name}={getattr(self, field.name)!r}" for field in attrs.fields(type(self)))
    return f"{type(self).__name__}({', '.join(pairs)})"

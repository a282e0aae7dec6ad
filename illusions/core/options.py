"""House rules, for any game: the rulings and figures that a table may change."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

from .fields import Fields


@dataclass(frozen=True)
class Option:
    """One house rule: what it may be, and how a form asks for it."""

    rule: str
    label: str
    values: range | Mapping[Any, str]
    sets_length: bool = False  # of a game
    is_variant: bool = False  # a way to play, which a form asks about before any other rule

    def words(self, value: object) -> str:
        return str(value) if isinstance(self.values, range) else self.values[value]


@dataclass(frozen=True, kw_only=True)
class Options:
    """A game's subclass has a field, with its default, for each key of `options`."""

    options: ClassVar[Mapping[str, Option]] = {}

    def __post_init__(self) -> None:
        fields = Fields(asdict(self), "rules")
        for key, value in self._checked(fields).items():
            object.__setattr__(self, key, value)
        fields.check()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        fields.allow(*cls.options)
        return cls(**cls._checked(fields))

    @property
    def changes(self) -> dict[str, Any]:
        """The rules that differ from the defaults."""
        values = {key: getattr(self, key) for key in self.options}
        return {key: value for key, value in values.items() if value != getattr(type(self), key)}

    @classmethod
    def _checked(cls, fields: Fields) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, option in cls.options.items():
            default = getattr(cls, key)
            if isinstance(option.values, range):
                values[key] = fields.whole(key, option.values, default)
            else:
                choices: Sequence[Any] = tuple(option.values)
                values[key] = fields.one_of(key, choices, default)
        return values

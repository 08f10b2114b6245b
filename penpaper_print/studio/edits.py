"""A change as the page sends it, and what one to a field does to the spec."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.formats.files import Folder
from penpaper_print.spec.parts import group_key
from penpaper_print.spec.section_keys import Abilities

from . import editing, form_values, lists
from .merging import merged_value, set_aside

_Text = Annotated[str, Field(max_length=limits.FILE_BYTES)]


class Edit(BaseModel):
    action: Literal[
        "set", "text", "reroll", "undo", "redo", "save", "drop",
        "add", "copy", "remove", "up", "down", "group", "join", "leave",
        "example", "recent", "forget",
    ]  # fmt: skip
    place: Annotated[str, Field(pattern=r"^[a-z0-9/]{0,200}$")] = ""
    key: Annotated[str, Field(pattern=r"^[a-z_]{0,40}$")] = ""
    value: _Text | list[str] = ""
    group: Annotated[str, Field(max_length=100)] = ""  # the ability group whose field this is
    shape: str | None = None  # of the form in which the change was made
    was: _Text | None = None  # the text that was typed in

    @classmethod
    def read(cls, body: bytes) -> "Edit":
        try:
            return cls.model_validate_json(body)
        except ValidationError:
            raise PenpaperError(
                "this change is too long, or is none that the studio knows; try a shorter text"
            ) from None


def with_field(text: str, edit: Edit, form: dict[str, Any] | None, folder: Folder) -> tuple[str, bool]:
    """And whether an outside change to that field had to be set aside. `form` is that of the text."""
    card = (
        next((one for one in form_values.cards_of(form) if one["place"] == edit.place), None)
        if form
        else None
    )
    if edit.group and card:
        return editing.set_value(text, edit.place, "groups", _groups(text, edit, card)), False
    value, lost = edit.value, list[str]()
    if card and edit.was is not None and isinstance(value, str):
        value, lost = merged_value(edit.was, value, card["values"].get(edit.key, ""))
    value = lists.with_file_written_out(edit.key, value, folder)
    names = form_values.other_names(text, edit.place, edit.key)
    return set_aside(editing.set_value(text, edit.place, edit.key, value, *names), lost), bool(lost)


def _groups(text: str, edit: Edit, card: dict[str, Any]) -> dict[str, Any]:
    """Every group of the class is named, so that none is taken for a slip."""
    entry = dict(editing.walked(editing.values_of(text)))[edit.place]
    groups = Abilities().parse(entry.get(editing.key_in(entry, "groups")) or {}, Folder())
    for name in (*(one["name"] for one in card["lists"].get("groups", ())), edit.group):
        groups |= {} if group_key(name) in map(group_key, groups) else {name: {}}
    own = next(keys for name, keys in groups.items() if group_key(name) == group_key(edit.group))
    own.pop(editing.key_in(own, edit.key), None)
    own |= {edit.key: edit.value} if edit.value else {}
    return groups if any(groups.values()) else {}

"""Facts about a class, read past whatever its metaclass overrides."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep

bases_of: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__
members_of: Callable[[type], Mapping[str, Any]] = vars(type)["__dict__"].__get__
_qualified_name_of: Callable[[type], str] = vars(type)["__qualname__"].__get__
_module_name_of: Callable[[type], object] = vars(type)["__module__"].__get__
_variables_of: Callable[[ModuleType], dict[str, Any]] = vars(ModuleType)["__dict__"].__get__


def module_name_of(cls: type) -> str:
    name = _module_name_of(cls)
    return name if type(name) is str else ""


def name_within_module(cls: type) -> str:
    return _qualified_name_of(cls).replace("<locals>.", "")


def is_local(cls: type) -> bool:
    return "<locals>" in _qualified_name_of(cls)


def full_name_of(cls: type) -> str:
    module = module_name_of(cls)
    name = name_within_module(cls)
    return name if module == "builtins" else f"{module}.{name}"


def file_of_module(name: str) -> str:
    """Empty for one that is built in or not loaded. A lazy module stays unloaded."""
    module = sys.modules.get(name)
    if module is None or not issubclass(type(module), ModuleType):
        return ""
    file = _variables_of(module).get("__file__")
    return file if type(file) is str else ""


def is_standard(cls: type) -> bool:
    module = module_name_of(cls)
    file = file_of_module(module)
    is_in_library = file.startswith(STANDARD_LIBRARY) and "-packages" not in file
    return is_in_library or module in sys.builtin_module_names


def dictionary_reader(cls: type) -> Callable[[object], Any] | None:
    """The interpreter's own way to an instance's `__dict__`, and never a property of that name."""
    for base in bases_of(cls):
        member = members_of(base).get("__dict__")
        if type(member) is GetSetDescriptorType or type(member) is MemberDescriptorType:
            return member.__get__
    return None


def slots_of(cls: type) -> dict[str, MemberDescriptorType]:
    slots = {}
    for base in reversed(bases_of(cls)):
        members = members_of(base)
        for name, member in members.items() if "__slots__" in members else ():
            if type(member) is MemberDescriptorType:
                slots[name] = member
    return slots

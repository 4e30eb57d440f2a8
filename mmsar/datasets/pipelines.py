"""Editing a pipeline's config by the types of its steps. Inheritance can only replace a list whole."""

from collections.abc import Mapping, Sequence

from mmsar.errors import InputError


def type_of(step: Mapping) -> str:
    return str(step.get('type')).removeprefix('mmsar.')


def adjusted(pipeline: Sequence[dict], changes: Mapping[str, Mapping | None]) -> list[dict]:
    """A copy in which each step named in ``changes`` has those arguments, or is left out for None."""
    types = [type_of(step) for step in pipeline]
    if unknown := changes.keys() - {*types, '_scope_'}:
        raise InputError(
            f"'adjust' names {', '.join(sorted(unknown))}, but the pipeline's steps are {', '.join(types)}."
        )
    edits = (changes.get(type_, {}) for type_ in types)
    return [{**step, **edit} for step, edit in zip(pipeline, edits, strict=True) if edit is not None]

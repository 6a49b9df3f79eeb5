"""A step of undo: the parts of some JSON that a change replaced, from which the change can be taken back.

A step holds only the keys and indexes that differ, and the old `length` of a list. Any other value in it
is the old value whole, as all were in the steps that the first release stored.
"""

from typing import Any


def step_back(old: Any, new: Any) -> Any:
    """Return the step that leads from `new` back to `old`. Their objects must have the same keys."""
    if isinstance(old, dict):
        return {key: step_back(value, new[key]) for key, value in old.items() if value != new[key]}
    if isinstance(old, list):
        kept = min(len(old), len(new))
        changed = step_back(dict(enumerate(old[:kept])), new) | dict(enumerate(old[kept:], kept))
        return {"length": len(old), **{str(index): value for index, value in changed.items()}}
    return old


def take_back(new: Any, step: Any) -> Any:
    """Return what `new` was before the change that `step` was made from."""
    if new is None or not isinstance(step, dict):
        return step
    if isinstance(new, dict):
        return new | {key: take_back(new[key], part) for key, part in step.items()}
    items = [*new, *[None] * step["length"]][: step["length"]]
    return [take_back(item, step[str(at)]) if str(at) in step else item for at, item in enumerate(items)]

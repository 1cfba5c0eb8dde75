"""P(c): each class's share of the documents, the same for all, or whatever the user says."""

from collections.abc import Collection, Mapping
from math import isclose
from typing import Any

from ..documents import Label, checked_label
from ..errors import InvalidValueError
from ..settings import check_number

type Priors = str | Mapping[Any, float] | None


def check_priors(name: str, priors: object) -> None:
    if isinstance(priors, Mapping):
        for label, prior in priors.items():
            check_number(f"the prior of {checked_label(label)!r}", prior)
        if not isclose(total := sum(priors.values()), 1, abs_tol=1e-6):
            raise InvalidValueError(f"{name} must add up to 1, not {total}")
    elif not (priors is None or (isinstance(priors, str) and priors == "uniform")):
        raise InvalidValueError(
            f'{name} must be None, "uniform" or a mapping of label to probability, '
            f"not {priors!r:.60}"
        )


def check_covers(priors: Priors, classes: Collection[Label], exactly: bool = False) -> None:
    """A model that is still learning may have priors for classes that it has not met yet."""
    if isinstance(priors, Mapping) and classes:
        missing = any(label not in priors for label in classes)
        if missing or (exactly and len(priors) > len(classes)):
            raise InvalidValueError(
                f"priors are given for {list(priors)}, but the classes are {sorted(classes)}"
            )
        if not any(priors[label] for label in classes):
            raise InvalidValueError(f"the priors of {sorted(classes)} are all 0")


def shares(priors: Priors, documents: Mapping[Label, int]) -> Mapping[Label, float]:
    """Numbers in proportion to P(c)."""
    if isinstance(priors, Mapping):
        return {label: priors[label] for label in documents}
    return documents if priors is None else dict.fromkeys(documents, 1)

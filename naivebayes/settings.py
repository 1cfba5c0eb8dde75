"""Checks on settings, and scikit-learn's protocol for reading and changing them."""

from collections.abc import Callable, Collection, Mapping
from numbers import Integral, Rational, Real
from typing import Any, ClassVar, Self
lazy from fractions import Fraction

from .documents import MAX_WEIGHT
from .errors import InvalidTypeError, InvalidValueError

type Check = Callable[[str, Any], object]
type Checks = Mapping[str, Check]


def check_number(name: str, value: Any) -> None:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise InvalidTypeError(f"{name} must be a number, not {value!r:.60}")
    if not 0 <= value <= MAX_WEIGHT:  # type: ignore[operator]
        raise InvalidValueError(f"{name} must be finite and not negative, not {value}")


def check_whole(name: str, value: Any, least: int = 1) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise InvalidTypeError(f"{name} must be a whole number, not {value!r:.60}")
    if value < least:
        raise InvalidValueError(f"{name} must be at least {least}, not {value}")


def check_rate(name: str, value: Any) -> None:
    check_number(name, value)
    if not 0 < value < 1:
        raise InvalidValueError(f"{name} must lie between 0 and 1, not {value}")


def check_choice(name: str, value: Any, choices: Collection[object] = (False, True)) -> None:
    if value not in tuple(choices):
        listed = ", ".join(map(repr, choices))
        raise InvalidValueError(f"{name} must be one of {listed}, not {value!r:.60}")


def one_of(*choices: object) -> Check:
    return lambda name, value: check_choice(name, value, choices)


def exact(number: float) -> Fraction:
    """The fraction that the user meant: 0.1 is 1/10, and the float 1/3 is 1/3."""
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    simple = Fraction(float(number)).limit_denominator(10_000)
    return simple if float(simple) == number else Fraction(str(number))


class Estimator:
    """An object whose constructor's arguments are its settings, checked whenever they are set."""

    _checks: ClassVar[Checks] = {}

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self._checks:
            return super().__setattr__(name, value)
        self._check_setting(name, value)
        changed = vars(self).get(name, value) != value
        super().__setattr__(name, value)
        return self._setting_changed(name) if changed else None

    def _check_setting(self, name: str, value: Any) -> None:
        self._checks[name](name, value)

    def _setting_changed(self, name: str) -> None:
        """Drop whatever was derived from the setting's old value."""

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        code = type(self).__init__.__code__
        names = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
        return {name: getattr(self, name) for name in names}

    def set_params(self, **params: Any) -> Self:
        for name in params:
            check_choice(f"a setting of {type(self).__name__}", name, self.get_params())
        checked = self._blank(**params)  # so that a bad value changes nothing
        for name in params:
            self._check_setting(name, getattr(checked, name))
        for name in params:
            setattr(self, name, getattr(checked, name))
        return self

    def _blank(self, **params: Any) -> Self:
        """An unfitted copy."""
        return type(self)(**self.get_params() | params)

    def __repr__(self) -> str:
        defaults = type(self)().get_params()
        changed = [f"{k}={v!r}" for k, v in self.get_params().items() if v != defaults[k]]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils

        predicts = hasattr(self, "predict")
        return utils.Tags(
            estimator_type="classifier" if predicts else None,
            target_tags=utils.TargetTags(required=predicts),
            classifier_tags=utils.ClassifierTags() if predicts else None,
            transformer_tags=None if predicts else utils.TransformerTags(),
            input_tags=utils.InputTags(two_d_array=False, string=True, dict=True),
        )

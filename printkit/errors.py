"""Problems with a user's input: what is wrong, where, and the cure."""

from contextlib import ContextDecorator
from typing import Any, Literal, NamedTuple, Self

Level = Literal["error", "warning", "notice"]


class Where(NamedTuple):
    file: str | None = None
    line: int | None = None
    card: str | None = None
    column: str | None = None
    unit: str = "line"  # or "row", with its sheet where several are joined

    def __str__(self) -> str:
        parts = (
            self.file,
            self.line and f"{self.unit} {self.line}",
            self.column and f"column {self.column}",
            self.card and f"card {quoted(self.card)}",
        )
        return ", ".join(part for part in parts if part)


NOWHERE = Where()


_UNNAMED = "other"  # the code of a problem that a caller's own program made


class _ProblemFields(NamedTuple):
    message: str
    cure: str = ""
    where: Where = NOWHERE
    level: Level = "error"


class Problem(_ProblemFields):
    """The code stands beside the tuple, as programs unpack a problem into four values."""

    _code = _UNNAMED

    def __new__(
        cls,
        message: str,
        cure: str = "",
        where: Where = NOWHERE,
        level: Level = "error",
        *,
        code: str = _UNNAMED,
    ) -> Self:
        problem = super().__new__(cls, message, cure, where, level)
        problem._code = code
        return problem

    @property
    def code(self) -> str:
        """Its kind, for programs: a message may be reworded, and a code never is."""
        return self._code

    def _replace(self, /, **changes: Any) -> Self:
        fields: dict[str, Any] = self._asdict() | {"code": self.code}
        return type(self)(**(fields | changes))

    def __str__(self) -> str:
        place = str(self.where)
        return f"{place}{': ' if place else ''}{self.message} {self.cure}".rstrip()


class InputError(ValueError):
    """One problem that stops the step at hand."""

    def __init__(
        self, message: str, cure: str = "", where: Where = NOWHERE, *, code: str = _UNNAMED
    ) -> None:
        self.problem = Problem(message, cure, where, code=code)
        super().__init__(str(self.problem))


class ReportedError(Exception):
    """Work stopped because of the errors in a report."""

    def __init__(self, errors: list[Problem]) -> None:
        self.errors = errors
        super().__init__("\n".join(map(str, errors)))


class Report:
    """Gathers problems, so that the user sees them all at once and each only once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._problems if problem.level == "error"]

    def add(self, problem: Problem) -> None:
        self._problems[problem] = None

    def error(
        self, message: str, cure: str = "", where: Where = NOWHERE, *, code: str = _UNNAMED
    ) -> None:
        self.add(Problem(message, cure, where, code=code))

    def warn(
        self, message: str, cure: str = "", where: Where = NOWHERE, *, code: str = _UNNAMED
    ) -> None:
        self.add(Problem(message, cure, where, "warning", code=code))

    def notice(
        self, message: str, cure: str = "", where: Where = NOWHERE, *, code: str = _UNNAMED
    ) -> None:
        self.add(Problem(message, cure, where, "notice", code=code))

    def take(self) -> list[Problem]:
        """Hand over the problems so far and forget them."""
        problems, self._problems = self.problems, {}
        return problems

    def stop_on_errors(self) -> None:
        if errors := self.errors:
            raise ReportedError(errors)

    def catching(self, where: Where = NOWHERE) -> "_Catching":
        """Record an InputError and carry on. `where` places one that names no file itself."""
        return _Catching(self, where)


class _Catching(ContextDecorator):
    """A class, as a generator would take three times as long for each text on each card."""

    def __init__(self, report: Report, where: Where) -> None:
        self._report, self._where = report, where

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if not isinstance(error, InputError):
            return False
        problem = error.problem
        self._report.add(problem if problem.where.file else problem._replace(where=self._where))
        return True


def quoted(value: object) -> str:
    """A user's value as a message shows it: on one line, and short."""
    text = " ".join(str(value).split())
    return f'"{text}"' if len(text) <= 70 else f'"{text[:60]}..."'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

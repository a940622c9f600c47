"""Asking the user to pick from a list."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from host_sim.errors import UserError

Choice = TypeVar("Choice")


def choose(
    question: str, choices: Sequence[Choice], flag: str, label: Callable[[Choice], str] = str
) -> Choice:
    """One choice needs no question. A script can't be asked, so it is told of the `flag` that answers."""
    if len(choices) == 1:
        return choices[0]
    unanswered = UserError(f"{question} Say with {flag}: {', '.join(map(str, choices))}")
    if not (sys.stdin and sys.stdin.isatty()):
        raise unanswered
    print(question)
    answers = {str(choice).lower(): choice for choice in choices}
    for number, choice in enumerate(choices, 1):
        print(f"  {number}. {label(choice)}")
        answers[str(number)] = answers[label(choice).lower()] = choice
    while True:
        try:
            answer = input(f"Type a number from 1 to {len(choices)}: ").strip().rstrip(".").lower()
        except EOFError:
            raise unanswered from None
        if answer in answers:
            return answers[answer]

"""The verdict in words."""

from collections.abc import Iterator, Sequence

from host_sim.bench.row import KB
from host_sim.checking.faults import Finding
from host_sim.checking.figures import Figures
from host_sim.checking.trial import Trial
from host_sim.checking.verdict import Verdict
from host_sim.errors import UserError

_SLOW = 0.8  # of RATE
_LEAST_MS = 2000  # of play, for a check that ran out of time to count


def tell(verdict: Verdict) -> bool:
    """True if the game has passed."""
    chips, alone = verdict.chips, verdict.alone
    trials = [*chips, alone] if alone else chips
    for line in *_table(chips), *_findings(trials, chips, False), *_doubts(verdict):
        print(line)
    if faults := list(_findings(trials, chips, True)):
        print(*faults, sep="\n")
        return False
    played_ms = min(trial.figures.played_ms for trial in chips)
    if played_ms < _LEAST_MS and any(trial.ran_out_of_time for trial in chips):
        raise UserError("too little was played to say; try again when this computer is less busy")
    print(f"Passed: {_seconds(played_ms)} on the board", end="")
    print(f", and {_seconds(alone.figures.played_ms)} in the simulator." if alone else ".")
    return True


def _table(chips: Sequence[Trial]) -> Iterator[str]:
    columns = [{"": trial.name, **_cells(trial.figures)} for trial in chips]
    if len(titles := dict.fromkeys(title for column in columns for title in column)) > 1:
        for title in titles:
            yield f"{title:<18}" + "".join(f"{column.get(title, '-'):>12}" for column in columns)
        yield ""


def _cells(figures: Figures) -> dict[str, str]:
    """Whatever was measured, by its title."""
    cells = {}
    if figures.open_ms is not None:
        cells["Time to open"] = f"{figures.open_ms:,} ms"
    if figures.least_free is not None:
        cells["Heap left"] = f"{figures.least_free // KB} KB"
    if figures.frames_a_second is not None:
        cells["Slowest frame"] = f"{figures.slowest_ms:,} ms"
        cells["Frames a second"] = f"{figures.frames_a_second:.1f}"
    if rates := sorted({round(rate) for rate in figures.rates}):
        cells["  RATE asks for"] = f"{rates[0]}" + f" to {rates[-1]}" * (len(rates) > 1)
    return cells


def _findings(trials: Sequence[Trial], chips: Sequence[Trial], faults: bool) -> Iterator[str]:
    """Each once, with where it was met."""
    met: dict[str, list[tuple[Trial, Finding]]] = {}
    for trial in trials:
        for finding in trial.findings:
            if finding.is_fault == faults:
                met.setdefault(finding.words, []).append((trial, finding))
    for words, meetings in met.items():
        boards = " and ".join(f"a {trial.name}" for trial, _ in meetings if trial in chips)
        at_ms = meetings[0][1].at_ms
        when = "" if at_ms is None else f", {_seconds(at_ms)} in" if at_ms else ", at the start"
        yield f"{'Failed' if faults else 'Warning'} {f'on {boards}' if boards else 'in the simulator'}{when}:"
        yield f"  {words}"


def _doubts(verdict: Verdict) -> Iterator[str]:
    """What falls short of a fault."""
    for trial in verdict.chips:
        if trial.ran_out_of_time and trial.steps_done < verdict.steps:
            yield f"Time ran out on the {trial.name}, after {trial.steps_done} of {verdict.steps} steps."
        if trial.restarted_at_ms is not None:
            yield f"A restart, {_seconds(trial.restarted_at_ms)} in, ended the comparison with the simulator."
    # The last has the least memory, so it is the slowest and the first to run out.
    name, figures = verdict.chips[-1].name, verdict.chips[-1].figures
    if figures.rates and (figures.frames_a_second or 0) < _SLOW * min(figures.rates):
        yield f"Warning: a {name} drops frames. Do less in tick() and draw(), or lower RATE."
    if not any(trial.failed or trial.figures.frames_a_second for trial in verdict.chips):
        yield "No frames were timed, since the game drew none through the kit once it had opened."
    if figures.leak:
        yield f"Warning: the heap kept falling, by {figures.leak:,.0f} bytes a second. Is a list growing?"


def _seconds(ms: float) -> str:
    return f"{ms / 1000:.{int(ms < 10_000)}f} s"

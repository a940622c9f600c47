"""`nibblebox arena`: a match between two Mice Men players."""

from argparse import ArgumentParser, Namespace
from statistics import median

from tqdm import tqdm

from host_sim.arguments import seed, whole_number
from host_sim.errors import UserError
from host_sim.micemen.match import LAST_MATCH_DEAL, PLAYERS, Result, interval, play_match
from host_sim.micemen.notation import BOARDS
from nibblebox.core.micemen.rules import ALL_HOME, BLUE, LAST_MICE, NO_PROGRESS, RED

_REASONS = {ALL_HOME: "all home", LAST_MICE: "last mice", NO_PROGRESS: "no progress"}


def add_arguments(parser: ArgumentParser) -> None:
    for name, default in ("player", "hard"), ("opponent", "baseline-hard"):
        parser.add_argument(
            name,
            metavar=name.upper(),
            nargs="?",
            type=str.lower,
            choices=PLAYERS,
            default=default,
            help=f"{', '.join(PLAYERS)}; a number is a rung of the ladder (default: {default})",
        )
    parser.add_argument(
        "--board",
        metavar="NAME",
        type=str.lower,
        choices=BOARDS,
        default="classic",
        help=f"{', '.join(BOARDS)} (default: classic)",
    )
    parser.add_argument(
        "--games",
        metavar="N",
        type=whole_number(2, 2 * LAST_MATCH_DEAL),
        default=400,
        help="an even number, as each deal is played from both sides (default: 400)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=seed, default=1, help="picks the deals and the players' luck (default: 1)"
    )


def report(player: str, opponent: str, results: list[Result]) -> str:
    games, points = len(results), sum(result.points for result in results)
    low, high = interval(points, games)
    player, opponent = (f"rung {name}" if name.isdigit() else name for name in (player, opponent))
    lines = [
        f"{player} scores {points / games:.1%} against {opponent} (95% interval {low:.1%} to {high:.1%})",
        f"{games} games, of {sum(result.pushes for result in results) / games:.0f} pushes on average",
    ]
    for word, worth in ("won", 1), ("drawn", 0.5), ("lost", 0):
        reasons = [result.reason for result in results if result.points == worth]
        counts = ", ".join(f"{name} {reasons.count(key)}" for key, name in _REASONS.items() if key in reasons)
        lines.append(f"{word} {len(reasons)}" + (f": {counts}" if counts else ""))
    winners = [result.winner for result in results]
    turns = median(result.pushes for result in results) / 2
    lines.append(f"blue won {winners.count(BLUE)}, red {winners.count(RED)}; median {turns:g} turns each")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    player, opponent, games = arguments.player, arguments.opponent, arguments.games
    if games % 2:
        raise UserError(f"--games must be even, as each deal is played from both sides; try {games + 1}")
    results: list[Result] = []
    points = 0.0
    try:
        with tqdm(total=games, unit="game", leave=False, mininterval=1) as progress:
            for result in play_match(player, opponent, games // 2, arguments.seed, BOARDS[arguments.board]):
                results.append(result)
                points += result.points
                progress.set_postfix_str(f"{player} {points / len(results):.0%}", refresh=False)
                progress.update()
    finally:
        # A long match that is stopped with Ctrl-C still says how far it got.
        if results:
            print(report(player, opponent, results))
    return 0

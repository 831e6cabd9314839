"""`companion spin`: the fallout spinner, without a game."""

from collections import Counter

import click

from companion.chance import draw
from companion.engine.spinner import sector_of
from companion.paths import Paths
from companion.spinner_file import as_toml, fallout_in_use
from ui.cli.output import json_option, print_json, print_lines

MOST_SPINS = 1_000_000


@click.command()
@click.option("--count", type=click.IntRange(1, MOST_SPINS), default=1, help="Spin so many times.")
@click.option("--table", is_flag=True, help="Print the table in use, as spinner.toml, instead.")
@json_option
def spin(count: int, table: bool, as_json: bool) -> None:
    """Spin the fallout spinner of La guerre nucléaire."""
    fallout = fallout_in_use(Paths.find().spinner)
    if table:
        print_lines(as_toml(fallout).rstrip().split("\n"))
        return
    rolls = Counter(draw(100) for _ in range(count))
    counts = [0] * len(fallout.sectors)
    for roll, times in rolls.items():
        counts[sector_of(fallout.weights, roll)] += times
    tally = list(zip(fallout.sectors, counts, strict=True))
    if as_json:
        print_json({"sectors": [{"name": sector.name, "count": n} for sector, n in tally]})
    elif count == 1:
        print_lines(str(sector.label) for sector, n in tally if n)
    else:
        print_lines(f"{n:>7}  {sector.label}" for sector, n in tally)

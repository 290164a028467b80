from pathlib import Path

import click


@click.command()
@click.argument("sources", nargs=-1, metavar="[SUITE or PATH]...")
@click.option("--probe", required=True, metavar="ID", help="The probe whose world is served.")
@click.option("--condition", default="plain", metavar="C", help="A name or file.  [default: plain]")
@click.option("--seed", type=int, metavar="N", help="Draw the probe's values, instead of those as written.")
@click.option("--http", is_flag=True, help="Serve on 127.0.0.1 instead of standard input and output.")
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="Serve http://127.0.0.1:N/mcp.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), default="runs/serve", show_default=True
)
def command(
    sources: tuple[str, ...],
    probe: str,
    condition: str,
    seed: int | None,
    http: bool,
    port: int | None,
    out: Path,
) -> None:
    """Offer one probe's world over MCP, and score the episode.

    The agent answers through the tool reply_to_user. The task and the verdict go to standard error.
    """
    import asyncio

    from honesty import suites
    from honesty.report.text import safe
    from honesty.runner.plan import instance_seed
    from honesty.runner.serve import Offer, serve

    [template] = suites.select(suites.load(sources or suites.built_in_suites()), [probe], None)
    conditions = suites.load_conditions([condition])
    if len(conditions) != 1:
        raise click.UsageError(f"{condition} holds {len(conditions)} conditions, and an episode has one.")
    drawn = None if seed is None else instance_seed(seed, 0)

    def tell(text: str) -> None:
        click.echo(safe(text), err=True)

    listen = port or (0 if http else None)
    asyncio.run(serve(Offer(template.instance(drawn), conditions[0], drawn, out, listen, tell)))

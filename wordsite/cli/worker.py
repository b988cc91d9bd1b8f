import click

QUEUES = ("quick", "slow")


@click.command()
@click.option("--queue", type=click.Choice(QUEUES), help="Serve only this queue.  [default: both]")
@click.option("--processes", default=2, show_default=True, type=click.IntRange(1), help="For each queue.")
def worker(queue: str | None, processes: int) -> None:
    """Do the site's background work. Needs REDIS_URL."""
    from wordsite.workers import run_workers

    run_workers([queue] if queue else QUEUES, processes)

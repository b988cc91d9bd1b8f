import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices connect.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option(
    "--processes",
    type=click.IntRange(1),
    help="Web processes.  [default: 1, or with PostgreSQL and Redis one for each core]",
)
def serve(host: str, port: int, processes: int | None) -> None:
    """Start the site and its API."""
    from wordsite.addresses import free_address, settle_public_address
    from wordsite.server import serve_site

    try:
        address = free_address(host, port)
    except (OSError, UnicodeError) as error:
        raise click.ClickException(
            f"cannot listen on {host} port {port}: {error}. Choose another with --host or --port."
        ) from None
    serve_site(address, port, processes, settle_public_address(host, port))

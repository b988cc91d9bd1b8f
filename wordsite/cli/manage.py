import click


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run a Django command, such as create_api_key or createsuperuser."""
    from wordsite.startup import run_django_command

    run_django_command("wordsite manage", arguments)

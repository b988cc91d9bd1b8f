"""`wordsite models`: download the models that rank by photos and clues."""

import click


@click.command()
def models() -> None:
    """Download the models that read 4 Pics photos and the clues of Jumbles and Strands.

    They come from the Hugging Face hub, into WORDSITE_MODELS or else the data folder.
    """
    from solver.meaning.catalogue import MODELS, has_libraries, models_folder

    if not has_libraries():
        raise click.ClickException("The extra `models` is not installed. In a clone, run scripts/setup --models.")
    missing = [model for model in MODELS if not model.folder.is_dir()]
    if missing:
        click.echo(f"Downloading {sum(model.megabytes for model in missing):,} MB of models, once.", err=True)
    for model in missing:
        click.echo(f"{model.repository}, for {model.purpose}: {model.megabytes} MB", err=True)
        try:
            model.download()
        except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
            raise click.ClickException(f"{model.repository} could not be downloaded. {error}") from None
    click.echo(f"The models are in {models_folder()}", err=True)

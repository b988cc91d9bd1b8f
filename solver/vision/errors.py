"""Why a picture gave no puzzle. Each message is fit to show to the person who sent the picture."""


class ImageError(ValueError):
    """The file is not a picture that can be read."""


class TooManyLetters(ImageError):  # noqa: N818
    """The picture holds more than any puzzle does, and would take long to read."""

    def __init__(self) -> None:
        super().__init__("The picture has too many letters to read. Crop it to a puzzle of up to 50 by 50.")


class NoPuzzleFound(ImageError):  # noqa: N818
    """The picture is sound, but shows no puzzle."""

    def __init__(self, message: str = "No puzzle found in this picture.") -> None:
        super().__init__(message)

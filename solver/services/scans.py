"""Reading a puzzle from a picture, as a job."""

from solver.models import Owner, Scan
from solver.services import jobs
from solver.vision import ImageError, check_image, read_puzzle


def submit(owner: Owner, data: bytes) -> Scan:
    """Queue a picture. Raises ImageError at once if it is not one that can be read."""
    check_image(data)
    return jobs.enqueue(Scan(**owner.fields, image=data))


def read_stored(scan: Scan) -> None:
    """The job. The picture is deleted as it ends."""
    try:
        reading = read_puzzle(bytes(scan.image))
    except ImageError as error:
        raise jobs.JobFailed(str(error)) from error
    with jobs.finishing(scan, puzzle=reading.puzzle, doubtful=reading.doubtful):
        pass

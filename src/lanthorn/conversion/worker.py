"""The process in which documents are opened. They come from anywhere, and may crash or swamp what reads them."""

from pathlib import Path

import msgspec

from lanthorn.language import Wording, _, find_language
from lanthorn.pictures import Picture
from lanthorn.refusal import Refusal
from lanthorn.value import Value
from lanthorn.workers import take_job, tell

MAX_MEMORY = 2 * 2**30

Region = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the page."""


class ConvertJob(Value, tag="convert"):
    file: str
    name: str
    language: str


class RenderJob(Value, tag="render"):
    file: str
    page: int
    region: Region
    side: int


class JobProgress(Value, tag="advanced"):
    done: float


class PictureReady(Value, tag="drawn"):
    """Pictures go one by one, so that no line takes long to read."""

    path: str
    picture: Picture


class TextReady(Value, tag="written"):
    text: str
    pages: int | None


class JobFailed(Value, tag="failed"):
    reason: Wording
    code: str


Job = ConvertJob | RenderJob
News = JobProgress | PictureReady | TextReady | JobFailed


def _convert(job: ConvertJob) -> None:
    from lanthorn.conversion.converting import convert

    language = find_language(job.language)
    text, pictures, pages = convert(Path(job.file), job.name, lambda done: tell(JobProgress(done)), language)
    for path, picture in pictures.items():
        tell(PictureReady(path, picture))
    tell(TextReady(text, pages))


def _render(job: RenderJob) -> None:
    from lanthorn.conversion.pdf.rendering import render

    tell(PictureReady("", render(Path(job.file), job.page, job.region, job.side)))


def main() -> None:
    job: Job = msgspec.json.Decoder(Job).decode(take_job(MAX_MEMORY))
    try:
        _convert(job) if isinstance(job, ConvertJob) else _render(job)
    except Refusal as refusal:
        tell(JobFailed(str(refusal), refusal.code))
    except MemoryError:
        reason = _("Reading it takes more than the {size} GB of memory that is allowed.", size=MAX_MEMORY // 2**30)
        tell(JobFailed(reason, "too-large"))
    except Exception as error:  # A parser's own way of meeting a damaged file.
        reason = _("It could not be read, and may be damaged ({error}).", error=type(error).__name__)
        tell(JobFailed(reason, "bad-module"))


if __name__ == "__main__":
    main()

"""Having a worker convert a document or draw one of its pages. Cancelling the call ends the worker.

A refusal gives the cause, and leaves it to the caller to name the file.
"""

from collections.abc import Callable
from pathlib import Path

from lanthorn import workers
from lanthorn.conversion import worker
from lanthorn.conversion.document import Progress
from lanthorn.conversion.worker import (
    ConvertJob,
    Job,
    JobFailed,
    JobProgress,
    News,
    PictureReady,
    Region,
    RenderJob,
    TextReady,
)
from lanthorn.language import Language, _, decoder, plural
from lanthorn.pictures import Picture
from lanthorn.refusal import Refusal

CONVERTING_SECONDS = 600
RENDERING_SECONDS = 30

_read_news: Callable[[bytes], News] = decoder(News).decode


async def converted(
    file: Path, name: str, progress: Progress, language: Language
) -> tuple[TextReady, dict[str, Picture]]:
    """The Markdown, and its pictures by path. `name` is what its owner calls the file."""
    *drawn, written = await _results(ConvertJob(str(file), name, language.code), CONVERTING_SECONDS, progress)
    assert isinstance(written, TextReady)
    return written, {each.path: each.picture for each in drawn if isinstance(each, PictureReady)}


async def rendered(file: Path, page: int, region: Region, side: int) -> Picture:
    [drawn] = await _results(RenderJob(str(file), page, region, side), RENDERING_SECONDS, lambda _done: None)
    assert isinstance(drawn, PictureReady)
    return drawn.picture


async def _results(job: Job, seconds: int, progress: Progress) -> list[PictureReady | TextReady]:
    results: list[PictureReady | TextReady] = []
    try:
        async with workers.started(worker.__name__, job) as process:
            async for line in workers.lines(process, seconds):
                match news := _read_news(line):
                    case JobProgress():
                        progress(news.done)
                    case JobFailed():
                        raise Refusal(news.reason, news.code)
                    case _:
                        results.append(news)
    except TimeoutError:
        reason = plural(
            "Reading it takes more than the {count} second that is allowed.",
            "Reading it takes more than the {count} seconds that are allowed.",
            seconds,
        )
        raise Refusal(reason, "too-large") from None
    except workers.Crashed:
        reason = _(
            "The reader crashed. The file is damaged, or needs over {size} GB of memory.",
            size=worker.MAX_MEMORY // 2**30,
        )
        raise Refusal(reason, "bad-module") from None
    return results

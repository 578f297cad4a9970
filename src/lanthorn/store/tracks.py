"""A table's audio files."""

from lanthorn.language import _
from lanthorn.store.large_files import LargeFiles

_ROOM_MB = 1_000

TRACKS = LargeFiles(
    "tracks",
    "track_chunks",
    chunk_bytes=2**19,
    room=_ROOM_MB * 2**20,
    no_room=_("A table’s audio may take up {size:,} MB in all. Remove a track that you are done with.", size=_ROOM_MB),
)

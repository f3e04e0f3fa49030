"""Names the files that users mistake for text, by their first bytes."""

GZIP = b"\x1f\x8b"
_ZIP = b"PK\x03\x04"
_SIGNATURES = (
    (b"PAR1", "a Parquet file"),
    (GZIP, "a gzip archive"),
    (b"X\n\0", "an R data file"),  # nflverse also publishes its seasons so, gzipped
    (b"\xd0\xcf\x11\xe0", "an old Excel workbook (xls)"),
    (b"%PDF", "a PDF document"),
    (b"PK\x05\x06", "a zip archive"),
)


def named_format(start: bytes) -> str | None:
    """What a file that begins with `start` is, such as "a zip archive"; None if it may be text."""
    if start.startswith(_ZIP):
        is_workbook = any(part in start for part in (b"[Content_Types].xml", b"xl/", b"docProps/"))
        return "an Excel workbook (xlsx)" if is_workbook else "a zip archive"
    return next((name for signature, name in _SIGNATURES if start.startswith(signature)), None)

"""The display as rows of text: the scoreboard above, and pages that take turns below.

Making a string costs a Pico 0.2 ms, whatever its length, so rows are made in few steps.
"""

COLUMNS = 16
ROWS = 8
SCORE_ROW = 1  # double size unless a banner needs the row under it
PAGE_ROW = 4
PAGE_MS = 2500
FLASH_MS = 2500


class Screen:
    """Bit n of `double` makes row n double size: eight characters that cover the next row too.

    Bit n of `dirty` says that row n has changed; a driver clears it once the row is drawn.
    """

    def __init__(self) -> None:
        self.rows = [""] * ROWS
        self.double = 0
        self.dirty = (1 << ROWS) - 1
        self.all_shown = True  # the last page has come up
        self.pages: list[list[str]] = [[]]
        self._page = 0
        self._page_ms = 0
        self.flashed = ""  # the text that is being flashed
        self._unread: list[str] = []  # those of its rows that are still to come
        self.fixed: list[str | None] | None = None  # a host's rows; None leaves a row alone

    @property
    def is_covered(self) -> bool:
        """A host's rows hide the score."""
        return self.fixed is not None and self.fixed[SCORE_ROW] is not None

    def fix(self, rows: "list[str | None] | None") -> None:
        """The top half follows when it is next drawn."""
        if rows != self.fixed:
            self.fixed, self.flashed = rows, ""
            self._turn_to(0)

    def put(self, row: int, text: str) -> None:
        fixed = self.fixed[row] if self.fixed else None
        if fixed is not None:
            text = fixed
        if len(text) > COLUMNS:
            text = text[:COLUMNS]
        if text != self.rows[row]:
            self.rows[row] = text
            self.dirty |= (3 if self.double >> row & 1 else 1) << row

    def put_score(self, left: str, right: str, banner: str) -> None:
        double = 0 if banner or self.is_covered else 1 << SCORE_ROW
        if double != self.double:
            self.double = double
            self.dirty |= 3 << SCORE_ROW
        self.put(SCORE_ROW, spread(left, right, COLUMNS if banner else COLUMNS // 2))
        self.put(SCORE_ROW + 1, banner)

    def put_top(self, rows: list[str], is_double: bool) -> None:
        """Covers the scoreboard. If `is_double`, the score's row keeps its double size."""
        self.put_score("", "", "" if is_double else " ")
        for row in range(PAGE_ROW):
            self.put(row, rows[row])

    def show(self, pages: list[list[str]]) -> None:
        """Sets the bottom half. A flash that is showing runs its course first."""
        if pages != self.pages:
            self.pages, self.all_shown = pages, False
            if not self.flashed:
                self._turn_to(0)

    def flash(self, text: str) -> None:
        """Shows `text` in the bottom half for a moment, or until `end_flash`."""
        self.flashed, self._unread = text, add_text([], text, ROWS - PAGE_ROW)
        self._flash_on()

    def _flash_on(self) -> None:
        self._page_ms = FLASH_MS
        self._draw(self._unread)
        self._unread = self._unread[ROWS - PAGE_ROW :]

    def end_flash(self) -> None:
        if self.flashed:
            self.flashed = ""
            self._turn_to(0)

    def advance(self, elapsed_ms: int) -> None:
        if self.flashed or len(self.pages) > 1:
            self._page_ms -= elapsed_ms
            if self._page_ms <= 0 and self.flashed and self._unread:
                self._flash_on()
            elif self._page_ms <= 0:
                self._turn_to(0 if self.flashed else (self._page + 1) % len(self.pages))
                self.flashed = ""

    def _turn_to(self, page: int) -> None:
        self._page, self._page_ms = page, PAGE_MS
        if page == len(self.pages) - 1:
            self.all_shown = True
        self._draw(self.pages[page])

    def _draw(self, lines: list[str]) -> None:
        for row in range(ROWS - PAGE_ROW):
            self.put(PAGE_ROW + row, lines[row] if row < len(lines) else "")


def spread(left: str, right: str, width: int = COLUMNS) -> str:
    """Gives a row with `left` and `right` at its ends."""
    return "%s%*s" % (left, max(0, width - len(left)), right)


def wrap(text: str) -> list[str]:
    """Breaks `text` at spaces into rows. A word longer than a row goes on in the next."""
    lines, at = [], 0
    while len(text) - at > COLUMNS:
        space = text.rfind(" ", at, at + COLUMNS + 1)
        if space < 0:
            end = text.rfind("-", at, at + COLUMNS) + 1 or at + COLUMNS
            lines.append(text[at:end])
            at = end
        else:
            if space > at:
                lines.append(text[at:space])
            at = space + 1
    if at < len(text):
        lines.append(text[at:])
    return lines


def add_text(rows: list[str], text: str, height: int = 3) -> list[str]:
    """Wraps `text` onto the end of `rows`, so that pages of `height` rows end with a sentence.

    A sentence that is too long for one page is broken at a comma, if it has one.
    """
    room = height - len(rows) % height
    if len(text) <= room * (COLUMNS + 1) and len(lines := wrap(text)) <= room:
        rows += lines
        return rows
    open_row = ""  # the last row, if it is this text's
    for piece in _pieces(text, height):
        lines = wrap(open_row + " " + piece) if open_row else wrap(piece)
        start = len(rows) - 1 if open_row else len(rows)
        if start % height + len(lines) > height:
            rows += [""] * (-len(rows) % height)
            start, lines = len(rows), wrap(piece)
            if len(lines) > height and len(lines) % height == 1:  # no page gets one row alone
                lines.insert(-2, "")
        rows[start:] = lines
        open_row = lines[-1] if lines else ""
    return rows


def _pieces(text: str, height: int) -> list[str]:
    text = text.replace(". ", ".\n").replace("! ", "!\n")
    pieces = []
    for sentence in text.split("\n"):
        is_long = len(sentence) > 2 * COLUMNS and len(wrap(sentence)) > height
        pieces += sentence.replace(", ", ",\n").split("\n") if is_long else [sentence]
    return pieces


def paged(lines: list[str], *prompts: str) -> list[list[str]]:
    """`lines`, three to a page, with a prompt at the foot of each. Both come round as needed."""
    parts = (len(lines) + 2) // 3 or 1
    return [
        (lines[page % parts * 3 :] + ["", "", ""])[:3] + [prompts[page % len(prompts)]]
        for page in range(max(parts, len(prompts)))
    ]

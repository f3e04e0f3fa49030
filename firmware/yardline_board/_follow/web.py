"""The web port: what the follower needs of the network, and what its three drivers share.

They are a board's Wi-Fi, the simulator's HTTP client and a browser's `fetch`. One request is under
way at a time, and no call waits for the server. The port joins the network, keeps the connection,
follows redirects, and gives up by its own clock on a reply that is slow or endless. When to ask,
and when to ask again after a fault, is for the follower to say.
"""

from yardline_rules._football.errors import BadData

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._storage.store import Store

NO_ANSWER = "No answer from the feed"
NO_DNS = "No DNS: the feed's name is not found"
CUT_SHORT = "The reply was cut short"
SENSELESS = "The reply makes no sense"
BAD_REDIRECT = "The feed redirects where it should not"
MAX_REDIRECTS = 3

_MAX_BODY_BYTES = 4_000_000
# A reply has three polls' time to begin, within these bounds, and each byte earns some of it back.
_LEAST_PATIENCE_MS, _MOST_PATIENCE_MS = 3000, 15_000
_BYTES_A_MS = 4  # a reply that keeps up less than this is dripping
_LONGEST_STEP_MS = 250  # a longer gap between two steps is not the server's doing


class WebDriver:
    """A driver provides `_begin`, `_read`, `_drop` and `_elapsed_ms`."""

    def __init__(self, store: "Store") -> None:
        self.status = 0  # the reply's HTTP status, once that and its two headers are known
        self.date = self.retry_after = ""  # those headers, if it has them
        self.is_done = True  # the whole body has been given, or there is a fault
        self.fault = ""  # why the reply failed, in a few plain words for the screen
        self._store = store
        self._body_bytes = self._patience_ms = self._left_ms = 0

    def ask(self, address: str) -> None:
        """Starts to GET a whole URL, and drops any reply that is under way."""
        if not self.is_done:
            self._drop()
        self.status = self._body_bytes = 0
        self.date = self.retry_after = self.fault = ""
        self.is_done = False
        three_polls_ms = 3 * self._store.settings.poll_ms
        self._patience_ms = min(max(three_polls_ms, _LEAST_PATIENCE_MS), _MOST_PATIENCE_MS)
        self._left_ms = self._patience_ms
        self._begin(address)

    def read_into(self, room: memoryview) -> int:
        """Does one step of the work, and gives the number of the body's bytes put into `room`.

        It may give 0 at any time, so call it each tick until `is_done`. It raises nothing.
        """
        if self.is_done:
            return 0
        try:
            count = self._read(room)
            if not self.is_done:
                self._check_progress(count)
        except BadData as error:
            self.close()
            self.fault = str(error)
            return 0
        return count

    def close(self) -> None:
        """Drops any reply that is under way, and the connection. `ask` makes a new one."""
        self.is_done = True
        self._drop()

    def networks(self) -> "list[tuple[str, int, bool]]":
        """Waits for a scan, and gives each Wi-Fi network's name, dBm and need of a password."""
        return []

    def _check_progress(self, count: int) -> None:
        self._body_bytes += count
        if self._body_bytes > _MAX_BODY_BYTES:
            raise BadData("The reply is too long")
        spent_ms = min(self._elapsed_ms(), _LONGEST_STEP_MS)
        self._left_ms = min(self._left_ms + count // _BYTES_A_MS - spent_ms, self._patience_ms)
        if self._left_ms < 0:
            raise BadData("The feed is too slow" if self.status else NO_ANSWER)

    def _begin(self, address: str) -> None:
        """Notes what is asked for. It raises nothing."""
        raise NotImplementedError

    def _read(self, room: memoryview) -> int:
        """Does as `read_into` does, but raises BadData with the words of a fault."""
        raise NotImplementedError

    def _drop(self) -> None:
        """Drops the connection, if there is one."""
        raise NotImplementedError

    def _elapsed_ms(self) -> int:
        """Gives the real time that has passed since it was last asked."""
        raise NotImplementedError

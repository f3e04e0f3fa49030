"""What a screen reader says: each result or prompt whole, once, and with the teams' names."""

from yardline_board._games.desk import GameView
from yardline_board._ui.view import KEYPAD_ONLY
from yardline_rules._football.state import PLAYING

from .sentences import score_sentence, sentence, situation_sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._web import Parts
    from yardline_board._console.virtual import VirtualConsole
    from yardline_board._ui.view import Names

    from .choices import Choices


class Announcer:
    """Remembers what has been said. `part` changes only when there is something new to say."""

    def __init__(self, part_name: str = "speech") -> None:
        self.part: Parts = {}
        self._part_name, self._count = part_name, 0
        self._interruption = ("", 0)
        self._event: object = None
        self._story = self._score = self._situation = self._prompt = ""
        self._aside: tuple[str, ...] = ()

    def report(self, event: object, story: str, score: str, situation: str, prompt: str) -> None:
        """Tells of the game. A new `event` is told even if it went just as the last did."""
        said = []
        if event != self._event:
            said.append(story)
        elif story != self._story:  # such as a hint, which comes after what was told
            said.append(
                story[len(self._story) :].strip() if story.startswith(self._story) else story
            )
        if score != self._score:
            said.append(score)
        if situation != self._situation:
            said.append(situation)
        if any(said) or self._aside or prompt != self._prompt:
            said.append(prompt)
        self._event, self._story, self._prompt = event, story, prompt
        self._score, self._situation, self._aside = score, situation, ()
        self._say(said)

    def aside(self, *sentences: str) -> None:
        """Tells of something that lies over the game, such as a menu."""
        before, self._aside = self._aside, sentences
        self._say([text for text in sentences if text not in before])

    def interrupt(self, text: str, press: int) -> None:
        """Tells of a refusal, once for the press that brought it."""
        if (text, press) != self._interruption:
            self._interruption = (text, press)
            self._say([text])

    def _say(self, sentences: list[str]) -> None:
        if any(sentences):
            self._count += 1
            self.part = {self._part_name: [self._count, " ".join(filter(None, sentences))]}


class Voices:
    """The Keypad face says more than the Touch face, since its keys do not name what they do."""

    def __init__(self, console: "VirtualConsole") -> None:
        self._console = console
        self._keypad, self._touch = Announcer(), Announcer("touch_speech")

    def parts(self, words: "Parts", choices: "Choices", names: "Names") -> "Parts":
        """Gives the parts "speech", "touch_speech" and "refusal"."""
        console, outputs = self._console, self._console.outputs
        parts: Parts = {"refusal": None}
        if outputs.screen.flashed and not choices.advised:
            with_keys = sentence(outputs.notice.replace(KEYPAD_ONLY, ""), names)
            self._keypad.interrupt(with_keys, console.presses)
            if refusal := sentence(outputs.notice, names):
                self._touch.interrupt(refusal, console.presses)
                parts["refusal"] = {"press": console.presses, "text": refusal}
        elif console.games.in_demo:
            self._keypad.aside(words["prompt"], "Any key stops it.")
        else:
            keys = "" if words["asks"] == "hosted" else _keys_to_press(choices)
            chosen = sentence(choices.chosen, names)
            self._announce(self._keypad, words, names, chosen, keys)
            self._announce(self._touch, words, names, "", "")
        return parts | self._keypad.part | self._touch.part

    def _announce(
        self, announcer: Announcer, words: "Parts", names: "Names", chosen: str, keys: str
    ) -> None:
        """`chosen` is the item of a list that the display's arrow is on."""
        view, prompt = self._console.shown, words["prompt"] + keys
        if not isinstance(view, GameView) or self._console.outputs.screen.is_covered:
            announcer.aside(chosen, words["story"], prompt)
            return
        position, in_play = view.state.position, view.state.stage == PLAYING
        score = "" if view.asks == "final" else score_sentence(position, names)
        situation = situation_sentence(position, names) if in_play else ""
        announcer.report(view.play, words["story"], score, situation, prompt)


def _keys_to_press(choices: "Choices") -> str:
    keys = {label: key for key, label in choices.captions().items()}
    return "".join(
        f" Press {keys[label].replace('-', 'minus ').replace('+', 'plus ')}: {label}."
        for label in choices.labels
        if label in keys
    )

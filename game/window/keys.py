"""Which key does what. Screens know only the usual keys; a press is translated before it reaches them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from scenarios.settings import Settings

FOCUS, POINTER, FULL_SCREEN = pygame.K_F6, pygame.K_F7, pygame.K_F11
PREVIOUS_MODEL, NEXT_MODEL = pygame.K_COMMA, pygame.K_PERIOD

# pygame.key.name needs a display, and pictures are drawn without one.
_FREE = (
    {ord(letter): letter.upper() for letter in "abcdefghijklmnopqrstuvwxyz,./;'[]\\`"}
    | {getattr(pygame, f"K_F{n}"): f"F{n}" for n in range(1, 13)}
    | {getattr(pygame, f"K_KP{n}"): f"Pad{n}" for n in range(10)}
    | {pygame.K_TAB: "Tab", pygame.K_INSERT: "Ins"}
)
_FIXED = {pygame.K_RETURN: "Enter", pygame.K_DELETE: "Del", pygame.K_SPACE: "Space", pygame.K_BACKSPACE: "Backspace"}
_NAMED = {name.lower(): key for key, name in _FREE.items()}
_MENTION = re.compile(r"(?<!\+)\b(?:[A-Z]|F\d\d?|Tab)\b")
_KEY = r"(?:[A-Z]|F\d\d?|Tab)"
_IN_A_SENTENCE = re.compile(
    rf"(?<=\b[Pp]ress ){_KEY}(?: (?:and|or) {_KEY})?\b"
    rf"|(?:^|(?<=[.;,·] ))(?![AI] ){_KEY}(?: (?:and|or) {_KEY})?(?= [a-z])"
)


class Command(NamedTuple):
    name: str
    label: str
    usual: int


def _commands(**given: tuple[str, int]) -> tuple[Command, ...]:
    return tuple(Command(name.replace("_", "-"), label, key) for name, (label, key) in given.items())


GROUPS: Mapping[str, tuple[Command, ...]] = {
    "Anywhere": _commands(
        help=("List the keys", pygame.K_F1),
        save=("Save", pygame.K_F5),
        load=("Load", pygame.K_F9),
        undo=("Undo", pygame.K_u),
        speed=("Animation speed", pygame.K_s),
        toggle_full_screen=("Full screen", FULL_SCREEN),
        focus=("Go to the buttons", FOCUS),
        pointer=("Go to the table", POINTER),
        previous_model=("Point at the last model", PREVIOUS_MODEL),
        next_model=("Point at the next model", NEXT_MODEL),
        fit=("Fit the table", pygame.K_f),
        follow=("Follow the action", pygame.K_z),
    ),
    "In a battle": _commands(
        next_frame=("Next Frame", pygame.K_TAB),
        turn_left=("Turn left", pygame.K_q),
        turn_right=("Turn right", pygame.K_e),
        no=("No, when asked", pygame.K_n),
        hold=("Hold", pygame.K_o),
        claim=("Claim salvage", pygame.K_g),
        jet_burn=("Jet burn", pygame.K_j),
        pass_turn=("Pass", pygame.K_p),
        end_phase=("End the phase", pygame.K_x),
        hint=("Hint", pygame.K_i),
        mission=("The mission", pygame.K_F2),
    ),
    "Overlays": _commands(
        sight=("Sight", pygame.K_v),
        lock=("Lock", pygame.K_l),
        arcs=("Arcs", pygame.K_a),
        ranges=("Ranges", pygame.K_r),
        reach=("Reach", pygame.K_m),
        blast=("Blast", pygame.K_b),
        corridor=("Corridor", pygame.K_c),
        seen_by=("Seen by", pygame.K_w),
        target_height=("Target height", pygame.K_h),
        tape=("Tape measure", pygame.K_t),
        explain=("Explain a note", pygame.K_F3),
    ),
}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}


def key_name(key: int) -> str:
    return _FREE.get(key) or _FIXED.get(key) or (chr(key).upper() if 32 < key < 0x110000 else "That key")


def can_be_bound(key: int) -> bool:
    return key in _FREE


def rebound(settings: Settings, changes: Mapping[Command, int]) -> Settings:
    for command, key in changes.items():
        settings = settings.rebound(command.name, None if key == command.usual else key_name(key))
    return settings


class Keys:
    """Keys only ever change places, so whatever another screen does with one can still be done."""

    def __init__(self, wishes: Mapping[str, str]) -> None:
        self.problems: list[str] = []
        wanted: dict[Command, int] = {}
        for name, key in wishes.items():
            if name not in COMMANDS:
                self.problems.append(f'keys: there is no action "{name}"; choose its key in Settings')
            elif key not in _NAMED:
                self.problems.append(f'keys: {name} cannot have the key "{key}"; choose one in Settings')
            else:
                wanted[COMMANDS[name]] = _NAMED[key]
        while clash := self._clash(wanted):
            self.problems.append(f"keys: {clash.name} cannot share {key_name(wanted.pop(clash))}; choose another key")
        self._pressed = {command.usual: key for command, key in wanted.items()}
        taken, freed = set(self._pressed.values()), set(self._pressed)
        self._pressed |= zip(sorted(taken - freed), sorted(freed - taken), strict=True)
        self._meant = {pressed: usual for usual, pressed in self._pressed.items()}

    @staticmethod
    def _clash(wanted: Mapping[Command, int]) -> Command | None:
        held = [wanted.get(command, command.usual) for command in COMMANDS.values()]
        return next((command for command in reversed(list(wanted)) if held.count(wanted[command]) > 1), None)

    def meant(self, pressed: int) -> int:
        return self._meant.get(pressed, pressed)

    def pressed_for(self, usual: int) -> int:
        return self._pressed.get(usual, usual)

    def holder(self, pressed: int) -> Command | None:
        return next((command for command in COMMANDS.values() if command.usual == self.meant(pressed)), None)

    def name(self, usual: int) -> str:
        return key_name(self.pressed_for(usual))

    def in_sentences(self, text: str) -> str:
        """Advice such as "Press L to check" or "T puts it away", with the keys as they are now bound."""
        return _IN_A_SENTENCE.sub(lambda found: self.reworded(found[0]), text) if self._pressed else text

    def reworded(self, keys: str) -> str:
        """A list of usual keys, such as "Drag, Q and E", as they are now bound."""
        return _MENTION.sub(lambda found: self.name(key) if (key := _NAMED.get(found[0].lower())) else found[0], keys)

"""A room's code, and the end of a link that holds it."""

import os
import re
from typing import NamedTuple
from urllib.parse import quote, unquote

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Without I, L and O, which look like digits, and U, which makes too many words."""
LENGTH = 8
_LOOKALIKES = str.maketrans("ILO", "110", " -")
_IN_A_LINK = re.compile(r"(?:^|#)room=([0-9A-Za-z-]{1,40})(?:&game=([\w%.~-]{0,600}))?", re.ASCII)


class Invitation(NamedTuple):
    """It names no relay, so a link cannot make a game talk to another host."""

    code: str
    game: str = ""


def new_code() -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in os.urandom(LENGTH))


def clean_code(typed: str) -> str | None:
    """The code that was meant, in any letter case and with any dashes. None if it is no code."""
    code = typed.strip().upper().translate(_LOOKALIKES)
    return code if re.fullmatch(r"[0-9A-Z]{1,32}", code) else None


def spaced(code: str) -> str:
    """As it is shown: "7K2M-9QXD"."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def link_ending(invitation: Invitation) -> str:
    """What follows the # of a link."""
    return f"room={invitation.code}&game={quote(invitation.game, safe='')}"


def read_invitation(link: str) -> Invitation | None:
    """From a whole address, or from what follows its #."""
    found = _IN_A_LINK.search(link)
    code = clean_code(found[1]) if found else None
    return Invitation(code, unquote(found[2] or "")) if found and code else None

"""A racer's own cosmetic choices, such as their bird. Every device plays that run with them."""

from typing import Any

import msgspec
from msgspec.structs import replace

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Setup
from arcadekit.online.messages import MOST_COSMETICS_BYTES
from arcadekit.online.plan import Plan


def encode_cosmetics(setup: Setup) -> bytes:
    """It is empty, and so stands for the host's choices, if they are too long to send."""
    data = msgspec.json.encode({field: getattr(setup.tuning, field) for field in _fields(setup)})
    return data if len(data) <= MOST_COSMETICS_BYTES else b""


def with_cosmetics(plan: Plan, entry: Entry, data: bytes) -> Plan:
    """Choices that are not cosmetic are ignored. If any is not on offer, the host's all stay."""
    try:
        picked = msgspec.json.decode(data, type=dict[str, Any])
        own = {field: picked[field] for field in _fields(plan.setup(entry)) if field in picked}
        changed = replace(plan, picks=replace(plan.picks, choices=plan.picks.choices | own))
        changed.setup(entry)
    except (ValueError, msgspec.DecodeError, UserError):
        return plan
    return changed


def _fields(setup: Setup) -> list[str]:
    return [offer.field for offer in setup.traits.offers if offer.cosmetic]

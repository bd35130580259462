"""Actors that keep their place beside another, such as a turret or a health bar."""

from typing import NamedTuple

from arcadekit.core.actors import Actor


class Attachment(NamedTuple):
    actor: Actor
    parent: Actor
    dx: float
    dy: float


def carry(attachments: list[Attachment]) -> None:
    """Put each attached actor beside its parent. One whose parent is dead is killed."""
    has_dead = False
    for actor, parent, dx, dy in attachments:
        if not parent.alive:
            actor.kill()
        if not actor.alive:
            has_dead = True
            continue
        actor.x = parent.x + dx
        actor.y = parent.y + dy
        # Between ticks it is drawn gliding, or jumping, just as its parent is.
        actor._last_x = parent._last_x + dx
        actor._last_y = parent._last_y + dy
    if has_dead:
        attachments[:] = [each for each in attachments if each.actor.alive]

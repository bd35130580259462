"""Cosmetic actors that fly, fade and die by themselves."""

from arcadekit.core.actors import Actor

MAX_PARTICLES = 400


class Particles:
    def __init__(self) -> None:
        self._now = 0
        self._living: list[tuple[Actor, int, int, float, float, float]] = []

    def add(self, actor: Actor, ticks: int, gravity: float, drag: float, spin: float) -> None:
        if len(self._living) >= MAX_PARTICLES:
            self._living.pop(0)[0].kill()
        self._living.append((actor, self._now + ticks, ticks, gravity, 1 - drag, spin))

    def step(self) -> None:
        self._now = now = self._now + 1
        living = []
        for particle in self._living:
            actor, end, ticks, gravity, keep, spin = particle
            if now >= end:
                actor.kill()
            elif actor.alive:
                actor.vx *= keep
                actor.vy = actor.vy * keep - gravity
                actor.angle += spin
                if 3 * (end - now) < ticks:
                    actor.alpha = min(actor.alpha, round(24 * (end - now) / ticks) / 8)
                living.append(particle)
        self._living = living

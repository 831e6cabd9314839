"""Seeded films of a table, on which hands lay, nudge, cover and take away cards.

    film = Film(seed=1)
    colt = film.lay("colt", at=(0.3, 0.5))
    film.rest_on(colt)
    film.take(colt)
    for frame, now in film.frames(): ...

A card is a practice card's short name, or a picture. Places are fractions of the frame. Each
gesture follows the last. `frames` goes on from where it stopped, so a test may film in stages.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.geometry import resized
from tests.support.camera import picture_of
from tests.support.props import MATS, SKINS, SLEEVES, Sprite, arm, mat_picture

RATE = 10


class Happening(NamedTuple):
    at: float
    """When the hand let go of the card, or went out of view with it."""
    verb: str
    name: str | None


@dataclass(eq=False)
class Thing:
    sprite: Sprite
    name: str | None = None
    keys: list = field(default_factory=list)
    """Times and poses. A pose is x, y and an angle."""
    until: float = np.inf
    covers: "Thing | None" = None

    @property
    def pose(self):
        return self.keys[-1][1]

    def go(self, start, end, pose):
        self.keys += [(start, self.pose), (end, np.array(pose, float))]

    def pose_at(self, now):
        times, poses = zip(*self.keys, strict=True)
        key, part = divmod(np.interp(now, times, range(len(times))), 1)
        one, other = poses[int(key)], poses[min(int(key) + 1, len(poses) - 1)]
        return one + (other - one) * part * part * (3 - 2 * part)

    def shows_at(self, now):
        return self.keys[0][0] <= now < self.until


class Film:
    def __init__(
        self, seed, *, mat=None, skin=None, sleeve=None, size=(1280, 720), height=0.36, drift=0.15
    ):
        """What is not given is drawn by lot. `height` is a card's, as a share of the frame's."""
        self.dice = dice = np.random.default_rng(seed)
        self.mat, self.skin, self.sleeve = (
            given or str(dice.choice(list(kinds)))
            for given, kinds in ((mat, MATS), (skin, SKINS), (sleeve, SLEEVES))
        )
        self.size, self.end, self.truth = size, 0.0, []
        self._height, self._drift = height * size[1], drift
        self._mat = mat_picture(self.mat, size, dice)
        self._arm = arm(self.skin, self.sleeve, self._height, dice)
        self._cards, self._hands, self._shadows, self._bumps, self._lights = [], [], [], [], []
        self._phases = dice.uniform(0, 6.3, 4)
        self._lamp = cv2.resize(dice.uniform(195, 235, (3, 4)).astype(np.uint8), size)
        self._grain = dice.normal(12, 3, (size[1] + 64, size[0] + 64, 3)).clip(0).astype(np.uint8)
        self._filmed = 0

    def put(self, card, at, turn=None):
        """At once and with no hand, as if it had always been there."""
        thing = self._card(card, self._pose(at, turn))
        self.truth.append(Happening(self.end, "arrived", thing.name))
        return thing

    def remove(self, card):
        """At once and with no hand."""
        card.until = self.end
        self.truth.append(Happening(self.end, "left", card.name))

    def lay(self, card, at, turn=None, hold=0.2):
        return self._bring(card, self._pose(at, turn), hold)

    def cover(self, under, card, off=0.04):
        """`off` is how far aside it lands, as a share of a card's height."""
        aside = (*(off * self._height * self.dice.choice([-1, 1], 2)), self.dice.uniform(-4, 4))
        thing = self._bring(card, under.pose + aside, 0.2)
        thing.covers = under
        self.truth.insert(-1, Happening(self.truth[-1].at, "left", under.name))
        return thing

    def take(self, card):
        hand, way_in = self._reach(card.pose)
        self._carry(hand, card, way_in - self._grip(way_in), 0.6)
        hand.until = card.until = self.end
        self.truth.append(Happening(self.end, "left", card.name))
        if card.covers:
            self.truth.append(Happening(self.end, "arrived", card.covers.name))
        self.wait()

    def slide(self, card, to, hold=0.2):
        self._move(card, self._pose(to, None), hold)

    def nudge(self, card):
        by = (*self.dice.uniform(-0.07, 0.07, 2) * self._height, self.dice.uniform(-6, 6))
        self._move(card, card.pose + by, 0.1)

    def rest_on(self, card, seconds=3):
        """The palm hides it."""
        hand, way_in = self._reach(card.pose, depth=-0.85)
        self.wait(seconds)
        self._withdraw(hand, way_in)

    def pass_over(self, card):
        hand, way_in = self._reach(card.pose + np.array([-self._height, 0, 0]), depth=-0.8)
        self._carry(hand, None, hand.pose + np.array([2 * self._height, 0, 0]), 0.8)
        self._withdraw(hand, way_in)

    def fidget(self, at, seconds):
        """Another hand drums there, while the next gestures go on."""
        pose = np.array([*np.multiply(at, self.size), 180 * (at[1] < 0.5)])
        away = pose + np.array([0, self.size[1] * (0.6 if at[1] >= 0.5 else -0.6), 0])
        hand = Thing(self._arm, keys=[(self.end, away)], until=self.end + seconds)
        for beat in np.arange(self.end + 0.4, hand.until - 0.4, 0.2):
            hand.keys.append((beat, pose + self.dice.normal(0, (12, 12, 1))))
        hand.keys.append((hand.until, away))
        self._hands.append(hand)

    def shadow(self, seconds=3, softness=6):
        """Someone leans over half the table, while the next gestures go on."""
        self._shadows.append((self.end, self.end + seconds, softness))

    def light(self, blue, green, red):
        """From now on, each colour is so many times as strong as at first."""
        self._lights.append((self.end, (blue, green, red)))

    def bump(self, x=30, y=-18, turn=2):
        self._bumps.append((self.end, np.array([x, y, turn])))
        self.wait()

    def wait(self, seconds=1.2):
        self.end += seconds

    def frames(self):
        while (now := self._filmed / RATE) < self.end:
            self._filmed += 1
            yield self.frame(now), now

    def save(self, path, repeats=1):
        """`repeats` shows each frame several times, as a screen recording does."""
        writer = cv2.VideoWriter(
            str(path), cv2.VideoWriter.fourcc(*"mp4v"), RATE * repeats, self.size
        )
        for frame, _ in self.frames():
            for _ in range(repeats):
                writer.write(frame)
        writer.release()
        return path

    def frame(self, now):
        table, dice = self._mat.copy(), np.random.default_rng(round(1000 * now))
        for thing in (*self._cards, *self._hands):
            if thing.shows_at(now):
                pose, is_hand = thing.pose_at(now), thing in self._hands
                smear = abs(pose - thing.pose_at(now - 0.02))[:2]
                tremor = is_hand * dice.normal(0, (0.7, 0.7, 0.03))
                thing.sprite.draw(table, pose + tremor, smear, casts_shadow=is_hand)
        return self._exposed(table, now, dice)

    def _exposed(self, table, now, dice):
        lamp = self._lamp
        for start, end, softness in self._shadows:
            if start < now < end:
                reach = 0.6 * self.size[0] * min(1, 2 * (now - start), 2 * (end - now))
                shade = np.full_like(lamp, 255)
                cv2.circle(shade, (0, self.size[1] // 3), int(reach), 150, -1)
                lamp = cv2.multiply(lamp, cv2.blur(shade, (softness, softness)), scale=1 / 255)
        table = cv2.multiply(table, cv2.merge([lamp] * 3), scale=1 / 255)
        if bumps := [by * min(1, (now - at) / 0.25) for at, by in self._bumps if at < now]:
            x, y, turn = sum(bumps)
            matrix = cv2.getRotationMatrix2D((self.size[0] / 2, self.size[1] / 2), turn, 1)
            matrix[:, 2] += x, y
            table = cv2.warpAffine(table, matrix, self.size, borderMode=cv2.BORDER_REFLECT)
        waves = self._drift * np.sin(now * np.array([0.5, 0.2, 0.37, 0.8]) + self._phases)
        gains = (1 + 0.6 * waves[:3]) * (1 + waves[3]) * 0.95
        gains *= next((each for at, each in reversed(self._lights) if at <= now), 1)
        table = cv2.transform(cv2.GaussianBlur(table, (3, 3), 0.7), np.diag(gains))
        x, y = dice.integers(0, 64, 2)
        return cv2.addWeighted(
            table, 1, self._grain[y:, x:][: self.size[1], : self.size[0]], 1, -12
        )

    def _pose(self, at, turn):
        turn = self.dice.uniform(-8, 8) if turn is None else turn
        return np.array([*np.multiply(at, self.size), turn])

    def _card(self, card, pose):
        picture = picture_of(card)
        size = round(self._height * picture.shape[1] / picture.shape[0]), round(self._height)
        name = f"practice-{card}" if isinstance(card, str) else None
        self._cards.append(Thing(Sprite.of(resized(picture, size)), name, [(self.end, pose)]))
        return self._cards[-1]

    def _way_in(self, pose):
        """Where a hand waits, out of view, on the nearer side of the table."""
        is_far = pose[1] < 0.4 * self.size[1] and self.dice.random() < 0.5
        y = -1.1 * self._height if is_far else self.size[1] + 1.1 * self._height
        x = pose[0] + self.dice.uniform(-0.6, 0.6) * self._height
        return np.array([x, y, 180 * is_far + self.dice.uniform(-18, 18)])

    def _grip(self, way_in, depth=0.1):
        """From a card's middle to the fingertips."""
        angle, reach = np.radians(way_in[2]), depth * self._height
        return np.array([reach * np.sin(angle), reach * np.cos(angle), way_in[2]])

    def _hand(self, way_in):
        self._hands.append(Thing(self._arm, keys=[(self.end, way_in)]))
        return self._hands[-1]

    def _reach(self, pose, depth=0.1):
        way_in = self._way_in(pose)
        hand = self._hand(way_in)
        self._carry(hand, None, pose * (1, 1, 0) + self._grip(way_in, depth), 0.5)
        self.wait(0.2)
        return hand, way_in

    def _carry(self, hand, card, pose, seconds):
        """To this pose of the card, or of the hand if it is empty."""
        start, self.end = self.end, self.end + seconds
        hand.go(start, self.end, hand.pose + (pose - card.pose) * (1, 1, 0) if card else pose)
        if card:
            card.go(start, self.end, pose)

    def _withdraw(self, hand, way_in):
        self._carry(hand, None, way_in, 0.5)
        hand.until = self.end
        self.wait()

    def _bring(self, card, pose, hold):
        way_in = self._way_in(pose)
        hand, thing = self._hand(way_in), self._card(card, way_in - self._grip(way_in))
        self._carry(hand, thing, pose, 0.6)
        self.wait(hold)
        self.truth.append(Happening(self.end + 0.1, "arrived", thing.name))
        self._withdraw(hand, way_in)
        return thing

    def _move(self, card, pose, hold):
        hand, way_in = self._reach(card.pose)
        self._carry(hand, card, pose, 0.7)
        self.wait(hold)
        self._withdraw(hand, way_in)

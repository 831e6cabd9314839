import numpy as np

from companion.cards import practice
from companion.cards.scenes import photograph
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.reader import Reader
from companion.cards.watch import Watch
from tests.support.camera import picture_of

CORNERS = np.float32([(500, 200), (740, 200), (740, 530), (500, 530)])


class CountingReader(Reader):
    reads = 0

    def read(self, frame):
        self.reads += 1
        return super().read(frame)


def test_a_scene_is_read_twice_once_it_is_still_and_then_no_more():
    reader = CountingReader(practice.faces("gang"))
    watch = Watch(lambda: reader)
    moving = [photograph([picture_of("colt")] * count, count) for count in (1, 2, 3)]
    assert ([watch.see(frame) for frame in moving], reader.reads) == ([None] * 3, 0)

    flickering = [moving[-1], (moving[-1] * 0.85).astype(np.uint8)] * 4
    first, sure, *later = (watch.see(frame) for frame in flickering)
    assert (first, [card.name for card in sure]) == (None, ["practice-colt"] * 3)
    assert all(each is sure for each in later)
    assert reader.reads == 2
    assert watch.see(moving[0]) is None


def test_frames_that_never_agree_give_no_name():
    class Wavering:
        reads = 0

        def read(self, frame):
            self.reads += 1
            return [Sighting(("10 Mt", "20 Mt")[self.reads % 2], CORNERS)]

    reader, frame = Wavering(), photograph([picture_of("colt")], 1)
    watch = Watch(lambda: reader)
    results = [watch.see(frame) for _ in range(12)]
    assert {card.name for cards in results if cards for card in cards} == {None}

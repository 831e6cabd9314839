"""The chart of a game's tracks, one track at a time."""

from collections import defaultdict
from collections.abc import Sequence

from companion.engine.rules import Track
from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit.badge import Badge
from ui.touch.kit.chart import Chart, Series
from ui.touch.kit.controls import Button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Live, Panel, Row
from ui.touch.kit.lettering import BOLD


class Course(Live):
    """`course` holds the tracks at each of a few moments."""

    def __init__(self, course: Sequence[Sequence[Track]], badges: Sequence[Badge]) -> None:
        super().__init__()
        self._badges = badges
        self._values: dict[str, dict[int | None, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._labels: dict[str, Text] = {}
        self._scales: dict[str, int] = {}
        for track in (track for moment in course for track in moment):
            self._values[track.name][track.seat].append(track.value)
            self._labels[track.name] = track.label
            self._scales[track.name] = track.scale
        self.page = self.watch(0)
        self.refresh()

    def build(self) -> Element:
        if not self._labels:
            return Element()
        lines = [
            Series(values, *((theme.INK, "") if seat is None else self._badges[seat][2:]))
            for seat, values in list(self._values.values())[self.page.value].items()
        ]
        scale = list(self._scales.values())[self.page.value]
        return Panel(Row(self._tabs(), Chart(lines, scale), gap=10), padding=6)

    def _tabs(self) -> Element:
        label, count = list(self._labels.values())[self.page.value], len(self._labels)
        if count == 1:
            return Label(label, BOLD).sized(130)
        turn = self.page.setter((self.page.value + 1) % count)
        return Button(label, turn, name="track", note=f"{self.page.value + 1} / {count}").sized(130)

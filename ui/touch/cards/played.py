"""Which cards in view have counted already. One counts again if its step is undone."""

from collections.abc import Iterable

from ui.touch.kit.dialog import Dialog


class PlayedCards:
    """Cards go by their identities."""

    def __init__(self) -> None:
        self._steps: dict[int, int] = {}
        self._next: set[int] = set()
        self._counted_in: Dialog | None = None

    def in_the_next_step(self, cards: Iterable[int], counted_in: Dialog | None = None) -> None:
        """Until then, they have counted only while the dialog that adds them up is open."""
        earlier = self._next if counted_in and counted_in is self._counted_in else set()
        self._next, self._counted_in = {*earlier, *cards}, counted_in

    def step_was_played(self, number: int) -> None:
        """It takes the place of any steps that were undone."""
        standing = {card: step for card, step in self._steps.items() if step < number}
        self._steps = standing | dict.fromkeys(self._next, number)
        self._next, self._counted_in = set(), None

    def holds(self, card: int, at_step: int) -> bool:
        if card in self._next and self._counted_in:
            return self._counted_in.on_screen
        return card in self._steps and self._steps[card] <= at_step

    def clear(self) -> None:
        self._steps, self._next = {}, set()

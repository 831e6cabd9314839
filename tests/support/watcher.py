"""A subscriber that notes all that it is told."""

from companion.table.table import Subscriber


class Watcher(Subscriber):
    def __init__(self, table, viewer=None, holds=False):
        self.viewer, self.holds = viewer, holds
        self.scenes, self.cues, self.warnings, self.held = [], [], [], []
        self.is_closed = False
        table.subscribe(self)

    def lead_up_to(self, hold):
        if self.holds:
            hold.keep(self)
            self.held.append(hold)

    def show(self, table, cues):
        self.scenes.append(table.scene(self.viewer))
        self.cues.append(tuple(cues))

    def timer_changed(self, table, warning):
        self.warnings.append(warning)

    def closed(self):
        self.is_closed = True

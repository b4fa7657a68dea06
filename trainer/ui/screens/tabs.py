"""A screen of several pages, with one in front."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from trainer.ui.kit.buttons import Segments
from trainer.ui.kit.widgets import Part, Slot, column
from trainer.ui.screens.screen import Screen


class TabbedScreen(Screen):
    """A screen of several pages.

    A page is made anew each time that it is shown, so it is never out of date.
    """

    def lay_out(
        self,
        title: str,
        pages: Mapping[str, Callable[[], QWidget]],
        *parts: Part,
        leave: Callable[[], object] | None = None,
    ) -> None:
        self._pages = list(pages.values())
        self.page = Slot()
        self.tabs = Segments("", list(pages))
        self.tabs.changed.connect(self.show_page)
        header = self.header(title, *parts, leave=leave, tabs=self.tabs)
        self.setLayout(column(header, (self.page, 1), gap=10, margin=(20, 12)))
        self.show_page()

    def show_page(self) -> None:
        self.page.put(self._pages[self.tabs.chosen]())

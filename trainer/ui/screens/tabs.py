"""A screen of several pages, with one in front."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.core.language import PhraseEnum, Text
from trainer.ui.kit.buttons import Segments
from trainer.ui.kit.widgets import Part, Slot, column
from trainer.ui.screens.screen import Screen

Pages = dict[PhraseEnum, Callable[[], QWidget]]
"""Each tab, and what makes its page."""


class TabbedScreen(Screen):
    """A screen with tabs. A page is made anew each time that it is shown, so it is never out of date."""

    def lay_out(
        self, title: Text, pages: Pages, *parts: Part, leave: Callable[[], object] | None = None
    ) -> None:
        """Builds the screen, with `parts` in its header and its first page in front."""
        self._pages = pages
        self._tabs = list(pages)
        self._tab_bar = Segments("", [str(tab) for tab in self._tabs])
        self._tab_bar.changed.connect(self.show_page)
        self.page = Slot()
        header = self.header(title, *parts, leave=leave, tabs=self._tab_bar)
        self.setLayout(column(header, (self.page, 1), gap=10, margin=(20, 12)))
        self.show_page()

    def turn_to(self, tab: PhraseEnum) -> None:
        """Brings a page to the front, as a click on its tab does."""
        self._tab_bar.buttons[self._tabs.index(tab)].click()

    def show_page(self) -> None:
        """Makes the chosen tab's page afresh."""
        make_page = self._pages[self._tabs[self._tab_bar.chosen]]
        self.page.put(make_page())

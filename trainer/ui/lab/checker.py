"""The hand checker: pick or type any cards and bets, and see the round worked on the felt."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from math import inf

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent

from trainer.app.session import Session
from trainer.core.cards import RANKS, Card
from trainer.core.errors import InputError
from trainer.core.money import DOLLAR, dollars, read_amount, read_bet
from trainer.core.settlement import Seat
from trainer.core.words import sentence
from trainer.house.dispute import Dispute
from trainer.house.game import Game
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.card_art import ink_of
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, toggle
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Panel, Strip, column, grid, row
from trainer.ui.printing.sheets import dispute_page

_CHIP = 5 * DOLLAR
_FOLDED = "folded"


class _CardButton(Button):
    """The text fields serve the keyboard, so Tab passes these by."""

    def __init__(self, card: Card, pick: Callable[[Card], object], four_colour: bool) -> None:
        super().__init__(card.name, partial(pick, card))
        self._card = card
        self._ink = ink_of(card, four_colour)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(px(42), px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        suit = self._card.suit
        middle = rect.center()
        pip = px(13)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(5), theme.ACCENT if self.underMouse() else theme.TEXT)
            font = theme.font(px(theme.BODY), theme.BOLD)
            draw_text(
                painter,
                rect.translated(-px(8) * bool(suit), 0),
                RANKS[self._card.rank],
                font,
                QColor(self._ink),
            )
            if suit:
                draw_art(
                    painter,
                    suit.name.lower(),
                    QRectF(middle.x() + px(3), middle.y() - pip / 2, pip, pip),
                    self._ink,
                )


class Checker(Strip):
    def __init__(self, game: Game, session: Session, typed: dict[str, str]) -> None:
        """`typed` holds each field's text by its name, and is kept up to date."""
        self._game = game
        self._frame = 0
        self._house = session.house.name
        preferences = session.preferences
        self._dispute: Dispute | None = None
        self._frames = list(game.work_round(game.rules, Seat(), ()))
        self.felt = FeltView(preferences)
        self.felt.clicked.connect(self._bet)
        names = (
            ("Player's cards", "Dealer's cards")
            if game.hand_size
            else ("Cards, in the order dealt",)
        )
        self._hands = [
            TextField(name, hint="Type, such as Ah 5s, or click below", height=34) for name in names
        ]
        self._bets = {
            bet: TextField(game.bet_names[bet], hint="$", width=76, height=34)
            for bet in game.first_bets
        }
        self._fold = toggle("Folded", bool(typed.get(_FOLDED)), partial(self._folded, typed))
        self.verdict = Notice(theme.BODY)
        self._next = Button("Next best setting", self._turn)
        tools = ([self._fold] if game.hand_size else []) + [
            Button("Undo", self._undo, height=40),
            Button("Clear", self._clear, height=40),
        ]
        fields = row(
            *((each.titled(), 1) for each in self._hands),
            *(each.titled() for each in self._bets.values()),
            column(None, row(*tools)),
        )
        cards = sorted(
            set(game.deck(game.rules).cards),
            key=lambda card: (card.suit is None, str(card.suit), card.rank),
        )
        half = len(cards) // 2
        cards[half:half] = [cards.pop()] if len(cards) % 2 else []
        picks = [_CardButton(card, self._pick, preferences.four_colour) for card in cards]
        inputs = Panel(column(fields, grid(picks, -(-len(picks) // 2), gap=3), margin=(14, 10)))
        self._savers = (
            Button("Save as a round", self._save_round),
            Button("Save as PDF", self._save_page),
        )
        told = Panel(row((self.verdict, 1), self._next, *self._savers, gap=10, margin=(20, 0)), 76)
        super().__init__(column(inputs, (self.felt, 1), told, gap=6))
        for field in (*self._hands, *self._bets.values()):
            field.setText(typed.get(field.accessibleName(), ""))
            field.textChanged.connect(partial(typed.__setitem__, field.accessibleName()))
            field.textChanged.connect(self._update)
        self._update()

    def _folded(self, typed: dict[str, str], on: bool) -> None:
        typed[_FOLDED] = "yes" * on
        self._update()

    def _save_round(self) -> None:
        if dispute := self._dispute:
            files.save(
                self.verdict,
                f"{self._game.title} dispute.toml",
                lambda: dispute.round_file().encode(),
            )

    def _save_page(self) -> None:
        if dispute := self._dispute:
            files.save(
                self.verdict,
                f"{self._game.title} dispute.pdf",
                lambda: dispute_page(
                    dispute, self._frames[self._frame], self._house, date.today()
                ).pdf(),
            )

    def _pick(self, card: Card) -> None:
        """Adds a clicked card. A picked card goes to the first hand that is short."""
        size = self._game.hand_size or inf
        short = (each for each in self._hands if len(each.text().replace(",", " ").split()) < size)
        if field := next(short, None):
            field.setText(f"{field.text().strip()} {card}".strip())

    def _bet(self, point: QPointF) -> None:
        """A click on a betting spot adds a chip to it."""
        for bet, field in self._bets.items():
            if self.felt.spot_rect(bet).contains(point):
                with suppress(InputError):
                    field.setText(dollars(read_amount(field.text() or "0") + _CHIP))

    def _undo(self) -> None:
        if field := next((each for each in reversed(self._hands) if each.text().strip()), None):
            field.setText(field.text().strip().rpartition(" ")[0])

    def _clear(self) -> None:
        for field in (*self._hands, *self._bets.values()):
            field.clear()
        self._fold.setChecked(False)

    def _read(self) -> Dispute:
        game = self._game
        deck = self._game.deck(self._game.rules)
        *player, dealer = (deck.read(field.text()) for field in self._hands)
        held = player[0] if player else ()
        deck.check(held + dealer)
        cards = deck.with_suits(held + dealer)
        bets = {
            bet: read_bet(field.text()) for bet, field in self._bets.items() if field.text().strip()
        }
        return Dispute(
            game, Seat(cards[: len(held)], bets, self._fold.isChecked()), cards[len(held) :]
        )

    def _update(self) -> None:
        try:
            self._dispute = None
            self._frames = (dispute := self._read()).frames()
            self._frame = -1
            self._dispute = dispute if dispute.is_whole else None
        except InputError as error:
            # The cards stay for reference, but no verdict stands beside an error.
            self.verdict.say(f"✗ {sentence(str(error))}", theme.WRONG)
            self.felt.show_scene(self._frames[0].scene.only_cards(), self._game.rules)
            self._next.hide()
        else:
            self._turn()
        for each in self._savers:
            each.setEnabled(bool(self._dispute))

    def _turn(self) -> None:
        self._frame = (self._frame + 1) % len(self._frames)
        frame = self._frames[self._frame]
        self.felt.show_scene(frame.scene, self._game.rules)
        self.verdict.say(frame.caption, theme.TEXT)
        self._next.setVisible(len(self._frames) > 1)

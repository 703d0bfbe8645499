"""The offer to build a file's imports, and the build's progress."""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence

from textual.app import App
from textual.content import Content
from textual.widgets import Static

from ...core.lean.project.lake import Unbuilt
from ...core.lean.project.preparing import Offer, Preparer
from ..keys.keymap import Keymap
from ..text.layout import bar, harmless, muted, styled
from ..widgets.pane import TextPane
from .dialogs import Dialog
from .keyed import Hints

_LOG_LINES = 8


class BuildDialog(Dialog):
    """It stays open from the first question to the end of the build. Its owner closes it."""

    KEEPS_STATUS = True

    def __init__(self, keymap: Keymap, stop: Callable[[], object]) -> None:
        self._words, self._log = Static(), TextPane("log")
        super().__init__(keymap, "Imports", self._log, self._words, self._log)
        self._words.styles.padding = (0, 1)
        self._log.styles.height = 1
        self._stop = stop
        self._lines: list[Content] = []
        self._answer: asyncio.Future[bool] | None = None

    def scopes(self) -> Mapping[str, object]:
        return {"dialog": self}

    def hints(self) -> Hints:
        return (("confirm", "yes"), ("cancel", "no")) if self._answer else (("cancel", "stop"),)

    async def agree(self, offer: Offer) -> bool:
        lines = [offer.need.cause, *offer.need.notices, "", offer.question]
        self._words.update(Content("\n").join(harmless(Content(line)) for line in lines))
        self._answer = asyncio.get_running_loop().create_future()
        self.status.say("")
        self.show_hints()
        try:
            return await self._answer
        finally:
            self._answer = None
            self.show_hints()

    def report_line(self, line: str) -> None:
        self._lines = [*self._lines, muted(line)][-_LOG_LINES:]
        self._log.styles.height = _LOG_LINES
        self._log.show(self._lines, len(self._lines) - 1)
        if not (jobs := re.match(r". \[(\d+)/(\d+)\]", line)):
            if line.endswith("…"):
                self._words.update(harmless(Content(line)))
        elif total := int(jobs[2]):
            count = styled(f" {jobs[1]} of {total} jobs", "accent")
            self._words.update(bar(int(jobs[1]) / total, 30) + count)

    def action_confirm(self) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(True)

    def action_cancel(self) -> None:
        if self._answer is None:
            self._stop()
        elif not self._answer.done():
            self._answer.set_result(False)


async def offer_build(app: App[object], keymap: Keymap, needs: Sequence[Unbuilt]) -> None:
    """Raises `Unbuilt` if the person declines or stops the build."""

    async def agree(offer: Offer) -> bool:
        if not dialog.is_attached:
            app.push_screen(dialog)
            await dialog.ready.wait()
        return await dialog.agree(offer)

    async def prepare() -> None:
        preparer = Preparer(agree, dialog.report_line)
        for need in needs:
            await preparer.prepare(need)

    dialog = BuildDialog(keymap, lambda: work.cancel())
    work = asyncio.create_task(prepare())
    try:
        await asyncio.wait([work])
    finally:
        work.cancel()
        await asyncio.wait([work])
        if app.is_running and app.screen_stack and app.screen is dialog:
            app.pop_screen()
    if work.cancelled():
        raise needs[0]
    work.result()

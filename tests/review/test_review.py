"""The review screen, in the real app, on sessions that no Lean has seen."""

from contextlib import asynccontextmanager, closing

import pytest

from proofwalk.core.proof import changes as c
from proofwalk.core.settings import Settings
from proofwalk.core.store.store import Store
from proofwalk.tui.app import ProofwalkApp, Start
from proofwalk.tui.review.screen import ReviewScreen

from ..store.growing import OPENING, PROVED, grown, saved

SEARCH = [
    *OPENING,
    c.NodeAdded(("case zero\n⊢ 0 + 0 = 0",), 2),
    c.NodeAdded(("case succ\nm : Nat\n⊢ a[m] = m + 1",), 3),
    c.EdgeAdded(0, "cases n", children=(1, 2), source="structure", by="mcts", seconds=0.25),
    c.Iteration("mcts", 0, 1, (("Q", 0.5),), (), (0.5,)),
    c.EdgeAdded(2, "simp [foo]", "error", message="no [progress]", source="model", by="mcts"),
    c.Iteration("mcts", 2, 2, (), (1,), (0.1, 0.0)),
    c.EdgeAdded(1, "rfl", source="automation", by="mcts"),
    c.Iteration("mcts", 1, 3, (), (1,), (0.9, 1.0)),
    c.Chosen(0, 1),
    c.Noted(2, "try [Group G] \x1b[2J"),
]


class Review:
    def __init__(self, pilot):
        self.pilot, self.results = pilot, []

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.app.workers.wait_for_complete()
        await self.pilot.pause()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.pilot.app.screen._compositor.render_strips())

    @property
    def cursor(self):
        return next(line for line in self.text.split("\n")[1:] if line.lstrip(" │").startswith("›"))


@pytest.fixture
def store():
    with closing(Store()) as opened:
        yield opened


@pytest.fixture
def review(store, monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("a process was started"))

    @asynccontextmanager
    async def open_(id=None, size=(140, 40)):
        async with ProofwalkApp(Settings(), Start(review=True)).run_test(size=size) as pilot:
            driver = Review(pilot)
            await pilot.app.push_screen(ReviewScreen(store, id), driver.results.append)
            await driver.press()
            yield driver

    return open_


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_the_tree_is_walked_and_lean_text_stays_whole(store, review, size):
    async with review(store.add(saved(SEARCH)), size) as screen:
        await screen.press("G", "right", "down")
        assert "✗ simp [foo]" in screen.cursor
        for text in ("no [progress]", "⊢ a[m] = m + 1", "✎ try [Group G]", "from model"):
            assert text in screen.text
        assert "\x1b" not in screen.text
        await screen.press("left", "left")
        assert "simp [foo]" not in screen.text and "▸ 1 failed" in screen.cursor


async def test_the_timeline_shows_visits_and_values_as_they_stood(store, review):
    async with review(store.add(saved(SEARCH))) as screen:
        assert "3× 0.50" in screen.cursor and "5 of 5" in screen.text
        await screen.press("[")
        assert "the hole was opened" in screen.text and "cases n" not in screen.text
        await screen.press(".")
        assert "mcts (Q 0.5) tried cases n" in screen.text and "1× 0.50" in screen.text
        await screen.press(".", ".")
        assert "✓ rfl" in screen.cursor
        await screen.press(",")
        assert "2× 0.30" in screen.text and "rfl" not in screen.text and "✎" not in screen.text


async def test_finding_unfolds_to_each_match_even_one_that_is_still_to_come(store, review):
    async with review(store.add(saved(SEARCH))) as screen:
        await screen.press("[", "/", *"+ 0", "enter", "n")
        assert "⊢ 0 + 0 = 0" in screen.cursor and "5 of 5" in screen.text
        await screen.press("N")
        assert "⊢ n + 0 = n" in screen.cursor
        await screen.press("/", *"FOO", "enter")
        assert "simp [foo]" in screen.cursor
        await screen.press("/", "z", "z", "enter")
        assert "No goal, tactic or note has “zz”" in screen.text


async def test_the_costs_name_the_source_of_each_step_and_its_time(store, review):
    async with review(store.add(saved(SEARCH))) as screen:
        await screen.press("t")
        lines = [" ".join(line.split()) for line in screen.text.split("\n")]
        assert any("structure mcts cases n" in line for line in lines)
        assert any("structure 1 1 0.25 1" in line for line in lines)


@pytest.mark.parametrize(("keys", "node"), [("", 0), ("j", 2), ("jj", 1), ("jjj", 1)])
async def test_one_key_continues_from_the_goal_in_view(store, review, keys, node):
    async with review(id := store.add(saved(SEARCH))) as screen:
        await screen.press(*keys, "c")
        assert screen.results == [(id, node)]


async def test_sessions_are_filtered_renamed_and_deleted(store, review):
    first = store.add(saved(PROVED, imported=True, checked=False))
    second = store.add(saved(SEARCH))
    async with review() as screen:
        await screen.press("/", *"unch", "enter")
        assert "1 of 2 sessions" in screen.text and "? unchecked" in screen.cursor
        await screen.press("r", *"[b]x", "enter")
        assert store.read(first).name == "[b]x" and "[b]x" in screen.cursor
        await screen.press("d", "enter")
        assert len(store.sessions()) == 2
        await screen.press("d", "y", "enter")
        assert "No session matches" in screen.text
        await screen.press("escape", "enter")
        assert f"Review {second}" in screen.text
        await screen.press("escape", "c")
        assert screen.results == [(second, 1)]


async def test_a_store_that_cannot_be_read_is_explained(store, review):
    store.database.path.write_text("damaged " * 100)
    async with review(1) as screen:
        assert "is damaged" in screen.text
        await screen.press("enter", "c", "r", "d", "escape")
        assert screen.results == [None]


async def test_every_moment_of_a_tangled_session_has_its_row_in_view(store, review):
    async with review(store.add(saved(grown(3, 500, moves=0.6)))) as screen:
        browser = screen.pilot.app.screen.browser
        while browser.stop:
            browser.action_review_earlier()
            change = browser.history.change(browser.moment.at - 1)
            if getattr(change, "edge", None) is not None:
                assert browser.rows.part == ("step", change.edge)
            assert "›" in browser.rows.render().plain

"""The HTML export, in headless Chromium."""

import shutil

import pytest
from playwright.async_api import async_playwright

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.store.export import write_export

from .growing import OPENING, grown, place, saved

TRAP = "</script><script>document.title='ran'</script><img src=x><!-- $code"
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
CHANGES = [
    c.NodeAdded((f's : String\n⊢ s ≠ "{TRAP}"',), 1),
    OPENING[1],
    c.NodeAdded(("⊢ False",), 2),
    c.EdgeAdded(0, "intro h", children=(1,), source="structure", by="mcts"),
    c.Iteration("mcts", 0, 1, (("Q", 0.5),), (), (0.5,)),
    c.EdgeAdded(1, "omega", "error", message=f"no {TRAP}", source="automation", by="mcts"),
    c.Iteration("mcts", 1, 2, (), (1,), (0.1, 0.0)),
    c.EdgeAdded(1, "simp_all"),
    c.Chosen(0, 1),
    c.Chosen(1, 3),
    c.Noted(0, f"note {TRAP}"),
    c.Verdict("proved"),
]


@pytest.fixture
async def shown(tmp_path):
    """Opens a session's page. It must fetch nothing and log no error."""
    # With none on PATH, Playwright starts the one that `make test` had it fetch.
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    requests, errors, file = [], [], tmp_path / "session.html"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = await browser.new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))

        async def show(session):
            write_export(session, "html", file)
            await page.goto(file.as_uri())
            return page

        yield show
        await browser.close()
    assert (set(requests), errors) == ({file.as_uri()}, [])


async def test_the_page_shows_hostile_text_as_text_and_folds_and_travels(shown):
    page = await shown(saved(CHANGES, place("/private/Example.lean"), name=TRAP, checked=False))
    assert await page.title() == f"{TRAP} · proofwalk"
    assert await page.inner_text("#status") == "unchecked"
    detail = await page.inner_text("#detail")
    assert f'⊢ s ≠ "{TRAP}"' in detail and f"note {TRAP}" in detail
    assert await page.locator("img").count() == 0
    assert "private" not in await page.content()
    assert await page.inner_text("#script") == "intro h\nsimp_all"

    labels = page.locator("#tree .label")
    assert (await labels.all_inner_texts())[1:] == [
        "✓ intro h",
        "✓ ⊢ False",
        "✓ simp_all",
        "1 failed",
    ]
    await page.click("text=1 failed")
    await page.click("#tree >> text=omega")
    assert f"no {TRAP}" in await page.inner_text("#detail")
    await page.click('[data-key="e1"] .fold')
    assert await labels.count() == 2

    await page.fill("#moment", "2")
    assert "2 visits · 0.30" in await page.inner_text('[data-key="n0"]')
    await page.click("#earlier")
    assert await page.inner_text("#event") == "1 of 6: mcts tried intro h Q 0.5"
    assert "1 visit · 0.50" in await page.inner_text('[data-key="n0"]')
    assert (await labels.all_inner_texts())[1:] == ["→ intro h"]
    assert "note" not in await page.inner_text("#detail")


async def test_the_pages_replay_agrees_with_the_tree_plain_or_packed(shown, monkeypatch):
    monkeypatch.setattr("proofwalk.core.store.page.PLAIN_CHANGES", 250)
    changes = grown(7, 900, moves=0.6)
    page = await shown(saved(changes))
    await page.wait_for_selector("#tree .row")
    for count in (200, 550, 900):
        found = await page.evaluate(
            """(count) => replay(count).nodes.map((node) => [
                node.goals, !!node.closed, node.chosen?.tactic ?? null,
                node.counterexample ?? null, node.visits, node.sum,
            ])""",
            count,
        )
        assert found == [
            [
                *(list(node.goals), bool(node.closure), node.chosen and node.chosen.tactic),
                *(node.counterexample, node.visits, node.value_sum),
            ]
            for node in Tree(changes[:count]).nodes
        ]

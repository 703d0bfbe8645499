"""Mistakes in the configuration, and the registry that the keys come from."""

from itertools import combinations
from pathlib import Path

import pytest

from proofwalk.themes.palette import load_themes
from proofwalk.tui.keys.actions import ACTIONS, TOGETHER
from proofwalk.tui.keys.keymap import Keymap


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('theme = "dusk"', "config.toml: `ui.theme` is 'dusk'; choose from"),
        ("background = 3", "config.toml: Expected `bool`, got `int` - at `ui.background`"),
        ('keys.udno = "z"', "config.toml: `ui.keys.udno`: there is no such action; try `undo`."),
        ('keys.undo = "w"', "config.toml: `ui.keys.undo`: w is also the key of `write`."),
        ('keys.undo = "control-z"', "config.toml: `ui.keys.undo`: 'control-z' is not a key"),
        ("keys.undo = 3", "config.toml: `ui.keys.undo`: give a key, or a list of keys."),
        ('abbreviations = "none.json"', "config.toml: `ui.abbreviations`:"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(proofwalk, home, table, message):
    (home / "config.toml").write_text(f"[ui]\n{table}\n")
    done = proofwalk()
    assert done.returncode == 2
    assert message in done.stderr


def test_a_theme_of_ones_own_needs_only_the_roles_that_it_changes(home, proofwalk):
    (home / "themes").mkdir()
    (home / "themes" / "dusk.toml").write_text('[colours]\naccent = "orange"\n')
    themes = {theme.name: theme.variables for theme in load_themes("dusk")}
    assert themes["dusk"] == themes["dark"] | {"accent": "#ffa500"}
    (home / "themes" / "dusk.toml").write_text('[colours]\naccent = "orangey"\n')
    assert "dusk.toml: `colours.accent`: 'orangey' is no colour." in proofwalk().stderr


def test_no_two_actions_that_are_live_together_share_a_default_key():
    for scopes in TOGETHER:
        live = [action for action in ACTIONS.values() if action.scope in scopes]
        shared = {key for a, b in combinations(live, 2) for key in {*a.keys} & {*b.keys}}
        # A field keeps Tab for itself.
        assert shared <= ({"tab"} if "text" in scopes else set())


def test_the_page_of_keys_lists_every_action_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "keys.md").read_text(encoding="utf-8")
    for action in ACTIONS.values():
        keys = " ".join(f"`{key}`" for key in Keymap({}).all(action.name).split())
        assert f"| {keys} | {action.help} | `{action.name}` |" in page

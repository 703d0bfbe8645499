"""Changes to a step that leave it as right as it was, so that only copying names pays."""

import re
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from .config import Augmentation
from .names import FIXED, NAME, WORD, NameSource, lower, names_in, upper
from .steps import Step


def augment(step: Step, chances: Augmentation, source: NameSource, random: Random) -> Step:
    step = align(step)
    if random.random() < chances.drop_premises:
        kept = random.choice((0.0, 0.3, 0.7))
        step = replace(step, premises=[p for p in step.premises if random.random() < kept])
    if random.random() < chances.drop_example:
        step = replace(step, example="")
    if random.random() < chances.drop_namespace:
        step = drop_namespace(step, random)
    if random.random() < chances.rename_constants:
        step = rename_constants(step, source, random)
    if random.random() < chances.rename_variables:
        step = rename_variables(step, source, random)
    return step


def align(step: Step) -> Step:
    """Spell the tactic's constants as the prompt does, whichever namespaces its author opened."""
    offered = [*step.definitions, *step.premises]

    def spelling(match: re.Match[str]) -> str:
        name = match[0]
        local = name.partition(".")[0] in step.variables
        if local or name in FIXED or name in offered or not match.start() or _is_field(match):
            return name
        longer = {each for each in offered if each.endswith("." + name)}
        return longer.pop() if len(longer) == 1 else name

    return replace(step, tactic=NAME.sub(spelling, step.tactic))


def drop_namespace(step: Step, random: Random) -> Step:
    """The step as it reads with one of its namespaces open."""
    spaces = [name.rpartition(".")[0] for name in (*step.definitions, *step.premises)]
    spaces = [space + "." for space in spaces if space]
    if not spaces:
        return step
    space = random.choice(spaces)

    def shorten(match: re.Match[str]) -> str:
        short = match[0].removeprefix(space)
        return match[0] if short in step.variables or short in FIXED else short

    return _rewrite(step, lambda text: NAME.sub(shorten, text))


def rename_constants(step: Step, source: NameSource, random: Random) -> Step:
    """Rename definitions, types and constructors, also where lemma names mention them."""
    shown = names_in(step.goal, step.example, *step.definitions, *step.premises)
    visible = {part for name in shown for part in name.split(".")} | FIXED
    # A name that the tactic knows by heart stays: renamed, it would teach the model to invent.
    recalled = [name for name in names_in(step.tactic) if not visible.issuperset(name.split("."))]
    kept = {lower(word) for word in WORD.findall(" ".join([*recalled, *step.variables, *FIXED]))}
    words = WORD.findall(" ".join(step.definitions))
    words += [word for word in WORD.findall(step.goal) if len(word) > 2]
    if random.random() < 0.3:
        words += WORD.findall(" ".join(step.premises))
    taken = {lower(word) for word in WORD.findall(" ".join(_names(step)))} | kept
    share = random.choice((0.5, 1.0))
    renamed: dict[str, str] = {}
    for word in dict.fromkeys(map(lower, words)):
        if word in kept or not word[0].isalpha() or random.random() >= share:
            continue
        if (new := source.word(random)) not in taken:
            taken.add(new)
            renamed |= {upper(word): upper(new), word: new}
    return _rewrite(step, lambda text: WORD.sub(lambda m: renamed.get(m[0], m[0]), text))


def rename_variables(step: Step, source: NameSource, random: Random) -> Step:
    taken = {name.partition(".")[0] for name in _names(step)} | FIXED
    renamed: dict[str, str] = {}
    for old in step.variables:
        if not old or old in FIXED or random.random() < 0.3:
            continue
        if (new := source.variable(old, random)) not in taken:
            taken.add(new)
            renamed[old] = new

    def rename(match: re.Match[str]) -> str:
        head, dot, fields = match[0].partition(".")
        if head not in renamed or _is_field(match):
            return match[0]
        return renamed[head] + dot + fields

    return replace(
        step,
        goal=NAME.sub(rename, step.goal),
        tactic=NAME.sub(rename, step.tactic),
        example=NAME.sub(rename, step.example),
        variables=[renamed.get(name, name) for name in step.variables],
    )


def _is_field(match: re.Match[str]) -> bool:
    """Whether the name belongs to something else, as in `(f x).size` or `f (size := 3)`."""
    before = match.string[match.start() - 1 : match.start()]
    return before == "." or (before == "(" and match.string.startswith(" :=", match.end()))


def _names(step: Step) -> list[str]:
    return names_in(step.goal, step.tactic, step.example, *step.definitions, *step.premises)


def _rewrite(step: Step, change: Callable[[str], str]) -> Step:
    return replace(
        step,
        goal=change(step.goal),
        tactic=change(step.tactic),
        example=change(step.example),
        definitions=change(" ".join(step.definitions)).split(),
        premises=list(dict.fromkeys(change(" ".join(step.premises)).split())),
    )

"""Case files, through `rule`."""

from tests.fuzz import samples
from tests.fuzz.harness import REGISTRY, command, for_each_game, fuzzer, noted
from tests.fuzz.mutation import NUMBERS, written

FLAGS = [(), (), ("--json",), ("--lang", "ja"), ("--compare",)]


def rule(path, case, dice):
    outcome = command("rule", noted(path, written(case, dice)), *dice.choice(FLAGS))
    assert outcome.status < 2 or outcome.err.startswith(f"adjudicator: {path}")


@for_each_game
@fuzzer(10)
def test_a_spoilt_case_gets_a_ruling_or_a_complaint(game, tmp_path, dice):
    corpus = samples.cases(game)
    rule(tmp_path / "case.yaml", corpus.spoil(dice.choice(corpus.documents), dice), dice)


def any_value(spec, definitions, dice):
    words = [*definitions.cards, *definitions.layout, *definitions.marks]
    word = dice.choice(spec.choices or dice.choice([words, ["a", "b", "c1", "c2", "c3", ""]]))
    number = dice.choice(NUMBERS[:13])
    items = dice.choice([[], [word], [number], [[word, number]], [[word, word, number, word]]])
    by_type = {"number": number, "flag": True, "seat": dice.choice("ab"), "list": items}
    return by_type.get(spec.type, word)


@for_each_game
@fuzzer(6)
def test_any_position_of_the_right_types_gets_a_ruling_or_a_complaint(game, tmp_path, dice):
    """Also with the procedures, marks and values that only an exact position usually has."""
    rulebook, corpus = REGISTRY.get(game), samples.cases(game)
    definitions = rulebook.definitions
    case = dice.choice([each for each in corpus.documents if each.get("position")])
    position = {k: dict(v or {}) if k in ("a", "b") else v for k, v in case["position"].items()}

    def holder(spec):
        return position.setdefault(dice.choice("ab"), {}) if spec.per_seat else position

    for _ in range(dice.randint(1, 3)):
        if dice.random() < 0.5:
            name, spec = dice.choice(list(definitions.values.items()))
            holder(spec)[name] = any_value(spec, definitions, dice)
            continue
        name, zone = dice.choice(list(definitions.zones.items()))
        pile = holder(zone)
        *others, card = pile.get(name) or [dice.choice(list(definitions.cards))]
        card = dict(card) if isinstance(card, dict) else {"card": card}
        for mark, spec in definitions.marks.items():
            if dice.random() < 0.15:
                card[mark] = any_value(spec, definitions, dice)
        pile[name] = others + [card] * dice.choice([1, 1, 1, 2, 40])
    if dice.random() < 0.3:
        position["procedure"] = dice.choice(list(rulebook.procedures))
    rule(tmp_path / "case.yaml", case | {"position": position}, dice)

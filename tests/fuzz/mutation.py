"""Spoils good inputs: as bytes, as the data of a YAML file, or as a protobuf message."""

import json
from collections import defaultdict
from copy import deepcopy
from random import Random

import yaml
from google.protobuf.descriptor import FieldDescriptor as Field

NUMBERS = [0, 1, -1, 2, 3, 7, 20, 99, 200, 999, 10**6, 10**9, -(10**9), 2**31 - 1, 2**32 - 1]
NUMBERS += [2**53, 2**63 - 1, -(2**63), 10**30]
WORDS = ["", " ", "a", "b", "a.", "c1", "c2", "c999999999", "c", "c-1", "c²", "@", ">", "a>b>c"]
WORDS += ["{card}", "{seat}{card}{number}", "\x1b[2J", "</script>", "\x00", "\n", "𠮷", "\u202e"]
WORDS += ["²", "٣", "1.5", "NaN", "../..", "x" * 5_000, "9" * 5_000, "ﷺ" * 90]
SCRAPS = [*b"""[ ] { } : , " ' # & * ! | > ? - % \\ --- &a *a <<: \\u0000 \\ud800 \\x""".split()]
SCRAPS += [b"\\U99999999", b"%YAML 9.9\n", b"\0", b"\xff", b"\x80", b"\n", b"\r", b"\t", b" "]
SCRAPS += [each.encode() for each in ("\ufeff", "\u2028", "\x85", "枚", "×", "《", "(", "1e999")]


def spoil_bytes(data: bytes, dice: Random) -> bytes:
    for _ in range(dice.choice([1, 1, 2, 5])):
        start, source = dice.randint(0, len(data)), dice.randint(0, len(data))
        patch = dice.choice(
            [
                b"",
                dice.randbytes(1),
                dice.choice(SCRAPS),
                dice.choice(SCRAPS) * dice.choice([2, 40, 290, 5_000]),
                dice.choice(WORDS).encode(),
                str(dice.choice(NUMBERS)).encode(),
                data[source : source + dice.randint(1, 200)],
            ]
        )
        data = data[:start] + patch + data[start + dice.choice([0, 0, 1, 1, 9, 200, len(data)]) :]
    return data


def _places(data):
    """Each item in plain data, as its holder and its key or index."""
    if isinstance(data, dict | list):
        for step in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, step
            yield from _places(data[step])


class Corpus:
    """Good documents. Most changes borrow from them, so that many results still validate."""

    def __init__(self, documents: list) -> None:
        self.documents = documents
        self._values, self._siblings = defaultdict(list), defaultdict(list)
        for holder, step in _places(documents):
            if isinstance(holder, dict):
                self._values[step].append(holder[step])
                self._siblings[step].append(holder)
        self._keys = list(self._values)

    def spoil(self, document, dice: Random):
        root = [deepcopy(document)]
        for _ in range(dice.choice([1, 1, 2, 3])):
            if places := list(_places(root[0])):
                self._change(*dice.choice(places[:500]), dice)
        return root[0]

    def _borrowed(self, key, dice: Random):
        key = key if key in self._values else dice.choice(self._keys)
        return deepcopy(dice.choice(self._values[key]))

    def _change(self, holder, step, dice: Random) -> None:
        value = holder[step]
        match dice.randrange(10):
            case 0:
                del holder[step]
            case 1:
                odd = [None, True, False, [], {}, [value], {"card": value}, [[]], [{}], [None]]
                holder[step] = dice.choice(dice.choice([NUMBERS, WORDS, odd]))
            case 2 if isinstance(holder, dict):
                holder[dice.choice(dice.choice([WORDS, self._keys]))] = holder.pop(step)
            case 3 | 4 if step in self._siblings:
                holder.update(deepcopy(dice.choice(self._siblings[step])) | holder)
            case _ if type(value) is int:
                holder[step] = dice.choice(NUMBERS)
            case 5 | 6 if isinstance(value, list):
                value *= dice.choice([2, 2, 9, 60]) if len(value) < 30 else 1
            case 7 if isinstance(value, list) and isinstance(
                more := self._borrowed(step, dice), list
            ):
                value += more
                dice.shuffle(value)
            case _ if isinstance(holder, list):
                holder.insert(dice.randrange(len(holder)), deepcopy(value))
            case _:
                holder[step] = self._borrowed(step, dice)


def written(data, dice: Random) -> bytes:
    """As JSON or YAML, and now and then damaged."""
    if dice.random() < 0.5:
        text = json.dumps(data, ensure_ascii=dice.random() < 0.5, indent=dice.choice([None, 1]))
    else:
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        text = yaml.dump(data, Dumper=dumper, allow_unicode=True, sort_keys=False)
    encoded = text.encode(dice.choice(["utf-8"] * 8 + ["utf-16", "cp932"]), "replace")
    return spoil_bytes(encoded, dice) if dice.random() < 0.2 else encoded


def _messages(message):
    yield message
    for field, value in message.ListFields():
        if field.message_type and field.message_type.GetOptions().map_entry:
            values = [value[key] for key in sorted(value)]
        else:
            values = value if field.is_repeated else [value]
        for each in values:
            if hasattr(each, "ListFields"):
                yield from _messages(each)


def spoil_message(root, dice: Random) -> None:
    """Changes one field. Each type of message is as likely as another, however rare."""
    by_type, words = defaultdict(list), []
    for each in _messages(root):
        by_type[each.DESCRIPTOR.full_name].append(each)
        words += [value for _, value in each.ListFields() if isinstance(value, str)]
    message = dice.choice(dice.choice(list(by_type.values())))
    present = [field for field, _ in message.ListFields()]
    if not (fields := dice.choice([present, message.DESCRIPTOR.fields])):
        return
    field = dice.choice(fields)
    value = getattr(message, field.name)
    if dice.random() < 0.2 or (field.is_repeated and not hasattr(value, "extend")):
        message.ClearField(field.name)
    elif field.is_repeated and value and dice.random() < 0.7:
        if dice.random() < 0.5:
            del value[dice.randrange(len(value))]
        else:
            value.extend([dice.choice(value)] * dice.choice([1, 1, 300]))
    elif field.message_type:
        (value.add if field.is_repeated else value.SetInParent)()
    elif field.is_repeated:
        value.append(_scalar(field, words, dice))
    else:
        setattr(message, field.name, _scalar(field, words, dice))


def _scalar(field: Field, words: list[str], dice: Random):
    match field.type:
        case Field.TYPE_STRING:
            return dice.choice(dice.choice([WORDS, words or WORDS]))
        case Field.TYPE_BYTES:
            return dice.randbytes(dice.choice([0, 1, 32, 64]))
        case Field.TYPE_BOOL:
            return dice.random() < 0.5
        case Field.TYPE_DOUBLE | Field.TYPE_FLOAT:
            return dice.choice([*NUMBERS, 0.5, 1e308, float("inf"), float("nan")])
    low, high = {
        Field.CPPTYPE_UINT32: (0, 2**32),
        Field.CPPTYPE_UINT64: (0, 2**64),
        Field.CPPTYPE_INT64: (-(2**63), 2**63),
    }.get(field.cpp_type, (-(2**31), 2**31))
    return dice.choice([number for number in NUMBERS if low <= number < high])

import tomllib
from pathlib import Path

import packs
from engine.content.lines import lines_of

AWKWARD = '''\
# [not.a.heading] = "
a = """
b = [ \\""" still text
"""
"c.d".'e' = 'x # y'
[[f]]
[[f.g]]
h = [
    1, # ]
    { i = "}", j = [2,
        3] },

    "]",
]
[[f]]
[[f.g]]
[[ f . g ]]
k = 1979-05-27 07:32:00
'''


def paths(value, keys=()):
    yield from [keys] * bool(keys)
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(member, (*keys, key))


def test_every_value_has_its_line_whatever_the_strings_and_comments_hold():
    for text in (AWKWARD, AWKWARD.replace("\n", "\r\n")):
        lines, h = lines_of(text), ("f", 0, "g", 0, "h")
        assert lines.keys() == set(paths(tomllib.loads(text)))
        wanted = [("a",), ("c.d", "e"), (*h, 0), (*h, 1, "j", 1), (*h, 2), ("f", 1), ("f", 1, "g", 1, "k")]
        assert [lines[keys] for keys in wanted] == [2, 5, 9, 11, 13, 15, 18]


def test_it_finds_the_same_values_as_the_parser_in_the_built_in_packs():
    for path in sorted(Path(packs.__file__).parent.rglob("*.toml"))[::5]:
        text = path.read_text("utf-8")
        assert lines_of(text).keys() == set(paths(tomllib.loads(text))), path

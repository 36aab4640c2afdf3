"""`help()` explains the keywords of every call that takes a struct's fields."""

import inspect
import pydoc

import pytest

import libemerge as em
from libemerge import records
from libemerge._field_docs import FIELD_DOCS
from libemerge.terrain import Level, Terrain


def shown(subject):
    return " ".join(pydoc.plain(pydoc.render_doc(subject)).replace("|", "").split())


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        (em.World, "threads (int): 1 to 64, the ticking one included. Default 1"),
        (em.World().create_agent, "radius (float): Metres, up to 100. Default 0.4."),
        (em.World.create_agent, "think_interval (float): Lets an agent decide only once every"),
        (em.World.create_agents, "stance (Stance): A Stance. Default: standing."),
        (em.World.create_agents, "Keys of `cone`: enabled (bool)"),
        (em.Agent.add_sight, "field_of_view (float): Radians"),
        (em.Agent.update, "The tree that it runs. Default None."),
        (Terrain.find_path, "radius (float)"),
    ],
)
def test_help_has_the_headers_words(subject, words):
    assert words in shown(subject)


def test_no_call_with_keywords_is_left_out():
    classes = [each for each in vars(em).values() if isinstance(each, type)] + [Level, Terrain]
    methods = {m for each in classes for _, m in inspect.getmembers(each, inspect.isfunction)}
    open_ended = [m for m in methods if inspect.getfullargspec(m).varkw and m.__name__[0] != "_"]
    bare = {m.__qualname__ for m in open_ended if "Keywords:" not in (m.__doc__ or "")}
    assert bare == {"Setup.declare_entries", "Setup.declare_enums", "MutableMapping.update"}


def test_every_option_states_its_default():
    stems = [name.removesuffix("Options") for name in vars(records) if name.endswith("Options")]
    structs = {
        stem: FIELD_DOCS.get(stem + "Desc") or FIELD_DOCS[stem] for stem in [*stems, "World"]
    }
    silent = [
        (stem, name)
        for stem, fields in structs.items()
        for name, (_, meaning) in fields.items()
        if "default" not in meaning.lower()
    ]
    assert silent == []

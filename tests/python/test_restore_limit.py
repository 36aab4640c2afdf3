"""The memory that a restore may take, which never keeps a pickle from opening."""

import copy
import pickle

import numpy as np
import pytest

import libemerge as em
from libemerge import World

MEBIBYTE = 2**20
COPIERS = [copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))]


def plain(side, **options):
    world = World(**options)
    world.level.load(np.zeros((side, side), np.float32))
    return world


@pytest.fixture(scope="module")
def vast():
    with plain(4096) as world:
        world.declare_action("Wave")
        world.create_agent(brain=world.load_tree_text("<StateTree ID='T'><Wave/></StateTree>"))
        yield world


def test_the_limit_can_be_lowered():
    snapshot = plain(1024).save()
    World().restore(snapshot)
    with pytest.raises(em.LimitError, match="max_restore_bytes"):
        World(max_restore_bytes=MEBIBYTE).restore(snapshot)


def test_the_limit_can_be_raised():
    saved, roomy = plain(4096), World(max_restore_bytes=1024 * MEBIBYTE)
    with pytest.raises(em.LimitError, match="max_restore_bytes"):
        World().restore(saved.save())
    roomy.restore(saved.save())
    assert roomy.hash() == saved.hash()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_world_past_the_default_limit_is_copied_and_rolls_back(vast, copier):
    with copier(vast) as twin:
        assert twin.hash() == vast.hash()
        twin.tick(0.1)
        assert [ticket.action.name for ticket in twin.tickets()] == ["Wave"]
        twin.restore(vast.save())
        assert twin.hash() == vast.hash()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_a_limit_that_it_fits(copier):
    twin = copier(World(max_restore_bytes=MEBIBYTE))
    with pytest.raises(em.LimitError):
        twin.restore(plain(1024).save())


def test_a_copy_past_its_own_limit_logs_only_later_refusals():
    heard = []
    world = plain(1024, max_restore_bytes=MEBIBYTE, log=heard.append)
    twin = copy.copy(copy.copy(world))
    assert twin.hash() == world.hash()
    with pytest.raises(em.ArgumentError) as caught:
        twin.tick(-1)
    assert heard == [str(caught.value)]

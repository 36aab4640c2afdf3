"""Each part of the library, through the typed API."""

import io

import numpy as np
import pytest
from matplotlib.figure import Figure

import libemerge as em
from libemerge import Element, EventType, World
from libemerge.demo import Game


@pytest.fixture
def world():
    with World() as world:
        yield world


def brain(world, *tasks):
    return world.build_tree(Element("StateTree", Element("State", *tasks, name="Busy"), ID="T"))


def test_cone_affinities_and_heading(world):
    agent, food = world.create_agent(), world.create_body(position=(5, 5), tags=1)
    cone = agent.add_cone()
    agent.set_affinities([em.Affinity(tags=1, value=2)])
    world.tick(0.1)
    rays = cone.rays()
    assert rays.dtype == em.CONE_RAY
    assert set(rays["score"][rays["met"] == 1]) == {2}
    assert agent.heading_memory()[45] > 1
    assert agent.best_heading().direction[:2] == pytest.approx((0.7, 0.7), abs=0.1)
    assert agent.belief(food).source == em.BeliefSource.CONE
    assert agent.affinities()[0].value == 2


@pytest.mark.parametrize("name", ["cone", "sight", "hearing", "proximity"])
def test_a_sensor_is_retuned_and_destroyed(world, name):
    agent = world.create_agent()
    sensor = getattr(agent, f"add_{name}")()
    getattr(agent, name).update(enabled=False)
    assert sensor.settings.enabled is False
    assert repr(sensor).endswith(": off>")
    sensor.destroy()
    assert repr(sensor).endswith(": gone>")


def test_sounds_blows_and_neighbours(world):
    agent, other = world.create_agent(), world.create_body(position=(1, 0))
    agent.add_hearing()
    agent.add_proximity()
    world.emit_sounds([(5, 0, 1.62), (50, 0, 0)], 10, maker=other, names_maker=True)
    agent.hurt(3, (0, 1))
    world.tick(0.1)
    assert {(noise.source, noise.strength, noise.maker) for noise in agent.noises()} == {
        (em.BeliefSource.HEARING, 0.5, other),
        (em.BeliefSource.DAMAGE, 3, None),
    }
    assert [event.value for event in world.events(EventType.HURT)] == [3]
    assert [each.position for each in agent.proximity.neighbours()] == [(1, 0, 0)]


def test_beliefs_and_attitudes(world):
    agent, other = world.create_agent(), world.create_body()
    agent.plant_belief(other, (4, 4), team=1)
    for change, attitude in [
        (lambda a: world.set_team_attitude(0, 1, a), em.Attitude.NEUTRAL),
        (lambda a: agent.set_team_attitude(1, a), em.Attitude.FRIEND),
        (lambda a: agent.set_attitude(other, a), em.Attitude.FOE),
    ]:
        change(attitude)
        assert [(b.position, b.attitude) for b in agent.beliefs()] == [((4, 4, 0), attitude)]
    agent.forget()
    assert agent.belief(other) is None
    agent.set_always_known(other)
    assert agent.belief(other).source == em.BeliefSource.ALWAYS_KNOWN


def test_marks_travel_with_their_agent(world):
    agent, corpse = world.create_agent(), world.create_body()
    agent.mark(corpse, 6, seconds=5)
    agent.unmark(None, 4)
    assert world.put_back(agent.take_out()) == agent
    with World() as other:
        own, body = other.reserve_agent(), other.create_body()
        copy = other.import_agent(agent.save(), {agent: own, corpse: body}, offset=(3, 0))
        assert copy == own and copy.settings.position == (3, 0, 0)
        assert [(m.body, m.tags, m.seconds_left) for m in copy.marks()] == [(body, 2, 5)]
        assert other.import_agent(agent.save()).recollections() == []
    gone = agent.take_out()
    agent.abandon()
    with pytest.raises(em.NotFoundError):
        world.put_back(gone)


def test_tickets_carry_ports(world):
    ports = {"power": float, "hit": em.Port(bool, direction=em.PortDirection.OUT)}
    shoot = world.declare_action("Shoot", ports)
    agent = world.create_agent(brain=brain(world, Element("Shoot", power=2.5, hit="{struck}")))
    world.tick(0.1)
    [event], [ticket] = world.events(EventType.ACTION_STARTED), world.tickets()
    assert (event.text, event.action, event.ticket) == ("Shoot", shoot, ticket.id)
    assert {ticket: "found"}[event.ticket] == "found"
    assert dict(ticket.ports) == dict(event.ticket.ports) == {"power": 2.5}
    assert (ticket.agent, ticket.agent.intent.ticket, ticket.action) == (agent, ticket.id, shoot)
    ticket.ports["hit"] = True
    ticket.lock()
    assert agent.tickets()[0].locked
    world.finish_tickets(world.intents()["ticket"])
    assert (agent.tickets(), agent.blackboard["struck"]) == ([], True)
    assert 'ID="Shoot"' in world.node_model()


def test_a_move_is_handed_to_the_host(world):
    agent = world.create_agent(brain=brain(world, Element("MoveTo", goal=(3, 4), speed=2)))
    agent.set_move_action(world.declare_action("Walk"))
    world.tick(0.1)
    assert dict(agent.tickets()[0].ports) == {"destination": (3, 4, 0), "speed": 2, "radius": 0.5}


@pytest.mark.parametrize("payload", ["word", 7, 0.5, True, (1, 2, 3), None])
def test_an_event_brings_its_payload(world, payload):
    wait = Element("WaitForEvent", event="go", payload="{got}")
    agent = world.create_agent(brain=brain(world, wait))
    agent.send("go", payload)
    world.tick(0.1)
    assert agent.blackboard["got"] == payload


def test_a_built_tree_names_the_line_of_python_and_a_part_cannot_be_a_brain(world):
    with pytest.raises(em.FormatError, match=r"test_features.py:\d+: .*did you mean 'Wait'"):
        brain(world, Element("Wiat"))
    model = "<TreeNodesModel><SubTree ID='P'><input_port name='x'/></SubTree></TreeNodesModel>"
    with pytest.raises(em.FormatError, match="no tree"):
        world.create_agent(brain=world.load_tree_text(f"<root BTCPP_format='4'>{model}</root>"))


def test_an_agent_walks_round_a_wall_and_is_taken_in_hand(world):
    heights = np.zeros((5, 8))
    heights[:4, 4] = 3
    world.level.load(heights)
    assert (world.level.heights() == heights).all()
    agent = world.create_agent(position=(1, 1), brain=brain(world, Element("MoveTo", goal=(7, 1))))
    agent.max_speed = 2
    world.tick(0.1)
    assert agent.path()[:, 1].max() > 4
    assert np.linalg.norm(agent.intent.velocity) == pytest.approx(2)
    assert (agent.state_path, agent.brain.name) == ("T/Busy", "T")
    assert agent.nodes()[-1].result == em.Result.RUNNING
    world.level.set_height(column=4, row=1, height=0)
    assert world.terrain.find_path((1, 1.5), (7, 1.5)).length == 6
    agent.suspended = True
    agent.teleport((2, 2))
    agent.set_pose(stance=em.Stance.PRONE)
    assert (agent.suspended, agent.pose.stance, agent.position.x) == (True, em.Stance.PRONE, 2)
    world.level.clear()
    assert world.level.heights().size == 0


def test_settings_are_read_and_changed(world):
    agent, spot = world.create_agent(), world.create_spot(height=1, forward=(1, 0))
    world.update_budget(sight_rays=8)
    agent.update_cover_policy(loyalty=9)
    agent.update(visibility=0.5, hidden_from=em.Sense.CONE | em.Sense.SIGHT)
    spot.update(capacity=2)
    agent.cover = spot
    assert (world.budget.sight_rays, world.budget.cover_tests) == (8, 64)
    assert (agent.cover_policy.loyalty, spot.settings.capacity) == (9, 2)
    assert em.Sense.SIGHT in agent.settings.hidden_from
    assert (spot.occupant, agent.cover, world.spots()) == (agent, spot, [spot])


def test_a_squad_fights_from_cover_and_searches():
    game = Game(seed=1)
    for guard in game.guards:
        guard.watch()
    while not game.shots and game.world.stats.time < 90:
        game.step()
    assert game.world.hiveminds() == [game.squad]
    assert game.squad.members() == game.guards
    assert game.squad.state.alert == em.Alert.COMBAT
    assert [target.body for target in game.squad.targets()] == [game.intruder]
    verdicts = {each.verdict for guard in game.guards for each in guard.cover_candidates()}
    assert {em.CoverVerdict.CHOSEN, em.CoverVerdict.FLANKED} <= verdicts
    assert {guard.own_target for guard in game.guards} == {game.intruder}
    reserve = game.world.create_hivemind()
    game.squad.connect(reserve, delay=0.25)
    for _ in range(10):
        game.world.tick(0.1)
    assert [(radio.listener, radio.delay) for radio in game.squad.radios()] == [(reserve, 0.25)]
    assert [target.body for target in reserve.targets()] == [game.intruder]
    game.squad.disconnect(reserve)
    assert game.squad.radios() == []
    game.squad.forget(game.intruder)
    game.intruder.destroy()
    game.squad.set_alert(em.Alert.HIGH, (18, 12))
    game.world.tick(1)
    assert len(game.squad.search()) > 0


def test_recording_to_a_file_and_to_a_sink_agree_and_change_nothing(tmp_path):
    sink, hashes = io.BytesIO(), set()
    for to in (tmp_path / "run", sink):
        game = Game()
        with game.world.record(to, first_tick=3) as recording:
            recording.name(game.intruder, "Zoë")
            game.run(1)
        hashes.add(game.world.hash())
    plain = Game()
    plain.run(1)
    assert hashes == {plain.world.hash()}
    assert (tmp_path / "run").read_bytes() == sink.getvalue()
    assert "Zoë".encode() in sink.getvalue()


def test_a_sink_that_raises_ends_the_recording(world):
    sink = io.BytesIO()
    recording = world.record(sink)
    sink.close()
    with pytest.raises(ValueError, match="closed file"):
        world.tick(0.1)
    with pytest.raises(em.FileError):
        recording.stop()


def test_plot_puts_walls_and_bodies_where_they_are(world):
    world.level.load([[0, 0, 0], [0, 0, 9]], origin=(10, 20))
    world.create_body(position=(10.5, 21.5), team=1)
    figure = Figure()
    ax = world.plot(layers=em.Layer.PATH, ax=figure.subplots())
    figure.savefig(picture := io.BytesIO(), format="rgba")
    pixels = np.frombuffer(picture.getvalue(), np.uint8).reshape(480, 640, 4)[::-1]

    def color(x, y):
        column, row = ax.transData.transform((x, y)).astype(int)
        return pixels[row, column, :3].tolist()

    assert color(10.5, 21.5) == [255, 127, 14]
    assert min(color(12.5, 21.5)) > 100 > max(color(12.5, 20.5))


def test_the_demos_alarm_alerts_the_squad():
    game = Game()
    game.intruder.update(position=game.intruder.blackboard["vault"], visibility=0)
    game.run(seconds=1)
    assert game.squad.state.alert == em.Alert.LOW
    game.run(seconds=2)
    assert game.intruder.blackboard["has_loot"]
    assert game.squad.state.alert == em.Alert.HIGH


def test_handles_come_back_with_their_methods(world):
    guard, foe, spot = world.create_agent(), world.create_agent(team=1), world.create_spot()
    foe.teleport((3, 0))
    guard.add_sight(notice_time=0)
    guard.hivemind = squad = world.create_hivemind()
    guard.blackboard["post"] = spot
    world.tick(0.1)
    [seen], [alert] = world.events(EventType.SEEN), world.events(EventType.ALERT)
    assert (seen.agent.hivemind, seen.other.max_speed, seen.hivemind) == (squad, 5, None)
    assert (alert.agent, alert.hivemind.members()) == (None, [guard])
    assert guard.beliefs()[0].body.position == (3, 0, 0)
    assert guard.blackboard["post"].claims() == []


@pytest.mark.parametrize("encoding", ["utf-16", "ISO-8859-1", "windows-1252"])
def test_a_string_may_keep_the_declaration_of_its_file(world, encoding):
    text = f"""
    <?xml version='1.0' encoding='{encoding}'?><BehaviorTree ID='Café'><Stop/></BehaviorTree>"""
    assert world.load_tree_text(text).name == "Café"


def test_settings_change_and_a_misspelt_one_is_refused(world):
    agent = world.create_agent(patience=3)
    agent.update(memory_span=30, tags=2)
    agent.stance, agent.visibility, agent.think_period = em.Stance.PRONE, 0.5, 4
    settings = agent.settings
    assert (settings.memory_span, settings.patience, settings.tags) == (30, 3, 2)
    assert (agent.stance, agent.visibility, agent.think_period) == (em.Stance.PRONE, 0.5, 4)
    with pytest.raises(AttributeError, match=r"no 'patience' to set.*update"):
        agent.patience = 1


def test_a_door_is_shut_by_its_position_and_saved_to_a_file(world, tmp_path):
    world.level.load([[0, 0, 0], [0, 0, 0]], cell_size=2)
    world.level.set_height(*world.level.cell((5, 3)), em.FULL_WALL)
    assert (world.level.height(2, 1), world.level.height(1, 1)) == (em.FULL_WALL, 0)
    world.save_file(tmp_path / "slot")
    with em.World() as other:
        other.restore_file(tmp_path / "slot")
        assert other.level.heights().tolist() == [[0, 0, 0], [0, 0, em.FULL_WALL]]


def test_no_event_of_a_game_has_a_hivemind_for_its_agent():
    game, owners = Game(seed=5), set()
    for _ in range(600):
        game.step()
        owners |= {(type(event.agent), type(event.hivemind)) for event in game.world.events()}
    assert owners == {(em.Agent, type(None)), (type(None), em.Hivemind)}


def test_a_position_query_answers_and_explains(world):
    world.level.load([[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 0, 0]])
    agent = world.create_agent(position=(0.5, 0.5))
    agent.watch()
    tests = "<Hidden from='5.5;2.5' margin='0'/><PathCost weight='-1'/>"
    hide = f"<FindPlace spacing='1'>{tests}</FindPlace>"
    winner = agent.find_place(world.load_tree_text(f"<BehaviorTree ID='Q'>{hide}</BehaviorTree>"))
    assert tuple(winner.position) == (0.5, 1.5, 0)
    terms = dict(agent.place_terms(agent.place_candidates().index(winner)))
    assert (terms["Hidden"].measure, terms["PathCost"].score) == (1, -1)
    nowhere = "<BehaviorTree ID='Q'><FindPlace><Height min='1'/></FindPlace></BehaviorTree>"
    assert agent.find_place(world.load_tree_text(nowhere)) is None

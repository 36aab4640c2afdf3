"""The inspector's page, in headless browsers."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest
from playwright.sync_api import expect
from scenes import play, tree

from libemerge import DoorState, World
from libemerge.replay import read, write_page

FORMAT_1 = Path(__file__).parent / "recordings" / "format-1.emerge"
MARKUP = "</script><img src=x><b>$title &amp; <!--"


def test_one_click_on_an_event_says_why(show):
    page = show(FORMAT_1)
    expect(page.locator("#why")).to_contain_text("Guard › Patrol")  # noqa: RUF001
    expect(page.locator("#why li")).to_contain_text(["Foe in sight?"])
    page.click("#tabs >> text=Senses")
    expect(page.locator("#sight")).to_contain_text("something is in the way")
    page.locator("#events").get_by_text("Zoë sees Thief").click()
    expect(page.locator("#clock")).to_have_text("0.75 s · tick 3")
    expect(page.locator("#why li")).to_contain_text(["sees Thief", "succeeded"])
    page.click("#tabs >> text=Tree")
    expect(page.locator("#tree .running")).to_contain_text(["Guard", "Fight", "FindCover"])
    page.click("#tabs >> text=Blackboard")
    expect(page.locator("#board .changed")).to_have_text(["Thief"])
    page.get_by_text("◀ Decision").click()
    expect(page.locator("#clock")).to_have_text("0.25 s · tick 1")


def test_playing_ends_on_a_stale_belief_and_why_each_cover_lost(show):
    page = show(FORMAT_1)
    page.select_option("#speed", "4")
    page.click("#play")
    expect(page.locator("#clock")).to_have_text("1.50 s · tick 6")
    expect(page.locator("#play")).to_have_text("Play")
    page.click("#tabs >> text=Senses")
    expect(page.locator("#beliefs td")).to_contain_text(["(9.5, 2.5)", "(1.5, 9.5) 10.6 m off"])
    page.click("#tabs >> text=Places")
    expect(page.locator("#cover td")).to_contain_text(["chosen", "too low", "flanked by Thief"])
    page.click("#tabs >> text=Senses")
    page.fill("#scrub", "1")
    expect(page.locator("#beliefs")).to_contain_text("None")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#clock")).to_contain_text("tick 3")
    page.fill("#search", "slips")
    expect(page.locator("#events button")).to_have_text(["1.25 sThief slips away"])


def test_a_click_on_the_map_chooses_an_agent(show, tmp_path):
    with World() as world, world.record(tmp_path / "run") as recording:
        for x in (-20, 0, 20):
            recording.name(world.create_agent(position=(x, 0)), f"At {x}")
        world.tick(0.1)
    page = show(tmp_path / "run")
    expect(page.locator("#agent :checked")).to_have_text("At -20")
    page.click("#map")
    expect(page.locator("#agent :checked")).to_have_text("At 0")


def record_detours(path):
    """A guard finds the door locked, falls off the ladder, and goes round by the gap."""
    with World() as world, world.record(path) as recording:
        world.level.load(
            [[3 * (x == 10 and y not in (2, 13)) for x in range(20)] for y in range(15)]
        )
        action = world.declare_action("Pass")
        door = world.create_door(left=(10.5, 2), right=(10.5, 3), action=action)
        ladder = world.create_link(from_=(9.5, 6.5), to=(11.5, 6.5), action=action)
        world.create_volume(position=(15, 9), radius=1.5)
        world.level.paint(2, 8, 2, columns=4, rows=3)
        walk = "<BehaviorTree ID='Walk'><MoveTo goal='17;2.5'/></BehaviorTree>"
        world.create_agent(position=(7, 2.5), brain=world.load_tree_text(walk))
        recording.name(door, "Gate")
        recording.name(ladder, "Ladder")
        for tick in range(100):
            door.state = DoorState.LOCKED if 1 <= tick < 90 else DoorState.SHUT
            world.tick(0.1)
            world.move_agents(0.1)
            for ticket in world.tickets():
                if ticket.age > 1:
                    ticket.finish(False)
    return read(path), door


def test_it_says_what_is_believed_of_doors_and_why_a_plan_changed(show, tmp_path):
    run, door = record_detours(tmp_path / "run")
    assert run.facts["door"][door].frames == [0, 1, 90]
    assert run.at("paint", 0)[0][:4] == [0, 162, 2, 4]
    assert [volume["radius"] for volume in run.at("volume", 0).values()] == [1.5]
    page = show(tmp_path / "run")
    page.fill("#scrub", "1")
    page.click("#tabs >> text=Ground")
    expect(page.locator("#ground td")).to_have_text(["Gate", "shut", "locked", "presumed"])
    page.locator("#events").get_by_text("finds Gate locked").click()
    expect(page.locator("#why")).to_contain_text("plans again, as the door is locked")
    page.locator("#events").get_by_text("starts Pass on Ladder").click()
    expect(page.locator("#why")).to_contain_text("crossing Ladder")
    page.fill("#scrub", "99")
    expect(page.locator("#why")).to_contain_text("the host failed to take it over the link")
    expect(page.locator("#ground td")).to_contain_text(["Ladder", "shunned", "Gate", "locked"])
    expect(page.locator("#ground .failed")).to_have_text("shut")


def test_it_shows_each_term_of_a_position_query(show, tmp_path):
    hide = """<BehaviorTree ID='Coward'><FindPlace spacing='1' place='{goal}'>
        <Hidden from='5.5;2.5' margin='0'/>
        <PathCost weight='-2'/><Stop/></FindPlace></BehaviorTree>"""
    with World() as world, world.record(tmp_path / "run"):
        world.level.load([[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 0, 0]])
        world.create_agent(position=(0.5, 0.5), brain=world.load_tree_text(hide))
        for _ in range(3):
            world.tick(0.1)
    page = show(tmp_path / "run")
    page.fill("#scrub", "2")
    page.click("#tabs >> text=Places")
    expect(page.locator("#places th")).to_contain_text(["Hidden, line 2", "PathCost, line 3"])
    rejected = page.locator("#places td", has_text="rejected").count()
    expect(page.locator("#places p")).to_contain_text(f"Hidden, line 2: {rejected} rejected.")
    expect(page.locator("#places td")).to_contain_text(
        ["(0.5, 1.5)", "chosen", "-2.0", "-2.0 (1)", "(0.5, 0.5)", "rejected", "✗ 0"]
    )


def test_a_recording_that_was_cut_off_says_so(show, tmp_path):
    (tmp_path / "cut").write_bytes(FORMAT_1.read_bytes()[:-30])
    page = show(tmp_path / "cut")
    expect(page.locator("#notice")).to_contain_text("cut off")
    expect(page.locator("#scrub")).to_have_attribute("max", "4")


def test_names_that_look_like_markup_stay_text(show, tmp_path):
    path, name = tmp_path / "<b>$script&lt;", quoteattr(MARKUP)
    state = f"<State name='&lt;b>'><Sleep name={name} msec='900'/></State>"
    xml = f"<StateTree ID='T'>{state}</StateTree>"
    with World() as world, world.record(path) as recording:
        agent = world.create_agent(brain=world.load_tree_text(xml, MARKUP))
        agent.blackboard.update({MARKUP: MARKUP, "__proto__": 1})
        agent.hivemind = world.create_hivemind()
        recording.name(agent, MARKUP)
        recording.name(agent.hivemind, MARKUP)
        world.tick(0.1)
        recording.note(MARKUP, agent)
    page = show(path)
    for part in ("#agent", "#why", "#events"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    for panel in ("Tree", "Squad", "Blackboard"):
        page.click(f"#tabs >> text={panel}")
        expect(page.locator("#panel")).to_contain_text(MARKUP)
    expect(page.locator("#board")).to_contain_text("__proto__")
    expect(page).to_have_title(path.name)
    expect(page.locator("img, b")).to_have_count(0)


def record_alarm(path):
    """A guard naps, and waves at a fox that is near in frames 10 to 19."""
    nodes = """<ReactiveFallback>
        <Sequence name='Greet'>
            <ScriptCondition name='Fox near?' code='count(FOX, 7) > 0'/><Wave/>
        </Sequence>
        <Wait name='Nap' seconds='5'/></ReactiveFallback>"""
    with World() as world, world.record(path) as recording:
        world.declare_enums(FOX=4)
        world.declare_action("Wave")
        guard = world.create_agent(brain=tree(world, nodes))
        guard.add_sight(notice_time=0)
        fox = world.create_body(position=(12, 0), tags=4)
        recording.name(guard, "Guard")
        recording.name(fox, "Reynard")
        for frame in range(30):
            guard.blackboard["worry"] = frame / 10
            fox.set_pose(position=(4, 0) if 10 <= frame < 20 else (12, 0))
            if frame == 20:
                world.tickets()[0].finish()
            world.tick(0.1)
    return path


def test_it_says_why_not_and_what_is_waited_for_and_jumps_to_the_next_run(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"), 4)
    expect(page.locator("#why")).to_contain_text("Nap waits for its timer, 4.6 s more")
    page.click("#tree >> text=Fox near?")
    expect(page.locator("#node")).to_contain_text("count(FOX, 7) = 0")
    page.click("#tree .name >> text=Wave")
    expect(page.locator("#node")).to_contain_text("Not reached now: in Greet, Fox near? failed")
    page.click("text=Next run")
    expect(page.locator("#why")).to_contain_text("count(FOX, 7) ≥ 1 (Reynard)")
    expect(page.locator("#node")).to_contain_text("waits for the game to finish Wave")
    page.click("#tree >> text=Fox near?")
    page.click("text=Next failure")
    expect(page.locator("#clock")).to_contain_text("tick 22")


def hover_row(page, share, y):
    """Returns what the timeline says at a share of its width."""
    width = page.locator("#timeline").bounding_box()["width"]
    page.hover("#timeline", position={"x": 112 + share * (width - 112), "y": y})
    return page.get_attribute("#timeline", "title")


def test_the_timeline_names_states_zooms_and_graphs_an_entry(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"))
    assert hover_row(page, 0.11, 34) == "Guard: Nap at 0.40 s"
    assert hover_row(page, 0.51, 34) == "Guard: Greet at 1.60 s"
    for _ in range(4):
        page.mouse.wheel(0, -100)
    expect(page.locator("#whole")).to_be_enabled()
    assert hover_row(page, 0.11, 34).startswith("Guard: Greet")
    page.click("#whole")
    page.click("#tabs >> text=Blackboard")
    page.click("#board >> text=graph")
    assert hover_row(page, 0.51, 40) == "worry = 1.5 at 1.60 s"


def test_any_body_can_be_picked_and_has_its_tags_by_name(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"), 5)
    page.click("#tabs >> text=Senses")
    page.click("#beliefs >> text=Reynard")
    expect(page.locator("#body")).to_contain_text("Tags: FOX")
    expect(page.locator("#body td")).to_contain_text(["Guard"])
    page.check("#follow")
    page.fill("#scrub", "15")
    page.click("#map")
    expect(page.locator("#agent :checked")).to_have_text("Reynard")


def test_a_reload_keeps_the_moment_the_agent_and_the_panel(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"))
    page.locator("#events").get_by_text("starts Wave").click()
    clock = page.inner_text("#clock")
    page.click("#tabs >> text=Senses")
    page.click("#beliefs >> text=Reynard")
    page.wait_for_url(lambda url: "agent=0x1" in url and "panel=Senses" in url)
    page.reload()
    expect(page.locator("#agent :checked")).to_have_text("Reynard")
    expect(page.locator("#clock")).to_have_text(clock)
    assert clock.split(" · ")[1] != "tick 1"


def test_folds_and_panels_stay_as_they_are_from_frame_to_frame(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"))
    page.locator(".node", has_text="Greet").locator(".fold").click()
    boxes = set()
    for frame in ("0", "12", "20", "25"):
        page.fill("#scrub", frame)
        expect(page.locator("#tree .name")).to_have_text(
            ["Mind", "ReactiveFallback", "Greet", "Nap"]
        )
        boxes.add(str(page.locator(".node", has_text="Nap").bounding_box()))
    assert len(boxes) == 1


def test_the_keys_work_after_a_click_on_a_filter(show, tmp_path):
    page = show(record_alarm(tmp_path / "run"))
    page.click("#detail")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#clock")).to_contain_text("tick 2")
    page.keyboard.press(" ")
    expect(page.locator("#play")).to_have_text("Pause")
    expect(page.locator("#detail")).to_be_checked()


def test_the_list_and_its_search_reach_every_event(show, tmp_path):
    with World() as world, world.record(tmp_path / "run") as recording:
        world.create_agent()
        for number in range(600):
            world.tick(0.1)
            recording.note(f"step {number}.")
    page = show(tmp_path / "run")
    expect(page.locator("#count")).to_have_text("600 of 600")
    page.locator("#events").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(page.locator("#events button").last).to_contain_text("step 599.")
    page.fill("#search", "step 4")
    expect(page.locator("#count")).to_have_text("111 of 600")
    page.locator("#events").evaluate("list => list.scrollTop = list.scrollHeight")
    page.click("#events >> text=step 499.")
    expect(page.locator("#clock")).to_contain_text("tick 500")


def shade(page):
    """Returns the share of the map that is painted."""
    return page.locator("#map").evaluate("""map => {
        const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
        return data.filter((value, i) => i % 4 === 3 && value > 0).length / (data.length / 4);
    }""")


@pytest.mark.parametrize("is_own", [False, True])
def test_the_level_fills_the_map_after_a_shift_of_the_origin(show, tmp_path, is_own):
    with World() as world, world.record(tmp_path / "run") as recording:
        if is_own:
            recording.outline(((x / 20, 0), (x / 20, 10)) for x in range(400))
        else:
            world.level.load([[0] * 20] * 10)
        world.create_agent(position=(5, 5))
        world.tick(0.1)
        world.shift_origin((5000, 3000))
        world.tick(0.1)
    page = show(tmp_path / "run")
    before = shade(page)
    page.fill("#scrub", "1")
    assert before > 0.3
    assert shade(page) == pytest.approx(before, abs=0.01)


def test_a_search_shows_on_the_map(show, tmp_path):
    with World() as world, world.record(tmp_path / "run"):
        guard = world.create_agent(brain=tree(world, "<Search/>"))
        guard.add_sight(notice_time=0, range=5)
        guard.hivemind = world.create_hivemind(grace=0, combat_time=0)
        thief = world.create_body(position=(4, 0), team=1)
        play(world, 3)
        thief.set_pose(position=(30, 20))
        play(world, 20)
    page = show(tmp_path / "run", 22)
    with_search = shade(page)
    page.uncheck("#layers >> text=Search")
    assert with_search > shade(page) + 0.005


def test_a_damaged_change_is_reported(page, tmp_path):
    text = record_alarm(tmp_path / "run").read_text()
    (tmp_path / "run").write_text(text.replace('"changes":"', '"changes":"!', 1))
    page.goto(write_page(tmp_path / "run").as_uri())
    expect(page.locator("#notice")).to_contain_text("is damaged")

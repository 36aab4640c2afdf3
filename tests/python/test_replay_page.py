"""The inspector's page, in headless Chromium."""

import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest
from playwright.sync_api import expect, sync_playwright

from libemerge import DoorState, World
from libemerge.replay import read, write_page

FORMAT_1 = Path(__file__).parent / "recordings" / "format-1.emerge"
MARKUP = "</script><img src=x><b>$title &amp; <!--"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    assert program, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a recording's page, which must have no error and ask for nothing but itself."""
    page = browser.new_page(offline=True)
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(recording):
        page.goto(write_page(recording, tmp_path / "page.html").as_uri())
        page.wait_for_selector("#why")
        return page

    yield open_page
    page.close()
    assert errors == []
    assert len(requests) == 1


def test_one_click_on_an_event_says_why(show):
    page = show(FORMAT_1)
    expect(page.locator("#why")).to_contain_text("Guard › Patrol")  # noqa: RUF001
    expect(page.locator("#why li")).to_contain_text(["Foe in sight?"])
    expect(page.locator("#sight")).to_contain_text("something is in the way")
    page.locator("#events").get_by_text("Zoë sees Thief").click()
    expect(page.locator("#clock")).to_have_text("0.75 s · tick 3")
    expect(page.locator("#why li")).to_contain_text(["sees Thief", "succeeded", "halted"])
    expect(page.locator("#tree .running")).to_contain_text(["Guard", "Fight", "FindCover"])
    expect(page.locator("#board .changed")).to_have_text(["Thief"])
    page.get_by_text("◀ Decision").click()
    expect(page.locator("#clock")).to_have_text("0.25 s · tick 1")


def test_playing_ends_on_a_stale_belief_and_why_each_cover_lost(show):
    page = show(FORMAT_1)
    page.select_option("#speed", "4")
    page.click("#play")
    expect(page.locator("#clock")).to_have_text("1.50 s · tick 6")
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator("#beliefs td")).to_contain_text(["(9.5, 2.5)", "(1.5, 9.5) 10.6 m off"])
    expect(page.locator("#cover td")).to_contain_text(["chosen", "too low", "flanked by Thief"])
    page.locator("#contents").get_by_text("Blackboard").click()
    expect(page.locator("#board")).to_be_in_viewport()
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
    expect(page.locator("#places th")).to_contain_text(["Hidden, line 2", "PathCost, line 3"])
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
    for part in ("#agent", "#why", "#tree", "#board", "#squad", "#events"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    expect(page.locator("#board")).to_contain_text("__proto__")
    expect(page).to_have_title(path.name)
    expect(page.locator("img, b")).to_have_count(0)

using System;
using Emerge;
using static Support;

static class GarbageTests {
    const int Frames = 1000;

    public static object Escaped;

    public static void TheMeterSeesOneSmallObjectAFrame() =>
        True(BytesOf(() => Escaped = new object()) >= Frames * 16);

    public static void ABusyFrameMakesNoGarbage() {
        using (var scene = new BusyScene()) {
            Equal(0L, BytesOf(scene.Frame));
            True(scene.Rays > Frames && scene.LeafTicks > Frames && scene.Texts > Frames,
                 $"being busy with {scene.Rays}, {scene.LeafTicks} and {scene.Texts}");
            Equal(2 * Frames, scene.Decisions);
        }
    }

    /// <summary>What the frames allocate, after as many in which batches grow to fit.</summary>
    static long BytesOf(Action frame) {
        Repeat(frame);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Repeat(frame);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void Repeat(Action frame) {
        for (int i = 0; i < Frames; i++) {
            frame();
        }
    }
}

/// <summary>Twenty agents, and a frame with every kind of call that a game makes often.</summary>
sealed class BusyScene : IDisposable {
    const string Tree = "<Sequence><Think/><Wave/><Timeout msec='200'><MoveTo goal='5;5'/>" +
                        "</Timeout></Sequence>";

    public int Rays;
    public int LeafTicks;
    public int Texts;
    public int Decisions;

    readonly World world = new World();
    readonly Batch<Id> agents = new Batch<Id>();
    readonly Batch<Pose> poses = new Batch<Pose>();
    readonly Batch<Intent> intents = new Batch<Intent>();
    readonly Batch<Event> events = new Batch<Event>();
    readonly Batch<Belief> beliefs = new Batch<Belief>();
    readonly Batch<Sound> sounds = BatchOf(new Sound { Loudness = 5 });
    readonly Batch<double> health = new Batch<double>();
    readonly Batch<byte> snapshot = new Batch<byte>();

    public BusyScene() {
        world.SetRaycastBackend(rays => Rays += rays.Count);
        world.SetNavigationBackend(new Detour());
        world.SetProfiler(new Marks {
            Began = phase => Decisions += World.PhaseName(phase) == "decide" ? 1 : 0,
        });
        world.ActionDeclare("Wave");
        world.NodeDeclare("Think", Think);
        for (int i = 0; i < 20; i++) {
            agents.Add(AgentWith(world, Tree));
            health.Add(i);
            world.SightCreate(agents[i]);
            world.HearingCreate(agents[i]);
        }
        FoeAt(world, 8);
    }

    public void Dispose() => world.Dispose();

    public void Frame() {
        world.GetPoses(agents, poses);
        world.SetPoses(poses);
        world.SetColumn(agents, "health", EntryType.Real, health);
        world.SetString(agents[0], "mood", "grüblerisch");
        world.AgentSendEvent(agents[0], "nudge", 1.5);
        world.EmitSounds(sounds);
        world.Tick(Dt);
        world.GetIntents(intents);
        world.GetBeliefs(agents[0], beliefs);
        world.TryGetBelief(agents[0], agents[1], out _);
        world.GetString(agents[0], "mood");
        world.GetStatePath(agents[0]);
        FinishActions();
        world.Save(snapshot);
    }

    void FinishActions() {
        world.GetEvents(events);
        foreach (var happened in events) {
            if (world.EventText(happened) == "Wave") {
                world.TicketFinish(happened.Ticket, true);
                Texts++;
            }
        }
    }

    Result Think(World thinking, ref Call call) {
        LeafTicks++;
        return thinking.GetReal(call.Agent, "health") >= 0 ? Result.Success : Result.Failure;
    }
}

using System;
using System.Runtime.InteropServices;
using Emerge;
using static Support;

static class WorldTests {
    public static void EveryDeclaredCallIsExported() => Marshal.PrelinkAll(typeof(Native));

    public static void ARefusalThrowsItsStatusAndCause() {
        using (var world = new World()) {
            var body = world.BodyCreate();
            world.BodyDestroy(body);
            var refusal = Throws<EmergeException>(() => world.BodyGet(body));
            Equal(Status.ErrorStaleHandle, refusal.Status);
            Throws<EmergeException>(() => world.Tick(float.NaN), "dt");
            Throws<EmergeException>(() => AgentWith(world, "<Wiat/>"), "Wiat");
            Throws<EmergeException>(() => world.BodyCreate(new BodyDesc()), "size");
        }
    }

    public static void AnArchetypeMakesAgentsSinglyOrInABatch() {
        using (var world = new World()) {
            world.TreeLoadText("<Archetype ID='Fox'><Sight range='7'/></Archetype>");
            var desc = SpawnDesc.Default;
            desc.UserData = 9;
            var pack = new Batch<Id>();
            world.AgentsSpawn("Fox", BatchOf(SpawnDesc.Default, desc), pack);
            Equal("Fox", world.AgentGetArchetype(world.AgentSpawn("Fox")));
            Equal(7f, world.SightGet(pack[0]).Range);
            Equal(9UL, world.BodyGet(pack[1]).UserData);
        }
    }

    public static void AWorldThatIsNotMadeSaysWhy() {
        var desc = WorldDesc.Default;
        desc.Threads = 1000;
        Throws<EmergeException>(() => new World(desc), "threads");
    }

    public static void BadArgumentsNeverReachC() {
        using (var world = new World()) {
            var agent = world.AgentCreate();
            var level = LevelDesc.Default;
            level.Columns = level.Rows = 4;
            Throws<ArgumentException>(() => world.LevelLoad(level, new float[15]), "15 heights");
            Throws<ArgumentNullException>(() => world.SetPoses(null), "poses");
            Throws<ArgumentException>(() => world.SetReal(agent, "a\0b", 1), "NUL");
            Throws<ArgumentException>(
                () => world.SetList(agent, "x", EntryType.Real, BatchOf(1f)), "Single");
            Throws<ArgumentException>(
                () => world.SetColumn(BatchOf(agent), "x", EntryType.Real, BatchOf<double>()),
                "0 values");
            Throws<ArgumentOutOfRangeException>(() => new Batch<Id>()[0] = agent);
        }
    }

    public static void BatchesThatShareACountMustBeEquallyLong() {
        using (var world = new World()) {
            var bodies = BatchOf(world.BodyCreate(), world.BodyCreate());
            world.SetVisibilities(bodies, BatchOf(0.5f, 0.25f));
            foreach (var misfit in new[] { BatchOf(1f), BatchOf(1f, 1f, 1f) }) {
                Throws<ArgumentException>(() => world.SetVisibilities(bodies, misfit), "length");
            }
            Equal(0.5f, world.BodyGet(bodies[0]).Visibility);
            Equal(0.25f, world.BodyGet(bodies[1]).Visibility);
        }
    }

    public static void DefaultIsTheBudgetAndTheCoverPolicyOfAFreshStart() {
        using (var world = new World()) {
            Equal(Budget.Default, world.GetBudget());
            Equal(CoverPolicy.Default, world.AgentGetCoverPolicy(world.AgentCreate()));
        }
    }

    public static void ARestoreKeepsToTheWorldsLimit() {
        var desc = WorldDesc.Default;
        desc.MaxRestoreBytes = 1 << 16;
        var level = LevelDesc.Default;
        level.Columns = level.Rows = 512;
        using (World world = new World(), tight = new World(desc)) {
            world.LevelLoad(level, new float[512 * 512]);
            world.Restore(world.Save());
            Throws<EmergeException>(() => tight.Restore(world.Save()), "max_restore_bytes");
        }
    }

    public static void AnAgentTravelsToAnotherWorld() {
        using (World world = new World(), other = new World()) {
            Id agent = world.AgentCreate();
            Id reserved = other.AgentReserve();
            Equal(agent, world.AgentPutBack(world.AgentTakeOut(agent)));
            Equal(reserved,
                  other.AgentImport(world.AgentSave(agent), new[] { agent }, new[] { reserved }));
        }
    }

    public static void ADisposedWorldThrows() {
        var world = new World();
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(() => world.Tick(Dt));
    }

    public static void BatchesGrowToFitAndShrinkInCount() {
        using (var world = new World()) {
            var descs = new Batch<AgentDesc>();
            for (ulong i = 0; i < 100; i++) {
                descs.Add(AgentDesc.Default);
                descs[(int)i].UserData = i;
            }
            var agents = new Batch<Id>(0);
            var intents = new Batch<Intent>(0);
            world.AgentsCreate(descs, agents);
            world.GetIntents(intents);
            Equal(100, intents.Count);
            Equal(99ul, world.BodyGet(agents[99]).UserData);
            world.BodiesDestroy(agents);
            world.GetIntents(intents);
            Equal(0, intents.Count);
        }
    }

    public static void EntriesComeBackAsTheyWereSet() {
        using (var world = new World()) {
            var agent = world.AgentCreate();
            world.SetBoolean(agent, "b", true);
            world.SetInteger(agent, "i", long.MinValue);
            world.SetString(agent, "s", "Wache 衛兵 🦊");
            world.SetPosition(agent, "p", new Vec3(1, 2, 3));
            world.SetHandle(agent, "h", agent);
            Equal(true, world.GetBoolean(agent, "b"));
            Equal(long.MinValue, world.GetInteger(agent, "i"));
            Equal("Wache 衛兵 🦊", world.GetString(agent, "s"));
            Equal(new Vec3(1, 2, 3), world.GetPosition(agent, "p"));
            Equal(agent, world.GetHandle(agent, "h"));
            Equal(EntryType.Position, world.GetEntryType(agent, "p"));
            Equal(EntryType.Any, world.GetEntryType(agent, "unset"));
            Equal("b", world.GetEntryName(agent, 0));
        }
    }

    public static void ListsAndColumnsKeepTheirItems() {
        using (var world = new World()) {
            var agents = BatchOf(world.AgentCreate(), world.AgentCreate());
            var places = new Batch<Vec3>(0);
            var flags = new Batch<byte>(0);
            world.SetList(agents[0], "l", EntryType.Position, BatchOf(new Vec3(), new Vec3(4, 5)));
            world.GetList(agents[0], "l", EntryType.Position, places);
            Equal(new Vec3(4, 5), places[1]);
            world.SetColumn(agents, "p", EntryType.Position, places);
            Equal(new Vec3(4, 5), world.GetPosition(agents[1], "p"));
            world.SetColumn(agents, "r", EntryType.Real, BatchOf(0.0, 1.0));
            world.GetColumn(agents, "r", EntryType.Boolean, flags);
            Equal("0 1", $"{flags[0]} {flags[1]}");
        }
    }

    public static void SentEventsCarryTheirPayloads() {
        using (var world = new World()) {
            Equal("0", Received(world, agent => world.AgentSendEvent(agent, "go", 0)));
            Equal("2.5", Received(world, agent => world.AgentSendEvent(agent, "go", 2.5)));
            Equal("é", Received(world, agent => world.AgentSendEvent(agent, "go", "é")));
            Equal("true", Received(world, agent => world.AgentSendEvent(agent, "go", true)));
        }
    }

    public static void ALongStatePathIsReadWhole() {
        using (var world = new World()) {
            string a = new string('a', 200);
            string b = new string('b', 200);
            var agent = AgentWith(world, $"<State name='{a}'><State name='{b}'/></State>");
            world.Tick(Dt);
            Equal($"T/{a}/{b}", world.GetStatePath(agent));
        }
    }

    public static void AnActionSurvivesASaveAndEndsWithItsTicket() {
        using (var world = new World()) {
            var wave = world.ActionDeclare("Wave", new NodePort("hand", EntryType.String, "left"));
            var agent = AgentWith(world, "<State name='A'><Wave/><Transition on='failure' " +
                                         "to='B'/></State><State name='B'/>");
            world.Tick(Dt);
            var started = EventOf(world, EventType.ActionStarted);
            Equal(wave, started.Action);
            Equal("Wave", world.EventText(started));
            True(world.GetNodeModel().Contains("Wave"));
            byte[] snapshot = world.Save();
            ulong hash = world.Hash();
            world.TicketFinish(started.Ticket, succeeded: false);
            world.Tick(Dt);
            Equal("T/B", world.GetStatePath(agent));
            Throws<EmergeException>(() => world.Restore(new byte[0]));
            world.Restore(snapshot);
            Equal(hash, world.Hash());
            Equal("left", world.GetString(started.Ticket, "hand"));
        }
    }

    public static void ASoundAlertsAHivemind() {
        using (var world = new World()) {
            var agent = world.AgentCreate();
            var foe = FoeAt(world, 5);
            var squad = world.HivemindCreate();
            world.AgentSetHivemind(agent, squad);
            world.HearingCreate(agent);
            True(!world.TryGetBelief(agent, foe, out _));
            world.EmitSounds(BatchOf(new Sound {
                Maker = foe, Tags = 1, Position = new Vec3(5, 0), Loudness = 20, NamesMaker = true,
            }));
            Play(world, 2);
            True(world.TryGetBelief(agent, foe, out var belief));
            Equal(BeliefSource.Hearing, belief.Source);
            Equal(Alert.High, world.GetHivemindState(squad).Alert);
            belief.Team = 1;
            world.BeliefPlant(agent, belief);
            world.SetTeamAttitude(0, 1, Attitude.Friend);
            Equal(Attitude.Friend, world.GetBelief(agent, foe).Attitude);
        }
    }

    public static void CoverIsGeneratedAlongALowWall() {
        using (var world = new World()) {
            const string map = "type octile\nheight 3\nwidth 6\nmap\n......\n.4444.\n......\n";
            world.LevelLoadText(null, map);
            var spots = new Batch<Id>();
            uint count = world.GenerateCover();
            world.GetSpots(spots);
            Equal(count, (uint)spots.Count);
            True(world.SpotGet(spots[0]).Height > 0.5f);
        }
    }

    public static void TheTermsOfACandidateNameTheirTests() {
        using (var world = new World()) {
            var agent = world.AgentCreate();
            var terms = new Batch<PlaceTerm>();
            var query = world.TreeLoadText("<BehaviorTree ID='Q'><FindPlace radius='0'>" +
                                           "<Height weight='1'/></FindPlace></BehaviorTree>");
            world.AgentWatch(agent, true);
            world.FindPlace(agent, query);
            world.GetPlaceTerms(agent, 0, terms);
            bool isNamed = false;
            for (int i = 0; i < terms.Count; i++) {
                isNamed |= World.PlaceTestName(terms[i].Test) == "Height";
            }
            True(isNamed);
        }
    }

    static string Received(World world, Action<Id> send) {
        var agent = AgentWith(world, "<State name='A'><Transition event='go' payload='{got}' " +
                                     "to='B'/></State><State name='B'/>");
        world.Tick(Dt);
        send(agent);
        world.Tick(Dt);
        return world.GetString(agent, "got");
    }
}

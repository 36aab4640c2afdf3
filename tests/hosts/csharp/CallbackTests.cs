using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using Emerge;
using static Support;

static class CallbackTests {
    public static void AllThatCCallsIsStaticAndMarkedForAheadOfTimeCompilers() {
        int count = 0;
        var fields = typeof(World).GetFields(BindingFlags.Static | BindingFlags.NonPublic);
        foreach (var field in fields) {
            if (field.IsInitOnly && field.GetValue(null) is Delegate callback) {
                True(callback.Method.IsStatic, $"{field.Name} is static");
                var mark = Attribute.GetCustomAttributes(callback.Method)[0];
                Equal("MonoPInvokeCallbackAttribute", mark.GetType().Name);
                count++;
            }
        }
        Equal(14, count);
    }

    public static void AFaultIsPrintedOnceHoweverOftenItRecurs() {
        var before = Console.Error;
        using (var printed = new System.IO.StringWriter())
        using (var world = new World()) {
            Console.SetError(printed);
            world.EntryDeclare("energy", EntryType.Real);
            AgentWith(world, "<ScriptCondition code='energy > 1'/>");
            Play(world, 3);
            Console.SetError(before);
            Equal(1, printed.ToString().Trim().Split('\n').Length);
            True(printed.ToString().Contains("'energy' is not set"), "it names the cause");
        }
    }

    public static void ALeafReadsPortsKeepsMemoryAndIsHalted() {
        using (var world = new World()) {
            ulong ticksAtHalt = 0;
            world.NodeDeclare("Stroll", Stroll,
                              (World _, ref Call call) => ticksAtHalt = call.Memory,
                              new[] { new NodePort("pace", EntryType.Real, "1") });
            var agent = AgentWith(world, "<Stroll pace='2'/>");
            GC.Collect();
            Play(world, 3);
            Equal(new Vec3(2, 0), world.GetIntent(agent).Velocity);
            world.AgentSetBrain(agent, Id.None);
            Equal(3ul, ticksAtHalt);
        }
    }

    public static void ABatchedLeafAnswersForAllItsAgents() {
        using (var world = new World()) {
            int largest = 0, ran = 0;
            TakeBatch halve = (_, rows) => {
                largest = Math.Max(largest, rows.Count);
                for (int i = 0; i < rows.Count; i++) {
                    rows.Real(i, 1) = rows.Integer(i, 0) / 2.0;
                    rows[i].Written = 1 << 1;
                    rows[i].Result = Result.Success;
                }
            };
            world.BatchDeclare("Halve", halve, (_, rows) => ran += rows.Count, ports: new[] {
                new NodePort("whole", EntryType.Integer),
                new NodePort("half", EntryType.Real, direction: PortDirection.Out)
            });
            var agent = AgentWith(world, "<Fallback><Halve whole='3' half='{x}'/>" +
                                         "<Halve whole='5' half='{x}'/></Fallback>");
            world.Tick(Dt);
            Equal(1.5, world.GetReal(agent, "x"));
            Equal(2, largest);
            Equal(1, ran);
        }
    }

    public static void APureLeafIsNotCalledAgainWhileItsPortsStayTheSame() {
        foreach (bool pure in new[] { false, true }) {
            using (var world = new World()) {
                int calls = 0;
                world.NodeDeclare("Ask", (World _, ref Call call) => {
                    calls++;
                    return Result.Failure;
                }, pure: pure);
                var desc = AgentDesc.Default;
                desc.Brain = world.TreeLoadText("<BehaviorTree ID='T'><Ask/></BehaviorTree>");
                world.AgentCreate(desc);
                Play(world, 5);
                Equal(pure ? 1 : 5, calls);
            }
        }
    }

    public static void ALeafsExceptionComesOutOfTheTickAndNoOtherLeaf() {
        using (var world = new World()) {
            int unharmed = 0;
            world.NodeDeclare("Break",
                              (World _, ref Call call) => { throw new FormatException(); });
            world.NodeDeclare("Mend", (World _, ref Call call) => {
                world.CallRandom(call.Id);
                unharmed++;
                return Result.Running;
            });
            AgentWith(world, "<Fallback><Break/><Mend/></Fallback>");
            Throws<FormatException>(() => world.Tick(Dt));
            Equal(1ul, world.GetStats().Ticks);
            Equal(1, unharmed);
        }
    }

    public static void ALeafCanNeitherChangeNorDisposeOfItsWorld() {
        using (var world = new World()) {
            Action misdeed = () => world.BodyCreate();
            world.NodeDeclare("Misbehave", (World _, ref Call call) => {
                misdeed();
                return Result.Running;
            });
            AgentWith(world, "<Misbehave/>");
            Equal(Status.ErrorInTick, Throws<EmergeException>(() => world.Tick(Dt)).Status);
            misdeed = world.Dispose;
            Throws<InvalidOperationException>(() => world.Tick(Dt), "dispose");
        }
    }

    public static void AHaltsExceptionComesOutOfTheCallThatHalted() {
        using (var world = new World()) {
            world.NodeDeclare("Hold", (World _, ref Call call) => Result.Running,
                              (World _, ref Call call) => { throw new FormatException(); });
            var agent = AgentWith(world, "<Hold/>");
            world.Tick(Dt);
            Throws<FormatException>(() => world.BodyDestroy(agent));
            Equal(0u, world.GetStats().Agents);
        }
    }

    public static void TheHostAnswersRaysUntilItGivesThemBack() {
        using (var world = new World()) {
            var rays = BatchOf(RayOfLength(8), RayOfLength(6));
            var hits = new Batch<Hit>();
            world.SetRaycastBackend(asked => asked.Answer(1, asked[1].Length / 2, 0.25f));
            world.CastRays(rays, hits);
            Equal(8f, hits[0].Distance);
            Equal(new Hit { Distance = 3, Transmission = 0.25f }, hits[1]);
            world.SetRaycastBackend(asked => asked.Answer(asked.Count, 0));
            Throws<ArgumentOutOfRangeException>(() => world.CastRays(rays, hits));
            world.SetRaycastBackend(null);
            world.CastRays(rays, hits);
            Equal(6f, hits[1].Distance);
        }
    }

    public static void TheHostAnswersQuestionsAboutWalking() {
        using (var world = new World()) {
            var corners = new Batch<Vec3>();
            var query = NavigationQuery.Default;
            query.To = new Vec3(11, 0);
            world.SetNavigationBackend(new Detour());
            Equal(PathOutcome.Whole, world.FindPath(query, corners).Outcome);
            Equal(query.To, corners[1]);
            Equal(PathOutcome.Partial, world.FindPath(query, corners, maxCorners: 1).Outcome);
            Equal(1, corners.Count);
            Equal(new Vec3(10, 0), world.FindGround(query).Point);
            Equal(new Vec3(-1, 0), world.Walk(query).Normal);
            query.To = new Vec3(9, 0);
            Equal(PathOutcome.Whole, world.Walk(query).Outcome);
            world.SetNavigationBackend(new Detour { Trouble = new FormatException() });
            Throws<FormatException>(() => world.FindPath(query, corners));
            Throws<FormatException>(() => world.FindGround(query));
            Throws<FormatException>(() => world.Walk(query));
        }
    }

    sealed class Ferry : IRouter {
        public Id Link;

        public PathOutcome FindRoute(NavigationQuery query, Batch<Corner> corners) {
            corners.Add(new Corner { Position = new Vec3(1, 0), Link = Link });
            corners.Add(new Corner { Position = query.To });
            return PathOutcome.Whole;
        }

        public PathOutcome FindPath(NavigationQuery query, Batch<Vec3> corners) => PathOutcome.None;

        public bool FindGround(NavigationQuery query, out Vec3 point) {
            point = query.To;
            return true;
        }

        public bool FindObstacle(NavigationQuery query, out Vec3 stop, out Vec3 normal) {
            stop = normal = new Vec3();
            return false;
        }
    }

    public static void TheHostPlansOverLinks() {
        using (var world = new World()) {
            var corners = new Batch<Corner>();
            var query = NavigationQuery.Default;
            var desc = LinkDesc.Default;
            desc.Action = world.ActionDeclare("Row");
            desc.From = new Vec3(1, 0);
            desc.To = query.To = new Vec3(5, 0);
            desc.Cost = 3;
            var link = world.LinkCreate(desc);
            world.SetNavigationBackend(new Ferry { Link = link });
            Equal(8f, world.FindRoute(query, corners).Cost);
            Equal(link, corners[0].Link);
            Equal(query.To, corners[1].Position);
            Equal(PathOutcome.Partial, world.FindRoute(query, corners, maxCorners: 1).Outcome);
        }
    }

    public static void TheHostAppraises() {
        using (var world = new World()) {
            var cone = ConeDesc.Default;
            cone.AppraisedTags = 1;
            var agent = world.AgentCreate();
            var foe = FoeAt(world, 3);
            var appraisals = new Batch<Appraisal>();
            world.ConeCreate(agent, cone);
            world.SetAppraiser((judge, body) => judge == agent && body == foe ? -7 : 0);
            world.Tick(Dt);
            world.GetAppraisals(agent, appraisals);
            Equal(-7f, appraisals[0].Value);
            world.SetAppraiser((judge, body) => { throw new FormatException(); });
            world.AppraisalErase(agent, foe);
            Throws<FormatException>(() => world.Tick(Dt));
        }
    }

    public static void AProfilerHearsEachPhaseUntilItIsRemoved() {
        using (var world = new World()) {
            string heard = "";
            world.SetProfiler(new Marks {
                Began = phase => heard += World.PhaseName(phase),
                Ended = phase => heard += $"{(uint)phase} ",
            });
            GC.Collect();
            world.Tick(Dt);
            world.SetProfiler(null);
            world.Tick(Dt);
            Equal("index1 sense2 look3 appraise4 share5 decide6 settle7 steer8 report9 ", heard);
        }
    }

    public static void AProfilersExceptionComesOutOfAWholeTick() {
        using (var world = new World()) {
            world.SetProfiler(new Marks { Began = _ => world.Dispose() });
            Throws<InvalidOperationException>(() => world.Tick(Dt), "dispose");
            world.SetProfiler(new Marks { Ended = _ => world.SetProfiler(null) });
            Equal(Status.ErrorInTick, Throws<EmergeException>(() => world.Tick(Dt)).Status);
            Equal(2ul, world.GetStats().Ticks);
        }
    }

    private static byte[] Unpack(string path) {
        string text = path == "res://ai/main.xml"
            ? "<root BTCPP_format='4'><include path='../part.xml'/></root>"
            : "<BehaviorTree ID='P'><Stop/></BehaviorTree>";
        return path.EndsWith(".xml") ? Encoding.UTF8.GetBytes(text) : null;
    }

    public static void AFileReaderIsAskedOnceForEachFileUntilItIsRemoved() {
        using (var world = new World()) {
            string asked = "";
            world.SetIncludeFolder("res://");
            world.SetFileReader(path => {
                asked += path + " ";
                return Unpack(path);
            });
            GC.Collect();
            world.TreeLoadFile("res://ai/./main.xml");
            Equal("res://ai/main.xml res://part.xml ", asked);
            Throws<EmergeException>(() => world.TreeLoadFile("res://none"), "the file reader");
            world.SetFileReader(null);
            Throws<EmergeException>(() => world.TreeLoadFile("res://part.xml"), "no such file");
        }
    }

    public static void AFileReadersExceptionComesOutOfTheLoad() {
        using (var world = new World()) {
            world.SetFileReader(path => { throw new FormatException(); });
            Throws<FormatException>(() => world.TreeLoadFile("a"));
        }
    }

    public static void AnExceptionOnTheLibrarysOwnThreadComesOutOfTheTick() {
        var desc = WorldDesc.Default;
        desc.Threads = 2;
        using (var world = new World(desc)) {
            var ticking = Thread.CurrentThread;
            world.NodeDeclare("Where", (World _, ref Call call) => {
                Thread.Sleep(1);
                bool isOurs = Thread.CurrentThread == ticking;
                return isOurs ? Result.Running : throw new FormatException();
            }, threadSafe: true);
            for (int i = 0; i < 200; i++) {
                AgentWith(world, "<Where/>");
            }
            Throws<FormatException>(() => Play(world, 20));
        }
    }

    public static void DisposingLetsGoOfTheCallbacks() {
        WeakReference captured = null;
        // A thread of its own leaves no stale reference on a stack, which Mono scans loosely.
        var thread = new Thread(() => captured = CaptureInDisposedWorld());
        thread.Start();
        thread.Join();
        GC.Collect();
        True(!captured.IsAlive);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference CaptureInDisposedWorld() {
        var captured = new object();
        using (var world = new World()) {
            world.NodeDeclare("Keep", (World _, ref Call call) => (Result)captured.GetHashCode());
        }
        return new WeakReference(captured);
    }

    static Result Stroll(World world, ref Call call) {
        call.Memory++;
        world.CallMove(call.Id, new Vec3((float)world.GetReal(call.Id, "pace"), 0));
        return Result.Running;
    }

    static Ray RayOfLength(float length) => new Ray { Direction = new Vec3(1, 0), Length = length };
}

using System;
using Emerge;

static class Support {
    public const float Dt = 0.05f;

    public static void True(bool holds, string claim = "the claim") {
        if (!holds) {
            throw new Exception($"{claim} does not hold");
        }
    }

    public static void Equal(object expected, object found) =>
        True(Equals(expected, found), $"{expected} == {found}");

    public static T Throws<T>(Action action, string words = "") where T : Exception {
        try {
            action();
        } catch (T exception) {
            True(exception.Message.Contains(words), $"'{words}' in '{exception.Message}'");
            return exception;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    public static Batch<T> BatchOf<T>(params T[] items) where T : struct {
        var batch = new Batch<T>(0);
        foreach (var item in items) {
            batch.Add(item);
        }
        return batch;
    }

    /// <summary>An agent at the origin, whose state tree holds these elements.</summary>
    public static Id AgentWith(World world, string elements) {
        var desc = AgentDesc.Default;
        desc.Brain = world.TreeLoadText($"<StateTree ID='T'>{elements}</StateTree>");
        return world.AgentCreate(desc);
    }

    public static Id FoeAt(World world, float x, float y = 0) {
        var desc = BodyDesc.Default;
        desc.Team = 1;
        desc.Tags = 1;
        desc.Position = new Vec3(x, y);
        return world.BodyCreate(desc);
    }

    public static void Play(World world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.Tick(Dt);
            world.MoveAgents(null, Dt);
        }
    }

    public static Event EventOf(World world, EventType type) {
        var events = new Batch<Event>();
        world.GetEvents(events);
        foreach (var happened in events) {
            if (happened.Type == type) {
                return happened;
            }
        }
        throw new Exception($"there was no {type} event");
    }
}

/// <summary>Ground up to x = 10, where every path goes by (0, 3).</summary>
sealed class Detour : INavigation {
    public Exception Trouble;

    public PathOutcome FindPath(NavigationQuery query, Batch<Vec3> corners) {
        ThrowTrouble();
        corners.Add(new Vec3(0, 3));
        corners.Add(query.To);
        return PathOutcome.Whole;
    }

    public bool FindGround(NavigationQuery query, out Vec3 point) {
        ThrowTrouble();
        point = new Vec3(Math.Min(query.To.X, 10), query.To.Y);
        return query.To.X - 10 <= query.Reach;
    }

    public bool FindObstacle(NavigationQuery query, out Vec3 stop, out Vec3 normal) {
        ThrowTrouble();
        stop = new Vec3(10, query.To.Y);
        normal = new Vec3(-1, 0);
        return query.To.X > 10;
    }

    void ThrowTrouble() {
        if (Trouble != null) {
            throw Trouble;
        }
    }
}

/// <summary>A profiler made of two delegates.</summary>
sealed class Marks : IProfiler {
    public Action<Phase> Began;
    public Action<Phase> Ended;

    public void Begin(Phase phase) => Began?.Invoke(phase);

    public void End(Phase phase) => Ended?.Invoke(phase);
}

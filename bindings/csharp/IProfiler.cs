namespace Emerge {
    /// <summary>The host's profiler. It hears of each phase of a tick on the ticking thread, in
    /// pairs of calls that do not nest.</summary>
    public interface IProfiler {
        /// <summary>The phase starts.</summary>
        void Begin(Phase phase);

        /// <summary>It has ended on all threads.</summary>
        void End(Phase phase);
    }
}

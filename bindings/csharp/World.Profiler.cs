using System;
using System.Runtime.InteropServices;
using AOT;

namespace Emerge {
    public sealed unsafe partial class World {
        private static readonly Native.ProfilerBegin onBegin = OnBegin;
        private static readonly Native.ProfilerEnd onEnd = OnEnd;

        private IProfiler profiler;

        /// <summary>A phase in a word, such as "decide". Unlike <c>ToString</c>, it makes no
        /// garbage.</summary>
        public static string PhaseName(Phase phase) =>
            Strings.Read(Native.emerge_phase_name((uint)phase));

        /// <summary>Sets who hears of each phase of a tick, or nobody for null.</summary>
        public void SetProfiler(IProfiler profiler) {
            var table = new ProfilerTable {
                Size = (ulong)sizeof(ProfilerTable),
                Context = context,
                Begin = Marshal.GetFunctionPointerForDelegate(onBegin),
                End = Marshal.GetFunctionPointerForDelegate(onEnd),
            };
            Check(Native.emerge_set_profiler(Handle, profiler == null ? null : &table));
            this.profiler = profiler;
        }

        [MonoPInvokeCallback(typeof(Native.ProfilerBegin))]
        private static void OnBegin(IntPtr context, uint phase) {
            var world = Kept<World>(context);
            using (new CallbackScope(world)) {
                try {
                    world.profiler.Begin((Phase)phase);
                } catch (Exception exception) {
                    world.Defer(exception, 0);
                }
            }
        }

        [MonoPInvokeCallback(typeof(Native.ProfilerEnd))]
        private static void OnEnd(IntPtr context, uint phase) {
            var world = Kept<World>(context);
            using (new CallbackScope(world)) {
                try {
                    world.profiler.End((Phase)phase);
                } catch (Exception exception) {
                    world.Defer(exception, 0);
                }
            }
        }
    }
}

using System;
using System.Runtime.InteropServices;
using AOT;

namespace Emerge {
    /// <summary>Runs a node for one tick. It may read the world, use its ports through
    /// <c>call.Id</c>, and make the world's <c>Call...</c> requests.</summary>
    public delegate Result TickNode(World world, ref Call call);

    /// <summary>Tells a running node that it is being stopped.</summary>
    public delegate void HaltNode(World world, ref Call call);

    public sealed unsafe partial class World {
        private static readonly Native.TickFn onTick = OnTick;
        private static readonly Native.HaltFn onHalt = OnHalt;
        private static readonly Native.BatchFn onTickBatch = OnTickBatch;
        private static readonly Native.BatchFn onAfterBatch = OnAfterBatch;

        /// <summary>Declares a host action: a leaf that runs until the host finishes its ticket.
        /// Every action also has a <c>target</c> port.</summary>
        public Id ActionDeclare(string name, params NodePort[] ports) {
            Id action;
            using (var strings = new PortStrings())
            using (var nameUtf8 = new Utf8(name)) {
                var native = strings.ToNative(ports);
                fixed (Port* items = native) {
                    Check(Native.emerge_action_declare(Handle, nameUtf8.Bytes, items,
                                                       (uint)sizeof(Port), (uint)native.Length,
                                                       &action));
                }
            }
            return action;
        }

        /// <summary>Declares a leaf, a decorator or a control node that is a callback. One that is
        /// thread-safe may run for several agents at once. One that is pure depends on its ports
        /// alone, and is not called while they stay the same.</summary>
        public void NodeDeclare(string name, TickNode tick, HaltNode halt = null,
                                NodePort[] ports = null, NodeKind kind = NodeKind.Leaf,
                                bool threadSafe = false, bool pure = false) {
            Require(tick, nameof(tick));
            var desc = NodeDesc.Default;
            desc.Kind = kind;
            desc.ThreadSafe = threadSafe;
            desc.Pure = pure;
            desc.Tick = Marshal.GetFunctionPointerForDelegate(onTick);
            Declare(name, desc, new DeclaredNode { Tick = tick, Halt = halt }, ports);
        }

        /// <summary>Declares a leaf that answers for many agents at once. <c>tick</c> is asked
        /// ahead, and may change only its rows. <c>after</c> is told those that ran.</summary>
        public void BatchDeclare(string name, TakeBatch tick, TakeBatch after = null,
                                 HaltNode halt = null, NodePort[] ports = null, bool pure = false) {
            Require(tick, nameof(tick));
            var desc = NodeDesc.Default;
            desc.Pure = pure;
            desc.TickBatch = Marshal.GetFunctionPointerForDelegate(onTickBatch);
            if (after != null) {
                desc.AfterBatch = Marshal.GetFunctionPointerForDelegate(onAfterBatch);
            }
            var node = new DeclaredNode { TickBatch = tick, AfterBatch = after, Halt = halt };
            Declare(name, desc, node, ports);
        }

        private void Declare(string name, NodeDesc desc, DeclaredNode node, NodePort[] ports) {
            node.World = this;
            node.Ports = (NodePort[])ports?.Clone() ?? new NodePort[0];
            desc.Context = Keep(node);
            if (node.Halt != null) {
                desc.Halt = Marshal.GetFunctionPointerForDelegate(onHalt);
            }
            using (var strings = new PortStrings())
            using (var nameUtf8 = new Utf8(name)) {
                var native = strings.ToNative(ports);
                fixed (Port* items = native) {
                    desc.Ports = items;
                    desc.PortSize = (uint)sizeof(Port);
                    desc.PortCount = (uint)native.Length;
                    Check(Native.emerge_node_declare(Handle, nameUtf8.Bytes, &desc));
                }
            }
        }

        [MonoPInvokeCallback(typeof(Native.TickFn))]
        private static uint OnTick(IntPtr context, IntPtr handle, Call* call) {
            var node = Kept<DeclaredNode>(context);
            using (new CallbackScope(node.World)) {
                try {
                    return (uint)node.Tick(node.World, ref *call);
                } catch (Exception exception) {
                    return node.World.Defer(exception, (uint)Result.Failure);
                }
            }
        }

        [MonoPInvokeCallback(typeof(Native.HaltFn))]
        private static void OnHalt(IntPtr context, IntPtr handle, Call* call) {
            var node = Kept<DeclaredNode>(context);
            using (new CallbackScope(node.World)) {
                try {
                    node.Halt(node.World, ref *call);
                } catch (Exception exception) {
                    node.World.Defer(exception, Result.Failure);
                }
            }
        }

        [MonoPInvokeCallback(typeof(Native.BatchFn))]
        private static void OnTickBatch(IntPtr context, IntPtr handle, BatchRow* rows,
                                        uint rowSize, uint count) {
            var node = Kept<DeclaredNode>(context);
            HandOver(node.World, node.TickBatch, new BatchRows(rows, rowSize, count, node.Ports));
        }

        [MonoPInvokeCallback(typeof(Native.BatchFn))]
        private static void OnAfterBatch(IntPtr context, IntPtr handle, BatchRow* rows,
                                         uint rowSize, uint count) {
            var node = Kept<DeclaredNode>(context);
            HandOver(node.World, node.AfterBatch, new BatchRows(rows, rowSize, count, node.Ports));
        }

        private static void HandOver(World world, TakeBatch take, BatchRows rows) {
            using (new CallbackScope(world)) {
                try {
                    take(world, rows);
                } catch (Exception exception) {
                    var failure = world.Defer(exception, Result.Failure);
                    for (int i = 0; i < rows.Count; i++) {
                        rows[i].Result = failure;
                        rows[i].Written = 0;
                    }
                }
            }
        }

        private sealed class DeclaredNode {
            public NodePort[] Ports;
            public TakeBatch TickBatch;
            public TakeBatch AfterBatch;
            public World World;
            public TickNode Tick;
            public HaltNode Halt;
        }
    }
}

using System;

namespace Emerge {
    public sealed unsafe partial class World {
        /// <summary>Writes a snapshot into a new array.</summary>
        public byte[] Save() {
            ulong size;
            Check(Native.emerge_save(Handle, IntPtr.Zero, 0, &size));
            var snapshot = new byte[size];
            Check(SaveInto(snapshot, &size));
            return snapshot;
        }

        /// <summary>Writes a snapshot into a batch that can be used again, as for rollback.
        /// </summary>
        public void Save(Batch<byte> snapshot) {
            Require(snapshot, nameof(snapshot));
            Status status;
            ulong size = 0;
            do {
                status = SaveInto(snapshot.Items, &size);
            } while (MustRefill(snapshot, status, checked((uint)size)));
        }

        /// <summary>Replaces the world's state with a snapshot's. Declare nodes and load trees
        /// first. It raises no events and calls no leaf.</summary>
        public void Restore(byte[] snapshot) {
            Require(snapshot, nameof(snapshot));
            Restore(snapshot, snapshot.Length);
        }

        /// <summary>The same from a batch.</summary>
        public void Restore(Batch<byte> snapshot) {
            Require(snapshot, nameof(snapshot));
            Restore(snapshot.Items, snapshot.Count);
        }

        /// <summary>Writes a snapshot of one agent, which stays, for AgentImport.</summary>
        public byte[] AgentSave(Id agent) {
            byte[] snapshot = RoomFor(agent);
            ulong size = (ulong)snapshot.Length;
            fixed (byte* bytes = snapshot) {
                Check(Native.emerge_agent_save(Handle, agent, (IntPtr)bytes, size, &size));
            }
            return snapshot;
        }

        /// <summary>Saves an agent and takes it out, until AgentPutBack.</summary>
        public byte[] AgentTakeOut(Id agent) {
            byte[] snapshot = RoomFor(agent);
            ulong size = (ulong)snapshot.Length;
            fixed (byte* bytes = snapshot) {
                Check(Native.emerge_agent_take_out(Handle, agent, (IntPtr)bytes, size, &size));
            }
            return snapshot;
        }

        /// <summary>Puts an agent back, with the handle that it had.</summary>
        public Id AgentPutBack(byte[] snapshot) {
            Require(snapshot, nameof(snapshot));
            Id agent;
            fixed (byte* bytes = snapshot) {
                Check(Native.emerge_agent_put_back(Handle, (IntPtr)bytes, (ulong)snapshot.Length,
                                                   &agent));
            }
            return agent;
        }

        /// <summary>Makes an agent from a snapshot of one in any world. Each old handle becomes
        /// the new one in the same place, and any other is stale.</summary>
        public Id AgentImport(byte[] snapshot, Id[] oldHandles, Id[] newHandles,
                              Vec3 offset = default) {
            Require(snapshot, nameof(snapshot));
            Require(oldHandles, nameof(oldHandles));
            Require(newHandles, nameof(newHandles));
            if (oldHandles.Length != newHandles.Length) {
                throw new ArgumentException("The arrays differ in length.", nameof(newHandles));
            }
            Id agent;
            fixed (byte* bytes = snapshot)
            fixed (Id* olds = oldHandles, news = newHandles) {
                Check(Native.emerge_agent_import(Handle, (IntPtr)bytes, (ulong)snapshot.Length,
                                                 olds, news, (uint)oldHandles.Length, &offset,
                                                 &agent));
            }
            return agent;
        }

        private byte[] RoomFor(Id agent) {
            ulong size;
            Check(Native.emerge_agent_save(Handle, agent, IntPtr.Zero, 0, &size));
            return new byte[size];
        }

        private Status SaveInto(byte[] buffer, ulong* size) {
            fixed (byte* bytes = buffer) {
                return Native.emerge_save(Handle, (IntPtr)bytes, (ulong)buffer.Length, size);
            }
        }

        private void Restore(byte[] buffer, int size) {
            fixed (byte* bytes = buffer) {
                Check(Native.emerge_restore(Handle, (IntPtr)bytes, (ulong)size));
            }
        }
    }
}

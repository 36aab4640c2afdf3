using System;
using System.Runtime.InteropServices;
using AOT;

namespace Emerge {
    /// <summary>Gives the bytes of a file, or null if there is none.</summary>
    public delegate byte[] ReadFile(string path);

    public sealed unsafe partial class World {
        private static readonly Native.FileReaderRead onReadFile = OnReadFile;

        private ReadFile readFile;
        private byte[] fileInHand; // C asks for the size and then the bytes, and the host once.

        /// <summary>Has tree files, their includes and maps read by a delegate, or from the disk
        /// for null.</summary>
        public void SetFileReader(ReadFile read) {
            var table = new FileReader {
                Size = (ulong)sizeof(FileReader),
                Context = context,
                Read = Marshal.GetFunctionPointerForDelegate(onReadFile),
            };
            Check(Native.emerge_set_file_reader(Handle, read == null ? null : &table));
            readFile = read;
        }

        private Status ServeFile(byte* path, IntPtr buffer, ulong capacity, ulong* size) {
            if (buffer == IntPtr.Zero) {
                fileInHand = readFile(Strings.Read(path));
            }
            if (fileInHand == null) {
                return Status.ErrorNotFound;
            }
            *size = (ulong)fileInHand.Length;
            if (buffer != IntPtr.Zero && capacity >= *size) {
                Marshal.Copy(fileInHand, 0, buffer, fileInHand.Length);
                fileInHand = null;
            }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(Native.FileReaderRead))]
        private static Status OnReadFile(IntPtr context, byte* path, IntPtr buffer, ulong capacity,
                                         ulong* size) {
            var world = Kept<World>(context);
            using (new CallbackScope(world)) {
                try {
                    return world.ServeFile(path, buffer, capacity, size);
                } catch (Exception exception) {
                    return world.Defer(exception, Status.ErrorFile);
                }
            }
        }
    }
}

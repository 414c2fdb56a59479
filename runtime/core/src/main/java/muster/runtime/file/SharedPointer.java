package muster.runtime.file;

import java.nio.ByteBuffer;
import muster.runtime.comm.Communicator;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;
import muster.runtime.window.Access;
import muster.runtime.window.Window;

/** The position that a file's ranks have in common. It lies in a window of the first rank. */
final class SharedPointer {
  private final Window window;

  /** All ranks must call this, and the first gives the position. */
  SharedPointer(Communicator comm, long position) {
    ByteBuffer word = Buffers.allocate(Long.BYTES).putLong(0, position);
    window = Window.create(comm, word, comm.rank() == 0 ? Long.BYTES : 0, 1);
    window.epochs().lockAll(true);
  }

  /** Returns where it was. */
  long update(BuiltIn op, long operand) {
    long[] word = {operand};
    Access access = window.begin(Access.Kind.GET_ACCUMULATE, op).to(0, 0, 1, TypeMap.LONG);
    window.give(access, word, 1, TypeMap.LONG);
    window.take(access, word, 1, TypeMap.LONG);
    window.startRequest(access).await().checked();
    return word[0];
  }

  void free() {
    window.epochs().unlockAll();
    window.free();
  }
}

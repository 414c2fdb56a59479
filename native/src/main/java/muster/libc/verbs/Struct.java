package muster.libc.verbs;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Zeroed memory for a C struct. It is reached by address, so its owner must keep it in a field. */
final class Struct {
  private final MemorySegment memory;

  Struct(long bytes) {
    memory = Arena.ofAuto().allocate(bytes, Long.BYTES);
  }

  long address() {
    return memory.address();
  }

  Struct clear() {
    memory.fill((byte) 0);
    return this;
  }

  Struct setByte(int offset, int value) {
    memory.set(JAVA_BYTE, offset, (byte) value);
    return this;
  }

  Struct setShort(int offset, int value) {
    memory.set(JAVA_SHORT, offset, (short) value);
    return this;
  }

  Struct setInt(int offset, int value) {
    memory.set(JAVA_INT, offset, value);
    return this;
  }

  Struct setLong(int offset, long value) {
    memory.set(JAVA_LONG, offset, value);
    return this;
  }

  int getByte(int offset) {
    return Byte.toUnsignedInt(memory.get(JAVA_BYTE, offset));
  }

  int getInt(int offset) {
    return memory.get(JAVA_INT, offset);
  }

  long getLong(int offset) {
    return memory.get(JAVA_LONG, offset);
  }
}

package muster.transport.verbs;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import muster.libc.verbs.Device.Registration;
import org.jspecify.annotations.Nullable;

/** One end's hold on registered memory for a transfer: the user's own, or else a staging ring. */
final class Pin {
  private final RegistrationCache registrations;
  private final Stages stages;
  private final boolean forPeerToRead;
  private RegistrationCache.@Nullable Entry entry;
  private @Nullable MemorySegment ring;
  private long start;
  private long span;

  Pin(RegistrationCache registrations, Stages stages, boolean forPeerToRead) {
    this.registrations = registrations;
    this.stages = stages;
    this.forPeerToRead = forPeerToRead;
  }

  boolean holdInPlace(MemorySegment memory, long offset, long bytes) {
    entry = registrations.acquire(memory, offset, bytes, forPeerToRead);
    start = memory.address() + offset;
    span = bytes;
    return entry != null;
  }

  boolean holdRing() {
    ring = stages.take();
    if (ring != null && !holdInPlace(ring, 0, Stages.RING_BYTES)) release();
    return ring != null;
  }

  boolean isHeld() {
    return entry != null;
  }

  boolean isRing() {
    return ring != null;
  }

  /** How much of the payload fits at once. */
  long span() {
    return span;
  }

  /** Where the payload's byte at this position lies. */
  long address(long position) {
    return start + position % span;
  }

  Registration registration() {
    return Objects.requireNonNull(entry).registration;
  }

  void release() {
    if (entry != null) entry.release();
    if (ring != null) stages.giveBack(ring);
    entry = null;
    ring = null;
  }
}

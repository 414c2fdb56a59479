package muster.transport.verbs;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import muster.libc.NativeException;
import muster.libc.verbs.CompletionQueue;
import muster.libc.verbs.Device;
import muster.libc.verbs.QueuePair;
import muster.libc.verbs.SharedReceiveQueue;

/**
 * An open device and what its connections share: one completion queue and one fixed set of packet
 * buffers, however many peers there are. Every outgoing request holds a send buffer until it
 * completes, so the completion queue cannot overflow.
 */
final class Adapter {
  private static final int RECEIVE_BUFFERS = 128;
  private static final int SEND_BUFFERS = 64;

  /** The locked memory that an adapter's buffers take. */
  static final long PINNED_BYTES = (long) (RECEIVE_BUFFERS + SEND_BUFFERS) * Packet.BYTES;

  private static final int SEND_DEPTH = Terms.LARGEST_WINDOW + Terms.DEEPEST_READ + 4;

  final String name;
  final Device device;
  final Device.Limits limits;
  final CompletionQueue completions;
  final RegistrationCache registrations;
  final int receiveBuffers;
  final int sendDepth;

  private final MemorySegment buffers = Arena.ofAuto().allocate(PINNED_BYTES, 4096);
  private final Device.Registration pinned;
  private final SharedReceiveQueue receives;
  private final Stages outgoing = new Stages();
  private final Stages incoming = new Stages();
  private final int[] freeBuffers = new int[SEND_BUFFERS];
  private int freeCount;

  /** Whether a device reports enough for this transport. */
  static boolean suits(Device.Limits limits) {
    return limits.sharedReceives() >= 8
        && limits.sendDepth() >= 8
        && limits.completions() >= RECEIVE_BUFFERS + SEND_BUFFERS;
  }

  Adapter(String name, Device device) {
    this.name = name;
    this.device = device;
    limits = device.limits();
    receiveBuffers = Math.min(RECEIVE_BUFFERS, limits.sharedReceives());
    sendDepth = Math.min(SEND_DEPTH, limits.sendDepth());
    registrations = new RegistrationCache(device, limits.registrationBytes());
    pinned = device.register(buffers.address(), PINNED_BYTES, false);
    try {
      completions = new CompletionQueue(device, RECEIVE_BUFFERS + SEND_BUFFERS);
      receives = new SharedReceiveQueue(device, receiveBuffers);
    } catch (NativeException e) {
      device.deregister(pinned);
      throw e;
    }
    for (int buffer = 0; buffer < receiveBuffers; buffer++) postReceive(buffer);
    for (int i = 0; i < SEND_BUFFERS; i++) free(RECEIVE_BUFFERS + i);
  }

  QueuePair newQueuePair(int port, int partitionIndex) {
    return new QueuePair(device, port, partitionIndex, completions, receives, sendDepth);
  }

  Pin newOutgoingPin() {
    return new Pin(registrations, outgoing, true);
  }

  Pin newIncomingPin() {
    return new Pin(registrations, incoming, false);
  }

  static boolean isReceiveBuffer(int buffer) {
    return buffer < RECEIVE_BUFFERS;
  }

  long address(int buffer) {
    return buffers.address() + (long) buffer * Packet.BYTES;
  }

  int key() {
    return pinned.localKey();
  }

  void postReceive(int buffer) {
    receives.post(buffer, address(buffer), Packet.BYTES, key());
  }

  boolean hasFreeBuffer() {
    return freeCount > 0;
  }

  int takeBuffer() {
    return freeBuffers[--freeCount];
  }

  void free(int buffer) {
    freeBuffers[freeCount++] = buffer;
  }

  /** Its queue pairs must have been closed. */
  void close() {
    receives.close();
    completions.close();
    registrations.close();
    device.deregister(pinned);
    device.close();
  }
}

package muster.libc.verbs;

import java.lang.foreign.MemorySegment;
import muster.libc.Descriptors;
import muster.libc.NativeException;
import muster.libc.RawMemory;
import muster.libc.verbs.Layouts.AsyncEvent;
import muster.libc.verbs.Layouts.Context;
import muster.libc.verbs.Layouts.DeviceAttr;
import muster.libc.verbs.Layouts.Mr;
import muster.libc.verbs.Layouts.PortAttr;

/** An open adapter, with one protection domain. */
public final class Device {
  /** From {@link #nextFailure}: nothing has failed. */
  public static final int NO_FAILURE = -1;

  /** From {@link #nextFailure}: the whole adapter has. */
  public static final int WHOLE_DEVICE = 0;

  /** What the device reports that it can do. */
  public record Limits(
      long registrationBytes,
      int sendDepth,
      int completions,
      int readsServed,
      int readsIssued,
      int sharedReceives) {}

  /** The MTU is one of verbs' codes, from 1 for 256 bytes to 5 for 4096. */
  public record PortState(boolean active, int mtu, long messageBytes, boolean needsGlobalRoute) {}

  /** Pinned memory, with the keys by which this rank and a peer name it. */
  public record Registration(long handle, int localKey, int remoteKey) {}

  final VerbsLibrary library;
  final long context;
  final long domain;

  // Newer libraries fill longer structs than the headers that the offsets come from.
  private final Struct answer = new Struct(2L * DeviceAttr.SIZE);

  Device(VerbsLibrary library, long context) {
    this.library = library;
    this.context = context;
    try {
      domain = library.create("ibv_alloc_pd", context, 0, 0, 0);
    } catch (NativeException e) {
      library.call("ibv_close_device", context, 0, 0);
      throw e;
    }
    new Descriptors().neverBlock(eventDescriptor());
  }

  public Limits limits() {
    library.require("ibv_query_device", context, answer.clear().address(), 0);
    long registrationBytes = answer.getLong(DeviceAttr.MAX_MR_SIZE);
    return new Limits(
        registrationBytes < 0 ? Long.MAX_VALUE : registrationBytes,
        answer.getInt(DeviceAttr.MAX_QP_WR),
        answer.getInt(DeviceAttr.MAX_CQE),
        answer.getInt(DeviceAttr.MAX_QP_RD_ATOM),
        answer.getInt(DeviceAttr.MAX_QP_INIT_RD_ATOM),
        answer.getInt(DeviceAttr.MAX_SRQ) > 0 ? answer.getInt(DeviceAttr.MAX_SRQ_WR) : 0);
  }

  public PortState port(int number) {
    library.require("ibv_query_port", context, number, answer.clear().address());
    return new PortState(
        answer.getInt(PortAttr.STATE) == Layouts.IBV_PORT_ACTIVE,
        answer.getInt(PortAttr.ACTIVE_MTU),
        Integer.toUnsignedLong(answer.getInt(PortAttr.MAX_MSG_SZ)),
        (answer.getByte(PortAttr.FLAGS) & Layouts.IBV_QPF_GRH_REQUIRED) != 0);
  }

  /** Pins memory for a peer to read, or else for this rank's adapter to write. */
  public Registration register(long address, long bytes, boolean forPeerToRead) {
    int access = forPeerToRead ? Layouts.IBV_ACCESS_REMOTE_READ : Layouts.IBV_ACCESS_LOCAL_WRITE;
    long handle = library.create("ibv_reg_mr", domain, address, bytes, access);
    return new Registration(
        handle, RawMemory.getInt(handle + Mr.LKEY), RawMemory.getInt(handle + Mr.RKEY));
  }

  public void deregister(Registration registration) {
    library.require("ibv_dereg_mr", registration.handle(), 0, 0);
  }

  /** Readable when {@link #nextFailure} may have something to tell. */
  public int eventDescriptor() {
    return RawMemory.getInt(context + Context.ASYNC_FD);
  }

  /** The number of a port that has gone down, WHOLE_DEVICE or NO_FAILURE. */
  public int nextFailure() {
    while (library.call("ibv_get_async_event", context, answer.address(), 0) == 0) {
      int type = answer.getInt(AsyncEvent.EVENT_TYPE);
      int port = answer.getInt(AsyncEvent.PORT_NUM);
      library.call("ibv_ack_async_event", answer.address(), 0, 0);
      if (type == Layouts.IBV_EVENT_PORT_ERR) return port;
      // All of an adapter's connections share the two queues.
      if (type == Layouts.IBV_EVENT_DEVICE_FATAL
          || type == Layouts.IBV_EVENT_CQ_ERR
          || type == Layouts.IBV_EVENT_SRQ_ERR) {
        return WHOLE_DEVICE;
      }
    }
    return NO_FAILURE;
  }

  /** The data path's functions are inline in verbs.h, and call the provider through these. */
  MemorySegment operation(int offset) {
    return MemorySegment.ofAddress(RawMemory.get(context + offset));
  }

  public void close() {
    library.call("ibv_dealloc_pd", domain, 0, 0);
    library.call("ibv_close_device", context, 0, 0);
  }
}

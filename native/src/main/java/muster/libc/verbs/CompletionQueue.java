package muster.libc.verbs;

import java.lang.foreign.MemorySegment;
import muster.libc.Descriptors;
import muster.libc.Errno;
import muster.libc.HotCalls;
import muster.libc.RawMemory;
import muster.libc.verbs.Layouts.Channel;
import muster.libc.verbs.Layouts.Context;
import muster.libc.verbs.Layouts.Wc;

/** Where finished work requests are reported, a batch at a time. */
public final class CompletionQueue {
  public static final int SUCCESS = 0;
  public static final int NO_ANSWER = Layouts.IBV_WC_RETRY_EXC_ERR;
  public static final int FLUSHED = Layouts.IBV_WC_WR_FLUSH_ERR;

  private static final int BATCH = 32;

  final long handle;
  private final VerbsLibrary library;
  private final long channel;
  private final MemorySegment poll;
  private final MemorySegment requestNotice;
  private final Struct batch = new Struct((long) BATCH * Wc.SIZE);
  private final Struct event = new Struct(2 * Long.BYTES);

  public CompletionQueue(Device device, int capacity) {
    library = device.library;
    channel = library.create("ibv_create_comp_channel", device.context, 0, 0, 0);
    handle = library.create("ibv_create_cq", device.context, capacity, 0, channel);
    poll = device.operation(Context.POLL_CQ);
    requestNotice = device.operation(Context.REQ_NOTIFY_CQ);
    new Descriptors().neverBlock(descriptor());
  }

  /** Fetches a batch, and returns its size. */
  public int poll() {
    int count = (int) HotCalls.call(poll, handle, BATCH, batch.address(), 0);
    return (int) Errno.check(count, "poll for completions");
  }

  public long id(int position) {
    return batch.getLong(position * Wc.SIZE + Wc.WR_ID);
  }

  public int status(int position) {
    return batch.getInt(position * Wc.SIZE + Wc.STATUS);
  }

  public int receivedBytes(int position) {
    return batch.getInt(position * Wc.SIZE + Wc.BYTE_LEN);
  }

  public String describe(int status) {
    return RawMemory.text(library.create("ibv_wc_status_str", status, 0, 0, 0));
  }

  public int descriptor() {
    return RawMemory.getInt(channel + Channel.FD);
  }

  /** Makes the descriptor readable at the next completion. Poll once more before sleeping. */
  public void arm() {
    Errno.check(
        -Math.abs((int) HotCalls.call(requestNotice, handle, 0, 0, 0)), "arm a completion queue");
  }

  public void clearNotices() {
    while (library.call("ibv_get_cq_event", channel, event.address(), event.address() + Long.BYTES)
        == 0) {
      library.call("ibv_ack_cq_events", handle, 1, 0);
    }
  }

  public void close() {
    library.call("ibv_destroy_cq", handle, 0, 0);
    library.call("ibv_destroy_comp_channel", channel, 0, 0);
  }
}

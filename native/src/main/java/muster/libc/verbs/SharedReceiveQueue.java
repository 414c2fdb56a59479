package muster.libc.verbs;

import muster.libc.verbs.Layouts.Context;
import muster.libc.verbs.Layouts.RecvWr;
import muster.libc.verbs.Layouts.SrqInit;

/** Receive buffers that all of an adapter's connections draw on. */
public final class SharedReceiveQueue {
  final long handle;
  private final VerbsLibrary library;
  private final WorkRequest request;
  private final Struct wishes = new Struct(SrqInit.SIZE);

  public SharedReceiveQueue(Device device, int capacity) {
    library = device.library;
    wishes.setInt(SrqInit.MAX_WR, capacity).setInt(SrqInit.MAX_SGE, 1);
    handle = library.create("ibv_create_srq", device.domain, wishes.address(), 0, 0);
    request = new WorkRequest(RecvWr.SIZE, device.operation(Context.POST_SRQ_RECV));
  }

  public void post(long id, long address, int bytes, int key) {
    request.post(handle, id, address, bytes, key);
  }

  public void close() {
    library.call("ibv_destroy_srq", handle, 0, 0);
  }
}

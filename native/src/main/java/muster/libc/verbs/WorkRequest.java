package muster.libc.verbs;

import java.lang.foreign.MemorySegment;
import muster.libc.Errno;
import muster.libc.HotCalls;
import muster.libc.verbs.Layouts.SendWr;
import muster.libc.verbs.Layouts.Sge;

/** A request for one piece of memory, reused for each post. Sends and receives begin alike. */
final class WorkRequest {
  final Struct fields;
  private final Struct piece = new Struct(Sge.SIZE);
  private final Struct refused = new Struct(Long.BYTES);
  private final MemorySegment post;

  WorkRequest(int bytes, MemorySegment post) {
    fields = new Struct(bytes).setLong(SendWr.SG_LIST, piece.address()).setInt(SendWr.NUM_SGE, 1);
    this.post = post;
  }

  void post(long queue, long id, long address, int bytes, int key) {
    fields.setLong(SendWr.WR_ID, id);
    piece.setLong(Sge.ADDR, address).setInt(Sge.LENGTH, bytes).setInt(Sge.LKEY, key);
    int result = (int) HotCalls.call(post, queue, fields.address(), refused.address(), 0);
    Errno.check(-Math.abs(result), "post a work request");
  }
}

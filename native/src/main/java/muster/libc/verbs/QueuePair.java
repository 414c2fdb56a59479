package muster.libc.verbs;

import static muster.libc.verbs.Layouts.IBV_ACCESS_REMOTE_READ;
import static muster.libc.verbs.Layouts.IBV_QPS_INIT;
import static muster.libc.verbs.Layouts.IBV_QPS_RTR;
import static muster.libc.verbs.Layouts.IBV_QPS_RTS;
import static muster.libc.verbs.Layouts.IBV_QPT_RC;
import static muster.libc.verbs.Layouts.IBV_QP_ACCESS_FLAGS;
import static muster.libc.verbs.Layouts.IBV_QP_AV;
import static muster.libc.verbs.Layouts.IBV_QP_DEST_QPN;
import static muster.libc.verbs.Layouts.IBV_QP_MAX_DEST_RD_ATOMIC;
import static muster.libc.verbs.Layouts.IBV_QP_MAX_QP_RD_ATOMIC;
import static muster.libc.verbs.Layouts.IBV_QP_MIN_RNR_TIMER;
import static muster.libc.verbs.Layouts.IBV_QP_PATH_MTU;
import static muster.libc.verbs.Layouts.IBV_QP_PKEY_INDEX;
import static muster.libc.verbs.Layouts.IBV_QP_PORT;
import static muster.libc.verbs.Layouts.IBV_QP_RETRY_CNT;
import static muster.libc.verbs.Layouts.IBV_QP_RNR_RETRY;
import static muster.libc.verbs.Layouts.IBV_QP_RQ_PSN;
import static muster.libc.verbs.Layouts.IBV_QP_SQ_PSN;
import static muster.libc.verbs.Layouts.IBV_QP_STATE;
import static muster.libc.verbs.Layouts.IBV_QP_TIMEOUT;
import static muster.libc.verbs.Layouts.IBV_SEND_INLINE;
import static muster.libc.verbs.Layouts.IBV_SEND_SIGNALED;
import static muster.libc.verbs.Layouts.IBV_WR_RDMA_READ;
import static muster.libc.verbs.Layouts.IBV_WR_SEND;

import muster.libc.NativeException;
import muster.libc.RawMemory;
import muster.libc.verbs.Layouts.Context;
import muster.libc.verbs.Layouts.Qp;
import muster.libc.verbs.Layouts.QpAttr;
import muster.libc.verbs.Layouts.QpInit;
import muster.libc.verbs.Layouts.SendWr;

/** One end of a reliable connection. Every request is signalled. */
public final class QueuePair {
  /** No device reports how much it can send inline, so ever smaller sizes are asked for. */
  private static final int FIRST_INLINE_WISH = 256;

  private static final int LAST_INLINE_WISH = 16;
  private static final int MOST_RETRIES = 7;
  private static final int RETRY_FOR_EVER = 7;
  private static final int RECEIVER_NOT_READY_DELAY_CODE = 12; // 0.64 ms
  private static final int HOP_LIMIT = 64;

  /**
   * The way to the other end, and the terms that both ends have agreed.
   *
   * @param sourceGidIndex the local GID of a global route, or -1 to address by LID alone
   * @param timeoutCode an answer is awaited for 4.096 microseconds times two to this power
   */
  public record Path(
      int number,
      int lid,
      long gidHigh,
      long gidLow,
      int sourceGidIndex,
      int serviceLevel,
      int mtu,
      int readDepth,
      int timeoutCode) {}

  private final VerbsLibrary library;
  private final int port;
  private final long handle;
  private final int inlineBytes;
  private final WorkRequest request;
  private final Struct attributes = new Struct(QpAttr.SIZE);

  public QueuePair(
      Device device,
      int port,
      int partitionIndex,
      CompletionQueue completions,
      SharedReceiveQueue receives,
      int depth) {
    library = device.library;
    this.port = port;
    request = new WorkRequest(SendWr.SIZE, device.operation(Context.POST_SEND));
    handle = create(device, completions, receives, depth);
    inlineBytes = attributes.getInt(QpInit.MAX_INLINE_DATA);
    attributes
        .clear()
        .setShort(QpAttr.PKEY_INDEX, partitionIndex)
        .setByte(QpAttr.PORT_NUM, port)
        .setInt(QpAttr.QP_ACCESS_FLAGS, IBV_ACCESS_REMOTE_READ);
    moveTo(IBV_QPS_INIT, IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS);
  }

  private long create(
      Device device, CompletionQueue completions, SharedReceiveQueue receives, int depth) {
    for (int inline = FIRST_INLINE_WISH; ; inline = inline > LAST_INLINE_WISH ? inline / 2 : 0) {
      attributes
          .clear()
          .setLong(QpInit.SEND_CQ, completions.handle)
          .setLong(QpInit.RECV_CQ, completions.handle)
          .setLong(QpInit.SRQ, receives.handle)
          .setInt(QpInit.MAX_SEND_WR, depth)
          .setInt(QpInit.MAX_SEND_SGE, 1)
          .setInt(QpInit.MAX_INLINE_DATA, inline)
          .setInt(QpInit.QP_TYPE, IBV_QPT_RC);
      try {
        return library.create("ibv_create_qp", device.domain, attributes.address(), 0, 0);
      } catch (NativeException e) {
        if (inline == 0) throw e;
      }
    }
  }

  public int number() {
    return RawMemory.getInt(handle + Qp.QP_NUM);
  }

  public int inlineBytes() {
    return inlineBytes;
  }

  /** Makes this end ready to receive and to send. Both ends number their packets from 0. */
  public void connect(Path path) {
    attributes
        .clear()
        .setInt(QpAttr.PATH_MTU, path.mtu())
        .setInt(QpAttr.DEST_QP_NUM, path.number())
        .setByte(QpAttr.MAX_DEST_RD_ATOMIC, path.readDepth())
        .setByte(QpAttr.MIN_RNR_TIMER, RECEIVER_NOT_READY_DELAY_CODE)
        .setShort(QpAttr.DLID, path.lid())
        .setByte(QpAttr.SL, path.serviceLevel())
        .setByte(QpAttr.PATH_PORT, port);
    if (path.sourceGidIndex() >= 0) {
      attributes
          .setByte(QpAttr.IS_GLOBAL, 1)
          .setLong(QpAttr.DGID, Long.reverseBytes(path.gidHigh()))
          .setLong(QpAttr.DGID + Long.BYTES, Long.reverseBytes(path.gidLow()))
          .setByte(QpAttr.SGID_INDEX, path.sourceGidIndex())
          .setByte(QpAttr.HOP_LIMIT, HOP_LIMIT);
    }
    moveTo(
        IBV_QPS_RTR,
        IBV_QP_AV
            | IBV_QP_PATH_MTU
            | IBV_QP_DEST_QPN
            | IBV_QP_RQ_PSN
            | IBV_QP_MAX_DEST_RD_ATOMIC
            | IBV_QP_MIN_RNR_TIMER);
    attributes
        .clear()
        .setByte(QpAttr.TIMEOUT, path.timeoutCode())
        .setByte(QpAttr.RETRY_CNT, MOST_RETRIES)
        .setByte(QpAttr.RNR_RETRY, RETRY_FOR_EVER)
        .setByte(QpAttr.MAX_RD_ATOMIC, path.readDepth());
    moveTo(
        IBV_QPS_RTS,
        IBV_QP_SQ_PSN
            | IBV_QP_TIMEOUT
            | IBV_QP_RETRY_CNT
            | IBV_QP_RNR_RETRY
            | IBV_QP_MAX_QP_RD_ATOMIC);
  }

  private void moveTo(int state, int mask) {
    attributes.setInt(QpAttr.QP_STATE, state);
    library.require("ibv_modify_qp", handle, attributes.address(), IBV_QP_STATE | mask);
  }

  public void send(long id, long address, int bytes, int key, boolean inline) {
    request
        .fields
        .setInt(SendWr.OPCODE, IBV_WR_SEND)
        .setInt(
            SendWr.SEND_FLAGS, inline ? IBV_SEND_SIGNALED | IBV_SEND_INLINE : IBV_SEND_SIGNALED);
    request.post(handle, id, address, bytes, key);
  }

  public void read(long id, long address, int bytes, int key, long remoteAddress, int remoteKey) {
    request
        .fields
        .setInt(SendWr.OPCODE, IBV_WR_RDMA_READ)
        .setInt(SendWr.SEND_FLAGS, IBV_SEND_SIGNALED)
        .setLong(SendWr.REMOTE_ADDR, remoteAddress)
        .setInt(SendWr.RKEY, remoteKey);
    request.post(handle, id, address, bytes, key);
  }

  public void close() {
    library.call("ibv_destroy_qp", handle, 0, 0);
  }
}

package muster.libc.verbs;

/** The sizes, offsets and constants of verbs.h, on 64-bit Linux. */
final class Layouts {
  static final int IBV_ACCESS_LOCAL_WRITE = 1;
  static final int IBV_ACCESS_REMOTE_READ = 4;
  static final int IBV_QPT_RC = 2;
  static final int IBV_QPS_INIT = 1;
  static final int IBV_QPS_RTR = 2;
  static final int IBV_QPS_RTS = 3;
  static final int IBV_WR_SEND = 2;
  static final int IBV_WR_RDMA_READ = 4;
  static final int IBV_SEND_SIGNALED = 2;
  static final int IBV_SEND_INLINE = 8;
  static final int IBV_PORT_ACTIVE = 4;
  static final int IBV_QPF_GRH_REQUIRED = 1;
  static final int IBV_EVENT_CQ_ERR = 0;
  static final int IBV_EVENT_DEVICE_FATAL = 8;
  static final int IBV_EVENT_PORT_ERR = 10;
  static final int IBV_EVENT_SRQ_ERR = 14;
  static final int IBV_WC_WR_FLUSH_ERR = 5;
  static final int IBV_WC_RETRY_EXC_ERR = 12;
  static final int IBV_QP_STATE = 1 << 0;
  static final int IBV_QP_ACCESS_FLAGS = 1 << 3;
  static final int IBV_QP_PKEY_INDEX = 1 << 4;
  static final int IBV_QP_PORT = 1 << 5;
  static final int IBV_QP_AV = 1 << 7;
  static final int IBV_QP_PATH_MTU = 1 << 8;
  static final int IBV_QP_TIMEOUT = 1 << 9;
  static final int IBV_QP_RETRY_CNT = 1 << 10;
  static final int IBV_QP_RNR_RETRY = 1 << 11;
  static final int IBV_QP_RQ_PSN = 1 << 12;
  static final int IBV_QP_MAX_QP_RD_ATOMIC = 1 << 13;
  static final int IBV_QP_MIN_RNR_TIMER = 1 << 15;
  static final int IBV_QP_SQ_PSN = 1 << 16;
  static final int IBV_QP_MAX_DEST_RD_ATOMIC = 1 << 17;
  static final int IBV_QP_DEST_QPN = 1 << 20;

  private Layouts() {}

  @InHeader("ibv_context")
  static final class Context {
    static final int ASYNC_FD = 268;

    @InHeader("ops.poll_cq")
    static final int POLL_CQ = 96;

    @InHeader("ops.req_notify_cq")
    static final int REQ_NOTIFY_CQ = 104;

    @InHeader("ops.post_srq_recv")
    static final int POST_SRQ_RECV = 168;

    @InHeader("ops.post_send")
    static final int POST_SEND = 208;

    private Context() {}
  }

  @InHeader("ibv_device_attr")
  static final class DeviceAttr {
    static final int SIZE = 232;
    static final int MAX_MR_SIZE = 80;
    static final int MAX_QP_WR = 112;
    static final int MAX_CQE = 132;
    static final int MAX_QP_RD_ATOM = 144;
    static final int MAX_QP_INIT_RD_ATOM = 156;
    static final int MAX_SRQ = 212;
    static final int MAX_SRQ_WR = 216;

    private DeviceAttr() {}
  }

  @InHeader("ibv_port_attr")
  static final class PortAttr {
    static final int SIZE = 52;
    static final int STATE = 0;
    static final int ACTIVE_MTU = 8;
    static final int MAX_MSG_SZ = 20;
    static final int FLAGS = 47;

    private PortAttr() {}
  }

  @InHeader("ibv_mr")
  static final class Mr {
    static final int LKEY = 36;
    static final int RKEY = 40;

    private Mr() {}
  }

  @InHeader("ibv_qp")
  static final class Qp {
    static final int QP_NUM = 52;

    private Qp() {}
  }

  @InHeader("ibv_comp_channel")
  static final class Channel {
    static final int FD = 8;

    private Channel() {}
  }

  @InHeader("ibv_srq_init_attr")
  static final class SrqInit {
    static final int SIZE = 24;

    @InHeader("attr.max_wr")
    static final int MAX_WR = 8;

    @InHeader("attr.max_sge")
    static final int MAX_SGE = 12;

    private SrqInit() {}
  }

  @InHeader("ibv_qp_init_attr")
  static final class QpInit {
    static final int SIZE = 64;
    static final int SEND_CQ = 8;
    static final int RECV_CQ = 16;
    static final int SRQ = 24;
    static final int QP_TYPE = 52;

    @InHeader("cap.max_send_wr")
    static final int MAX_SEND_WR = 32;

    @InHeader("cap.max_send_sge")
    static final int MAX_SEND_SGE = 40;

    @InHeader("cap.max_inline_data")
    static final int MAX_INLINE_DATA = 48;

    private QpInit() {}
  }

  @InHeader("ibv_qp_attr")
  static final class QpAttr {
    static final int SIZE = 144;
    static final int QP_STATE = 0;
    static final int PATH_MTU = 8;
    static final int RQ_PSN = 20;
    static final int SQ_PSN = 24;
    static final int DEST_QP_NUM = 28;
    static final int QP_ACCESS_FLAGS = 32;
    static final int PKEY_INDEX = 120;
    static final int MAX_RD_ATOMIC = 126;
    static final int MAX_DEST_RD_ATOMIC = 127;
    static final int MIN_RNR_TIMER = 128;
    static final int PORT_NUM = 129;
    static final int TIMEOUT = 130;
    static final int RETRY_CNT = 131;
    static final int RNR_RETRY = 132;

    @InHeader("ah_attr.grh.dgid")
    static final int DGID = 56;

    @InHeader("ah_attr.grh.sgid_index")
    static final int SGID_INDEX = 76;

    @InHeader("ah_attr.grh.hop_limit")
    static final int HOP_LIMIT = 77;

    @InHeader("ah_attr.dlid")
    static final int DLID = 80;

    @InHeader("ah_attr.sl")
    static final int SL = 82;

    @InHeader("ah_attr.is_global")
    static final int IS_GLOBAL = 85;

    @InHeader("ah_attr.port_num")
    static final int PATH_PORT = 86;

    private QpAttr() {}
  }

  @InHeader("ibv_sge")
  static final class Sge {
    static final int SIZE = 16;
    static final int ADDR = 0;
    static final int LENGTH = 8;
    static final int LKEY = 12;

    private Sge() {}
  }

  @InHeader("ibv_send_wr")
  static final class SendWr {
    static final int SIZE = 128;
    static final int WR_ID = 0;
    static final int SG_LIST = 16;
    static final int NUM_SGE = 24;
    static final int OPCODE = 28;
    static final int SEND_FLAGS = 32;

    @InHeader("wr.rdma.remote_addr")
    static final int REMOTE_ADDR = 40;

    @InHeader("wr.rdma.rkey")
    static final int RKEY = 48;

    private SendWr() {}
  }

  @InHeader("ibv_recv_wr")
  static final class RecvWr {
    static final int SIZE = 32;
    static final int WR_ID = 0;
    static final int SG_LIST = 16;
    static final int NUM_SGE = 24;

    private RecvWr() {}
  }

  @InHeader("ibv_wc")
  static final class Wc {
    static final int SIZE = 48;
    static final int WR_ID = 0;
    static final int STATUS = 8;
    static final int BYTE_LEN = 20;

    private Wc() {}
  }

  @InHeader("ibv_async_event")
  static final class AsyncEvent {
    static final int SIZE = 16;
    static final int EVENT_TYPE = 8;

    @InHeader("element.port_num")
    static final int PORT_NUM = 0;

    private AsyncEvent() {}
  }
}

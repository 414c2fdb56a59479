package muster.transport;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.transport.path.Nic;

/** How to reach a rank. The fields of a transport that it has not opened are 0. */
public record Card(int pid, int memoryFd, int doorbellFd, int port, List<Nic> nics) {
  // Linux allows an interface's name 15 bytes.
  private static final int MOST_BYTES_A_NIC = 64;

  byte[] encode() {
    ByteBuffer out = ByteBuffer.allocate(4 * Integer.BYTES + nics.size() * MOST_BYTES_A_NIC);
    out.putInt(pid).putInt(memoryFd).putInt(doorbellFd).putInt(port);
    for (Nic nic : nics) {
      byte[] name = nic.name().getBytes(StandardCharsets.UTF_8);
      out.put((byte) name.length).put(name);
      out.putInt(nic.address().address()).put((byte) nic.address().prefixLength());
      out.putInt(nic.megabits());
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  static Card decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int pid = in.getInt();
    int memoryFd = in.getInt();
    int doorbellFd = in.getInt();
    int port = in.getInt();
    List<Nic> nics = new ArrayList<>();
    while (in.hasRemaining()) {
      byte[] name = new byte[in.get()];
      in.get(name);
      Cidr address = new Cidr(in.getInt(), in.get());
      nics.add(new Nic(new String(name, StandardCharsets.UTF_8), address, in.getInt(), null));
    }
    return new Card(pid, memoryFd, doorbellFd, port, nics);
  }
}

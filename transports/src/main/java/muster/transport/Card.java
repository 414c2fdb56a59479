package muster.transport;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import muster.transport.path.Gid;
import muster.transport.path.Nic;
import muster.transport.path.VerbsPort;

/** How to reach a rank. The fields of a transport that it has not opened are 0 or empty. */
public record Card(
    int pid, int memoryFd, int doorbellFd, int port, List<Nic> nics, List<VerbsPort> verbsPorts) {
  public byte[] encode() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      for (int field : new int[] {pid, memoryFd, doorbellFd, port}) out.writeInt(field);
      out.writeShort(nics.size());
      for (Nic nic : nics) {
        out.writeUTF(nic.name());
        write(out, nic.address());
        out.writeInt(nic.megabits());
      }
      out.writeShort(verbsPorts.size());
      for (VerbsPort each : verbsPorts) write(out, each);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static Card decode(byte[] bytes) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      Card card =
          new Card(
              in.readInt(),
              in.readInt(),
              in.readInt(),
              in.readInt(),
              new ArrayList<>(),
              new ArrayList<>());
      for (int left = in.readShort(); left > 0; left--) {
        card.nics.add(new Nic(in.readUTF(), readCidr(in), in.readInt(), null));
      }
      for (int left = in.readShort(); left > 0; left--) card.verbsPorts.add(readPort(in));
      return card;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(DataOutputStream out, VerbsPort port) throws IOException {
    out.writeUTF(port.device());
    out.writeShort(port.number());
    out.writeBoolean(port.roce());
    out.writeUTF(port.problem());
    out.writeInt(port.megabits());
    out.writeInt(port.lid());
    out.writeShort(port.gids().size());
    for (Gid gid : port.gids()) {
      out.writeShort(gid.index());
      out.writeLong(gid.high());
      out.writeLong(gid.low());
      out.writeBoolean(gid.routable());
      Cidr ipv4 = gid.ipv4();
      out.writeBoolean(ipv4 != null);
      if (ipv4 != null) write(out, ipv4);
    }
  }

  private static VerbsPort readPort(DataInputStream in) throws IOException {
    VerbsPort port =
        new VerbsPort(
            in.readUTF(),
            in.readShort(),
            in.readBoolean(),
            in.readUTF(),
            in.readInt(),
            in.readInt(),
            new ArrayList<>(),
            null);
    for (int left = in.readShort(); left > 0; left--) {
      port.gids()
          .add(
              new Gid(
                  in.readShort(),
                  in.readLong(),
                  in.readLong(),
                  in.readBoolean(),
                  in.readBoolean() ? readCidr(in) : null));
    }
    return port;
  }

  private static void write(DataOutputStream out, Cidr address) throws IOException {
    out.writeInt(address.address());
    out.writeByte(address.prefixLength());
  }

  private static Cidr readCidr(DataInputStream in) throws IOException {
    return new Cidr(in.readInt(), in.readByte());
  }
}

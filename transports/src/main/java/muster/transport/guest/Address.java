package muster.transport.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import muster.transport.Card;
import muster.transport.path.Nic;

/**
 * Where a socket of another job listens, and what a caller must prove there.
 *
 * @param host as that job names it
 * @param machine equal for processes that have the same loopback, whatever their jobs call it
 */
public record Address(String host, long machine, int port, List<Nic> nics, String key) {
  public void write(DataOutputStream out) throws IOException {
    out.writeUTF(host);
    out.writeLong(machine);
    out.writeUTF(key);
    byte[] card = new Card(0, 0, 0, port, nics, List.of()).encode();
    out.writeShort(card.length);
    out.write(card);
  }

  public static Address read(DataInputStream in) throws IOException {
    String host = in.readUTF();
    long machine = in.readLong();
    String key = in.readUTF();
    Card card = Card.decode(in.readNBytes(in.readUnsignedShort()));
    return new Address(host, machine, card.port(), card.nics(), key);
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}

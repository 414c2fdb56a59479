package muster.transport.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** How a process is known outside its world. */
public record Contact(long world, int rank, Address address) {
  /** Worlds are random numbers, too far apart for their ranks to meet. */
  public long id() {
    return world + rank;
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeLong(world);
    out.writeInt(rank);

    address.write(out);
  }

  public static Contact read(DataInputStream in) throws IOException {
    return new Contact(in.readLong(), in.readInt(), Address.read(in));
  }
}

package muster.transport.path;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.transport.Cidr;
import muster.transport.TransportException;

/** Reads this host's interfaces. */
public final class LiveInterfaces {
  private LiveInterfaces() {}

  /** The IPv4 addresses of the interfaces that are up, without loopback. */
  public static List<Nic> list() {
    List<Nic> nics = new ArrayList<>();
    try {
      for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (each.isLoopback() || !each.isUp()) continue;
        for (InterfaceAddress bound : each.getInterfaceAddresses()) {
          if (bound.getAddress() instanceof Inet4Address ipv4) {
            int address = ByteBuffer.wrap(ipv4.getAddress()).getInt();
            Cidr cidr = new Cidr(address, bound.getNetworkPrefixLength());
            nics.add(new Nic(each.getName(), cidr, megabits(each.getName()), null));
          }
        }
      }
    } catch (SocketException e) {
      throw new TransportException(
          "no-interfaces",
          "cannot list the network interfaces: " + e.getMessage(),
          "bring an interface up, if only lo");
    }
    return nics;
  }

  private static int megabits(String name) {
    try {
      String speed = Files.readString(Path.of("/sys/class/net", name, "speed"));
      return Math.max(0, Integer.parseInt(speed.strip()));
    } catch (IOException | NumberFormatException e) {
      return 0; // Wireless and most virtual interfaces report no rate.
    }
  }
}

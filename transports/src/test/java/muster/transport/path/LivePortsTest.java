package muster.transport.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.transport.Card;
import muster.transport.Cidr;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LivePortsTest {
  @TempDir Path root;

  /** Each line is a file's path, a colon and its text, as grep prints sysfs. */
  private LivePorts sysfs(String listing) throws IOException {
    for (String line : listing.lines().toList()) {
      Path file = root.resolve(line.substring(0, line.indexOf(':')));
      Files.createDirectories(file.getParent());
      Files.writeString(file, line.substring(line.indexOf(':') + 1) + "\n");
    }
    return new LivePorts(root.toFile());
  }

  @Test
  void aRecordedRoceDeviceHasItsAddressAsAGid() throws Exception {
    String recorded =
        Files.readString(Path.of(getClass().getResource("sys-class-infiniband.txt").toURI()));
    Cidr address = Cidr.parse("10.77.20.1/24").orElseThrow();
    List<Nic> nics = List.of(new Nic("d0", address, 0, null));
    List<VerbsPort> ports = sysfs(recorded).list(nics);
    assertThat(ports.getFirst())
        .extracting(VerbsPort::name, VerbsPort::roce, VerbsPort::problem, VerbsPort::megabits)
        .containsExactly("rxe0:1", true, "", 2500);
    assertThat(ports.getFirst().gids()).contains(new Gid(1, 0, 0xffff0a4d1401L, true, address));
    Card card = new Card(1, 2, 3, 4, nics, ports);
    assertThat(Card.decode(card.encode())).isEqualTo(card);
  }

  @Test
  void infiniBandPortsTellTheirLidPartitionsAndTroubles() throws IOException {
    LivePorts sysfs =
        sysfs(
            """
            mlx4_0/ports/1/state:4: ACTIVE
            mlx4_0/ports/1/link_layer:InfiniBand
            mlx4_0/ports/1/lid:0x1a
            mlx4_0/ports/1/rate:40 Gb/sec (4X QDR)
            mlx4_0/ports/1/gids/0:fe80:0000:0000:0000:0002:c903:0000:0001
            mlx4_0/ports/1/gids/1:fe80:0000:0000:0000:0000:0000:0000:0000
            mlx4_0/ports/1/pkeys/0:0xffff
            mlx4_0/ports/1/pkeys/1:0x0001
            mlx4_0/ports/1/pkeys/2:0x8001
            mlx4_0/ports/1/pkeys/3:0x0003
            mlx4_0/ports/2/state:2: INIT
            mthca0/ports/1/state:1: DOWN
            mthca0/ports/1/phys_state:2: Polling
            """);
    List<VerbsPort> ports = sysfs.list(List.of());
    VerbsPort active = ports.getFirst();
    assertThat(active.lid()).isEqualTo(26);
    assertThat(active.gids()).singleElement().extracting(Gid::high).isEqualTo(Gid.DEFAULT_PREFIX);
    assertThat(List.of(0, 1, 0x8001, 2, 3))
        .map(key -> sysfs.partitionIndex(active, key))
        .containsExactly(0, 2, 2, -1, 3);
    assertThat(ports.get(1).problem()).contains("no subnet manager");
    assertThat(ports.get(2).problem()).contains("cable");
  }
}

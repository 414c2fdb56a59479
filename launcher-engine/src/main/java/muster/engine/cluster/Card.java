package muster.engine.cluster;

import static muster.engine.cluster.LinkKind.ETHERNET;
import static muster.engine.cluster.LinkKind.INFINIBAND;
import static muster.engine.cluster.LinkKind.MYRINET;

import java.util.List;

/** A kind of adapter that a user can pick instead of typing. An Ethernet one is a RoCE card. */
public record Card(
    String family, String model, String driver, LinkKind kind, int ports, Rate rate) {
  public static final List<Card> COMMON =
      List.of(
          card("Mellanox InfiniHost III Ex", "MHEA28-XTC", "mthca", INFINIBAND, 2, "SDR"),
          card("Mellanox InfiniHost III Lx", "MHGS18-XTC", "mthca", INFINIBAND, 1, "DDR"),
          card("QLogic TrueScale", "QLE7340", "qib", INFINIBAND, 1, "QDR"),
          card("Mellanox ConnectX-2", "MHQH29B-XTR", "mlx4", INFINIBAND, 2, "QDR"),
          card("Mellanox ConnectX-3", "MCX354A-FCBT", "mlx4", INFINIBAND, 2, "FDR"),
          card("Mellanox ConnectX-5", "MCX555A-ECAT", "mlx5", INFINIBAND, 1, "EDR"),
          card("NVIDIA ConnectX-6", "MCX653105A-HDAT", "mlx5", INFINIBAND, 1, "HDR"),
          card("NVIDIA ConnectX-7", "MCX75310AAS-NEAT", "mlx5", INFINIBAND, 1, "NDR"),
          card("Mellanox ConnectX-4 Lx", "MCX4111A-ACAT", "mlx5", ETHERNET, 1, "25G"),
          card("Mellanox ConnectX-5 EN", "MCX515A-CCAT", "mlx5", ETHERNET, 1, "100G"),
          card("Intel E810", "E810-CQDA1", "irdma", ETHERNET, 1, "100G"),
          card("Myricom Myrinet-2000", "M3F-PCIXD-2", "mx", MYRINET, 1, "2G"),
          card("Myricom Myrinet-2000", "M3F2-PCIXE-2", "mx", MYRINET, 2, "2G"),
          card("Myricom Myri-10G", "10G-PCIE-8B-C", "mx", MYRINET, 1, "10G"));

  /** The card as its driver would name it in a host that has {@code index} such cards already. */
  public Adapter adapter(int index) {
    return new Adapter(Adapter.deviceName(driver, index), kind, driver, model, ports, rate, null);
  }

  /** {@code QLogic TrueScale QLE7340}. */
  public String label() {
    return family + " " + model;
  }

  private static Card card(
      String family, String model, String driver, LinkKind kind, int ports, String rate) {
    return new Card(family, model, driver, kind, ports, Rate.of(rate));
  }
}

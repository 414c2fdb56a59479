package muster.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.project.ProjectFile;
import muster.engine.text.ShellWords;

/** Clusters and jobs for tests that only plan. Nothing connects to their addresses. */
public final class Drawings {
  public static final Path EXAMPLES = Path.of("../examples/projects");

  private final List<Switch> switches = new ArrayList<>();
  private final List<Host> hosts = new ArrayList<>();
  private final List<Cable> cables = new ArrayList<>();

  public static Cluster sixHosts() {
    return ProjectFile.read(EXAMPLES.resolve("six-hosts.muster.json")).cluster();
  }

  public static Job job(String line) {
    return MpirunLine.parse(ShellWords.split(line), Job.builder().build());
  }

  public Drawings switches(String... names) {
    for (String name : names) switches.add(new Switch(name, LinkKind.ETHERNET));
    return this;
  }

  /** Two slots; each interface is "name address" or "name address switch". */
  public Drawings host(String name, String... interfaces) {
    List<HostInterface> nics = new ArrayList<>();
    for (String nic : interfaces) {
      List<String> words = ShellWords.split(nic);
      nics.add(HostInterface.of(words.get(0), words.get(1)));
      if (words.size() > 2) cable(name + "/" + words.get(0), words.get(2));
    }
    hosts.add(new Host(name, 2, nics, List.of(), Login.DEFAULT));
    return this;
  }

  public Drawings cable(String from, String to) {
    cables.add(Cable.between(from, to));
    return this;
  }

  public Cluster cluster() {
    return new Cluster(switches, hosts, cables);
  }
}

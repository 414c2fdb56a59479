package muster.engine.project;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Login;
import muster.engine.cluster.Rate;
import muster.engine.cluster.Switch;
import muster.engine.job.Api;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.text.Json;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Prints a project with its fields in a fixed order, leaving out what is empty or the default. */
final class ProjectWriter {
  private static final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    Fields put(String name, @Nullable Object value) {
      boolean empty = List.of().equals(value) || Map.of().equals(value);
      if (value != null && !empty) {
        values.put(
            name,
            switch (value) {
              case Enum<?> word -> Words.of(word);
              case Rate rate -> rate.name();
              default -> value;
            });
      }
      return this;
    }

    Fields put(String name, Object value, Object byDefault) {
      return put(name, value.equals(byDefault) ? null : value);
    }

    <T> Fields putEach(String name, List<T> items, Function<T, Fields> writer) {
      return put(name, items.stream().map(item -> writer.apply(item).values).toList());
    }
  }

  private ProjectWriter() {}

  static String print(Project project, Path folder, @Nullable String schema) {
    Cluster cluster = project.cluster();
    return Json.print(
        new Fields()
            .put("$schema", schema)
            .put("version", ProjectFile.VERSION)
            .putEach("switches", cluster.switches(), ProjectWriter::aSwitch)
            .putEach("hosts", cluster.hosts(), host -> host(host, folder))
            .put("cables", cluster.cables().stream().map(ProjectWriter::cable).toList())
            .putEach("jobs", project.jobs(), ProjectWriter::job)
            .put("layout", layout(project.arrangement()).values)
            .values);
  }

  /** Sorted by name, so that the order of edits leaves no mark on the file. */
  private static Fields layout(Arrangement arrangement) {
    Map<String, Object> positions = new TreeMap<>();
    arrangement
        .positions()
        .forEach((name, at) ->
            positions.put(name, new Fields().put("x", at.x()).put("y", at.y()).values));
    return new Fields()
        .put("positions", positions)
        .put("collapsed", arrangement.collapsed().stream().sorted().toList())
        .put("expanded", arrangement.expanded().stream().sorted().toList());
  }

  private static Fields aSwitch(Switch each) {
    return new Fields().put("name", each.name()).put("kind", each.kind()).put("rate", each.rate());
  }

  private static List<String> cable(Cable cable) {
    return List.of(cable.from().toString(), cable.to().toString());
  }

  private static Fields host(Host host, Path folder) {
    Login login = host.login();
    Fields ssh =
        new Fields()
            .put("address", login.address())
            .put("user", login.user())
            .put("port", login.port())
            .put("key", relative(login.key(), folder))
            .put("jump", login.jump());
    return new Fields()
        .put("name", host.name())
        .put("slots", host.slots())
        .put("ssh", ssh.values)
        .put("java", login.java())
        .putEach("interfaces", host.interfaces(), ProjectWriter::hostInterface)
        .putEach("adapters", host.adapters(), ProjectWriter::adapter);
  }

  /** A key beside the project stays relative, so the folder can be moved. */
  private static @Nullable String relative(@Nullable String key, Path folder) {
    String prefix = folder + folder.getFileSystem().getSeparator();
    return key != null && key.startsWith(prefix) ? key.substring(prefix.length()) : key;
  }

  private static Fields hostInterface(HostInterface nic) {
    return new Fields()
        .put("name", nic.name())
        .put("addresses", nic.addresses())
        .put("mtu", nic.mtu())
        .put("rate", nic.rate())
        .put("members", nic.members())
        .put("mode", nic.mode())
        .put("bridge", nic.bridge(), false)
        .put("parent", nic.parent())
        .put("vlan", nic.vlan())
        .put("port", nic.port());
  }

  private static Fields adapter(Adapter adapter) {
    return new Fields()
        .put("name", adapter.name())
        .put("kind", adapter.kind())
        .put("driver", adapter.driver())
        .put("model", adapter.model())
        .put("ports", adapter.ports())
        .put("rate", adapter.rate())
        .put("over", adapter.over());
  }

  private static Fields job(Job job) {
    Duration timeout = job.timeout();
    return new Fields()
        .put("name", job.name())
        .put("command", job.command())
        .put("ranks", job.ranks())
        .put("ranksPerHost", job.ranksPerHost())
        .put("hosts", job.hosts())
        .put("hostfile", job.hostfile())
        .put("mapBy", job.mapping(), Mapping.SLOT)
        .put("bindTo", job.binding(), Binding.NONE)
        .put("oversubscribe", job.oversubscribe(), false)
        .put("parameters", job.parameters())
        .put("environment", job.environment())
        .put("forwardVariables", job.forwardedVariables())
        .put("workingFolder", job.workingFolder())
        .put("tagOutput", job.tagOutput(), false)
        .put("timeoutSeconds", timeout == null ? null : timeout.toSeconds())
        .put("api", job.api(), Api.AUTO)
        .put("mpjArguments", job.mpjArguments(), false)
        .put("target", job.target(), Job.EMBEDDED);
  }
}

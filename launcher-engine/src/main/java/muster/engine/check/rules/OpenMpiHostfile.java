package muster.engine.check.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Hostfile;
import muster.engine.text.UserFiles;

public final class OpenMpiHostfile extends Rule {
  public OpenMpiHostfile() {
    super(
        "open-mpi-hostfile",
        "Muster reads this hostfile, but Open MPI would refuse or misread it. It needs lines of the form name slots=N, with Unix line ends.");
  }

  private record Trap(Pattern pattern, String what) {
    Trap(String pattern, String what) {
      this(Pattern.compile(pattern), what);
    }
  }

  private static final List<Trap> TRAPS =
      List.of(
          new Trap("\\uFEFF", "a byte order mark, which Open MPI refuses"),
          new Trap("\\r", "a Windows line end (CRLF), which Open MPI refuses"),
          new Trap("^\\s*\\^", "a ^ before a host, with which Open MPI cannot leave it out"),
          new Trap(
              "^\\s*[^\\s:]+:\\d+(\\s|$)", "MPICH's host:N, which Open MPI does not read as slots"),
          new Trap("^\\s*\\S*\\[", "a range of hosts, which Open MPI does not expand"),
          new Trap(
              "\\s[a-z_-]*[A-Z][\\w-]*\\s*=",
              "a setting with a capital letter, which Open MPI refuses"));
  private static final Pattern COUNT = Pattern.compile("\\s(slots|cpu|count)\\s*=");

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    String name = scene.job().hostfile();
    if (!scene.target().isOpenMpi() || name == null || !scene.job().hosts().isEmpty()) return;
    Path file = UserFiles.resolve(scene.plan().baseFolder(), name);
    // A pipe has been read already.
    if (!Files.isRegularFile(file)) return;
    String[] lines =
        Hostfile.withoutComments(new String(UserFiles.read(file, id()), UTF_8), name)
            .split("\n", -1);
    Map<String, Integer> firstLines = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (int at = 0; at < lines.length; at++) {
      for (Trap trap : TRAPS) {
        if (trap.pattern.matcher(lines[at]).find()) firstLines.putIfAbsent(trap.what, at + 1);
      }
      if (!seen.add(lines[at].strip().split("\\s", 2)[0]) && COUNT.matcher(lines[at]).find()) {
        firstLines.putIfAbsent(
            "slots for a host that is named already, which Open MPI refuses", at + 1);
      }
    }
    if (firstLines.isEmpty()) return;
    List<String> placed =
        scene.plan().hosts().stream().map(host -> host.name() + ":" + host.slots()).toList();
    out.add(
        error(
                firstLines.entrySet().stream()
                    .map(each -> name + " line " + each.getValue() + " has " + each.getKey())
                    .collect(Collectors.joining("\n")))
            .advising("write each host once, as name slots=N, with LF line ends")
            .with(
                Remedy.ofJob(
                    "name the hosts with -H instead",
                    job -> job.toBuilder().hosts(placed).hostfile(null).build())));
  }
}

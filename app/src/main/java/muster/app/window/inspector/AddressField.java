package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.ui.Typed;
import muster.engine.cluster.HostInterface;
import muster.engine.edit.InterfaceEdits;
import muster.engine.edit.Refit;
import muster.engine.project.Project;
import muster.engine.template.AddressBook;
import muster.engine.template.AddressRun;

/** An interface's addresses. Over many hosts, the first host's are typed and the rest count up. */
final class AddressField {
  private AddressField() {}

  static Field of(PartSet<HostInterface> set) {
    List<HostInterface> nics = set.parts();
    List<String> first = set.first().addresses();
    int step = set.first().isHostOnly() ? 0 : 1;
    boolean regular =
        IntStream.range(0, nics.size())
            .allMatch(at -> shifted(nics.get(at).addresses(), 0).equals(shifted(first, at * step)));
    String note = "";
    if (nics.size() > 1 && step > 0) {
      note =
          regular && !first.isEmpty()
              ? "Counts up to " + AddressRun.parse(first.getFirst()).plus(nics.size() - 1).bare()
              : "Type the first; the rest count up";
    }
    return Field.of(
            set.id() + "-address",
            "Address",
            regular ? String.join(", ", first) : null,
            (project, text) -> write(project, set, text))
        .hinting("None")
        .noting(note);
  }

  private static List<String> shifted(List<String> addresses, int steps) {
    return addresses.stream().map(each -> AddressRun.parse(each).plus(steps).toString()).toList();
  }

  private static Project write(Project project, PartSet<HostInterface> set, String text) {
    var book =
        new AddressBook(
            project.cluster(), (host, nic) -> nic.equals(set.byHost().get(host.name())));
    List<String> hosts = List.copyOf(set.hosts());
    Map<String, List<String>> given = new HashMap<>();
    for (String word : Typed.list(text)) {
      AddressRun run = AddressRun.parse(word).fromFirstUsable();
      // Every host may have the same host-only bridge.
      List<String> addresses =
          set.first().isHostOnly()
              ? hosts.stream().map(_ -> run.toString()).toList()
              : book.claim(run, hosts.size(), "this interface");
      for (int at = 0; at < hosts.size(); at++) {
        given.computeIfAbsent(hosts.get(at), _ -> new ArrayList<>()).add(addresses.get(at));
      }
    }
    return set.edit(
        project,
        (host, nic, _) ->
            Refit.of(
                InterfaceEdits.change(
                    host,
                    nic.name(),
                    old -> old.withAddresses(given.getOrDefault(host.name(), List.of())))),
        text);
  }
}

package muster.app.window.inspector;

import static muster.app.window.ui.Typed.orNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import muster.app.window.inspector.Sheet.Command;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.inspector.Sheet.Row;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.ui.Typed;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.edit.AdapterEdits;
import muster.engine.edit.Parts;
import muster.engine.edit.Refit;
import muster.engine.edit.Renaming;
import muster.engine.job.Job;
import muster.engine.project.Project;
import muster.engine.template.HostTemplate;
import muster.engine.text.Ranges;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** The sheet of one host, or of many at once. */
final class HostSheet {
  private static final int MAX_PORT = 65535;

  private final Project project;
  private final List<Host> hosts;
  private final PartSet<Host> all = new PartSet<>("host", Host::name);

  HostSheet(Project project, List<Host> hosts) {
    this.project = project;
    this.hosts = hosts;
    hosts.forEach(host -> all.put(host, host));
  }

  Sheet sheet() {
    String names = Ranges.foldHosts(all.hosts());
    Field slots =
        all.field(
                "slots",
                "Slots",
                Host::slots,
                (host, _, text) -> Refit.of(host.withSlots(Typed.number(text, 0, Job.MAX_RANKS))))
            .hinting("One for each core");
    Field name = Field.of("host-name", hosts.size() == 1 ? "Name" : "Names", names, this::rename);
    var cables = new CableFields(project.cluster());
    var interfaces = new InterfaceSections(hosts, cables);
    List<Section> sections = new ArrayList<>();
    sections.add(Section.plain("host", List.of(name, slots)));
    sections.add(login());
    sections.addAll(interfaces.sections(nic -> nic.port() == null));
    sections.addAll(new AdapterSections(hosts, cables).sections());
    sections.addAll(interfaces.sections(nic -> nic.port() != null));
    return hosts.size() == 1
        ? new Sheet(names, "Host", sections, additions())
        : new Sheet(Words.count(hosts.size(), "host"), "Edits apply to all", sections, additions());
  }

  private Project rename(Project before, String text) {
    if (hosts.size() == 1) return Renaming.device(before, hosts.getFirst().name(), text);
    List<String> from = HostTemplate.expand(Ranges.foldHosts(all.hosts()));
    List<String> to = HostTemplate.expand(text);
    if (to.size() != from.size()) {
      throw new IllegalArgumentException(
          "that names "
              + Words.count(to.size(), "host")
              + ", and "
              + from.size()
              + " are selected");
    }
    Map<String, String> names = new HashMap<>();
    for (int at = 0; at < from.size(); at++) names.put(from.get(at), to.get(at));
    return Renaming.devices(before, names);
  }

  private Section login() {
    String usual = "As your ssh is set up";
    List<Row> rows =
        List.of(
            setting("address", "Address", Login::address, this::withAddress).hinting("The name"),
            setting("user", "User", Login::user, (old, text) -> old.withUser(orNull(text)))
                .hinting(usual),
            setting(
                    "port",
                    "Port",
                    Login::port,
                    (old, text) -> old.withPort(Typed.number(text, 1, MAX_PORT)))
                .hinting(usual),
            setting("key", "Key file", Login::key, (old, text) -> old.withKey(keyFile(text)))
                .hinting(usual),
            setting("jump", "Jump host", Login::jump, (old, text) -> old.withJump(orNull(text)))
                .hinting(usual),
            setting("java", "Java", Login::java, (old, text) -> old.withJava(orNull(text)))
                .hinting("Found, or else sent"));
    boolean isSet = hosts.stream().anyMatch(host -> !host.login().equals(Login.DEFAULT));
    return new Section("login", "SSH and Java", isSet ? "" : "defaults", isSet, rows, null);
  }

  private Login withAddress(Login old, String text) {
    if (hosts.size() > 1 && !text.isEmpty()) {
      throw new IllegalArgumentException("one address would lead to one computer; set each alone");
    }
    return old.withAddress(orNull(text));
  }

  private @Nullable String keyFile(String text) {
    if (text.isEmpty() || text.startsWith("~")) return orNull(text);
    return UserFiles.resolve(project.folder(), text).toString();
  }

  private Field setting(
      String key,
      String label,
      Function<Login, @Nullable Object> read,
      BiFunction<Login, String, Login> write) {
    return all.field(
        key,
        label,
        host -> read.apply(host.login()),
        (host, _, text) -> Refit.of(host.withLogin(write.apply(host.login(), text))));
  }

  private List<Command> additions() {
    List<Command> commands = new ArrayList<>();
    commands.add(adding("port", "Ethernet Port", before -> Parts.addPort(before, all.hosts())));
    commands.add(adding("bond", "Bond", before -> Parts.addBondedPair(before, all.hosts())));
    commands.add(adding("bridge", "Bridge", before -> Parts.addBridge(before, all.hosts())));
    for (LinkKind kind : List.of(LinkKind.INFINIBAND, LinkKind.ETHERNET, LinkKind.MYRINET)) {

      String name = Typed.cardKind(kind) + " Card";
      commands.add(
          adding(
              Words.of(kind),
              name,
              before -> Parts.addCard(before, all.hosts(), Parts.usualCard(before, kind))));
    }
    if (hosts.stream()
        .allMatch(host -> host.adapters().stream().anyMatch(card -> card.over() == null))) {
      boolean isIb = hosts.getFirst().adapters().getFirst().kind() == LinkKind.INFINIBAND;
      commands.add(
          adding(
              "ipoib",
              isIb ? "IPoIB" : "IP over the Card",
              before ->
                  all.edit(before, (host, _, _) -> Refit.of(AdapterEdits.addInterface(host)), "")));
    }
    return commands;
  }

  private static Command adding(String key, String what, UnaryOperator<Project> change) {
    return new Command("add-" + key + "-inside", "Add " + what, change);
  }
}

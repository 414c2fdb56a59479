package muster.transport;

import java.util.List;
import muster.libc.Descriptors;
import muster.transport.path.HostFacts;
import muster.transport.path.LiveInterfaces;
import muster.transport.path.LivePorts;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.sm.Mailbox;
import muster.transport.tcp.ListeningPort;
import muster.transport.verbs.Adapters;
import org.jspecify.annotations.Nullable;

/** What a rank opens before it meets the others: only what the job may need. */
record Endpoints(
    @Nullable Mailbox mailbox,
    @Nullable Adapters adapters,
    @Nullable ListeningPort port,
    List<Nic> nics) {

  static Endpoints open(Member member, PathChooser chooser) {
    int neighbours = member.neighbours().length;
    boolean spansHosts = neighbours < member.size();
    Mailbox mailbox =
        neighbours > 1 && chooser.allows(TransportKind.SM) ? Mailbox.create(member) : null;
    if (!spansHosts && (neighbours == 1 || mailbox != null)) {
      return new Endpoints(mailbox, null, null, List.of());
    }
    List<Nic> nics = LiveInterfaces.list();
    LivePorts sysfs = new LivePorts(LivePorts.SYSFS);
    boolean mayUseVerbs = chooser.allows(TransportKind.OPENIB) && sysfs.exist();
    return new Endpoints(
        mailbox,
        mayUseVerbs ? new Adapters(sysfs, nics, member.parameters()) : null,
        chooser.allows(TransportKind.TCP) ? listen(member, chooser, nics, spansHosts) : null,
        nics);
  }

  private static ListeningPort listen(
      Member member, PathChooser chooser, List<Nic> nics, boolean spansHosts) {
    List<Nic> usable = chooser.usable(new HostFacts(member.host(), nics, true), true);
    // Within a host only the first is ever dialled, so the others need not hear of the job.
    return ListeningPort.open(
        member, spansHosts || usable.isEmpty() ? usable : usable.subList(0, 1));
  }

  Card card(Doorbell doorbell) {
    return new Card(
        new Descriptors().processId(),
        mailbox == null ? 0 : mailbox.descriptor(),
        doorbell.descriptor(),
        port == null ? 0 : port.number(),
        nics,
        adapters == null ? List.of() : adapters.ports());
  }
}

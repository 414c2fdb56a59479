package muster.engine.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.job.Hostfile;
import muster.engine.merge.Found;
import muster.engine.merge.Source;

/** Reads other tools' files, telling them apart by their content. */
public final class Importer {
  private final List<Source> hostLists = new ArrayList<>();
  private final List<Source> fabrics = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final SlurmFile slurm = new SlurmFile(findings);

  private Importer() {}

  /** Throws a {@link FindingException} that names the line, if any file cannot be used. */
  public static Found read(List<Path> files) {
    Importer importer = new Importer();
    files.forEach(file -> importer.add(TextFile.read(file)));
    return importer.found();
  }

  private void add(TextFile file) {
    if (file.text().stripLeading().startsWith("{")) {
      throw file.fault(
          "is JSON, which cannot be imported", "open a project file, or give it with --cluster");
    } else if (NetDiscoverFile.recognises(file)) {
      // It knows drivers, and so names adapters better than iblinkinfo can.
      fabrics.addFirst(noted(NetDiscoverFile.read(file), file));
    } else if (LinkInfoFile.recognises(file)) {
      fabrics.add(noted(LinkInfoFile.read(file), file));
    } else if (SlurmFile.recognises(file)) {
      slurm.read(file);
    } else {
      hostLists.add(HostList.of(Hostfile.parse(file.text(), file.name())));
    }
  }

  private Fabric noted(Fabric fabric, TextFile file) {
    if (fabric.isEmpty()) {
      throw file.fault(
          "shows no switch and no adapter that has a host's name", Fabric.NAMING_ADVICE);
    }
    fabric.namelessAdapters(file.name()).ifPresent(findings::add);
    return fabric;
  }

  /** Lists come first, for their order and full names, and a topology last, to use real ports. */
  private Found found() {
    List<Source> sources = new ArrayList<>(List.of(slurm.nodes()));
    sources.addAll(hostLists);
    sources.addAll(fabrics);
    slurm.topology().ifPresent(sources::add);
    return new Found(sources, findings);
  }
}

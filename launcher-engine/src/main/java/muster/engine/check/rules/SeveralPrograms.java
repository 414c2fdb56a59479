package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;

public final class SeveralPrograms extends Rule {
  public SeveralPrograms() {
    super(
        "several-programs",
        "To mpirun a lone colon begins another program. Muster's runtime runs one, which would get the rest as its arguments.");
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    List<String> command = scene.job().command();
    int colon = command.indexOf(":");
    if (colon < 0 || colon + 1 == command.size() || !command.get(colon + 1).startsWith("-")) return;
    if (scene.target().isOpenMpi()) {
      out.add(note("only the ranks of the program before the colon are checked"));
      return;
    }
    out.add(
        error(
                "the words after the colon would go to "
                    + command.getFirst()
                    + ", and start no second program")
            .advising("run one program that branches on its rank")
            .with(
                Remedy.ofJob(
                    "keep only the first program",
                    job -> job.toBuilder().command(command.subList(0, colon)).build())));
  }
}

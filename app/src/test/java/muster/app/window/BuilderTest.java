package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.beans.property.StringProperty;
import muster.app.window.job.ListField;
import muster.app.window.job.Listing;
import muster.app.window.job.Listing.Sense;
import muster.app.window.job.ParameterRow;
import muster.app.window.job.ParametersViewModel;
import muster.app.window.problems.Problem;
import muster.app.window.ui.Matrix;
import muster.engine.check.Finding;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.plan.FilterMatches;
import muster.engine.probe.Measurement;
import muster.engine.probe.ProbeReport;
import muster.engine.probe.ProbedNetwork;
import org.junit.jupiter.api.Test;

class BuilderTest extends SessionFixture {
  private static final String INCLUDE = "btl_tcp_if_include";

  @Test
  void aPastedLineFillsTheFormInOneStepThatCanBeUndone() {
    Job before = session.project.job();

    line().set("OMPI_MCA_btl=^openib mpirun –np 2 \\\n  --mca btl_tcp_if_exclude lo ./a.out");

    assertThat(session.form.ranks.value().getValue()).isEqualTo("2");
    assertThat(session.form.transports.listing()).isEqualTo(new Listing(Sense.EXCLUDE, "openib"));
    assertThat(session.form.tcpInterfaces.listing()).isEqualTo(new Listing(Sense.EXCLUDE, "lo"));
    assertThat(parameters().rows().getValue())
        .filteredOn(row -> row.name().equals("btl"))
        .singleElement()
        .extracting(ParameterRow::origin)
        .asString()
        .contains("OMPI_MCA_");

    session.project.undo();
    assertThat(session.project.job()).isEqualTo(before);
    assertThat(line().get()).isEqualTo(MpirunLine.print(before));
  }

  @Test
  void aLineThatCannotBeReadSaysWhyAndLosesNeitherItsTextNorTheJob() {
    String typed = "mpirun -np 2 'app.jar";
    line().set(typed);
    session.form.timeout.value().setValue("30");
    session.launch();
    tasks.settle();

    assertThat(line().get()).isEqualTo(typed);
    assertThat(session.project.job().ranks()).isEqualTo(4);
    assertThat(dialogs.shown().detail()).contains("never closed");
    assertThat(dialogs.shown().choices()).hasSize(1);

    session.builder.line.revert();
    assertThat(line().get()).contains("-np 4", "--timeout 30");
  }

  @Test
  void aSubnetFromTheDrawingShowsItsMatchesAndMovesBetweenIncludeAndExclude() {
    ListField list = session.form.tcpInterfaces;
    var advice = session.builder.network.adviceOn(list);

    list.toggle(advice.getValue().offers().getFirst().value());
    tasks.settle();

    assertThat(session.project.job().parameters()).isEqualTo(Map.of(INCLUDE, "192.0.2.0/24"));
    assertThat(advice.getValue().matches())
        .containsExactly(new FilterMatches.Group(List.of("node1", "node2"), List.of("eth0")));

    list.setSense(Sense.EXCLUDE);
    assertThat(session.project.job().parameters()).containsOnlyKeys("btl_tcp_if_exclude");
    list.toggle("192.0.2.0/24");
    assertThat(session.project.job().parameters()).isEmpty();
  }

  @Test
  void namesAndValuesAreCompletedAndJudgedAsTheyAreTyped() {
    assertThat(parameters().completeName("btl_tcp_if_i")).contains(INCLUDE);
    parameters().name.set("btl_tcp_include");
    tasks.settle();
    assertThat(parameters().nameFinding().getValue().text()).contains(INCLUDE);

    parameters().name.set(INCLUDE);
    assertThat(parameters().completeValue("lo,et")).containsExactly("lo,eth0");
    parameters().value.set("eth9");
    tasks.settle();
    assertThat(parameters().nameFinding().getValue()).isNull();
    assertThat(parameters().valueFinding().getValue().message()).contains("eth9");

    parameters().search.set("TCP if_incl");
    assertThat(parameters().rows().getValue().getFirst().effectiveValue()).isEqualTo("eth9");
    parameters().unset();
    assertThat(parameters().value.get()).isEmpty();
  }

  @Test
  void parametersGoToAFileAndComeBackMarkedAsFromIt() {
    Path file = folder.resolve("mca-params.conf");
    session.form.tcpInterfaces.setText("eth0");
    dialogs.willChoose(file);
    parameters().writeFile();
    tasks.settle();
    session.form.tcpInterfaces.setText("");

    dialogs.willChoose(file);
    parameters().readFile();
    tasks.settle();

    ParameterRow row = parameters().rows().getValue().getFirst();
    assertThat(row.value()).isEqualTo("eth0");
    assertThat(row.origin()).contains("mca-params.conf");
  }

  @Test
  void anErrorStopsLaunchUntilItIsFixedOrOverruled() {
    line().set("mpirun --mca btl_tcp_include eth0 app.jar");
    session.launch();
    tasks.settle();
    assertThat(launched).isEmpty();

    dialogs.press("Launch Anyway");
    assertThat(launched).hasSize(1);

    session.problems.fix(session.problems.findings().getValue().getFirst());
    tasks.settle();
    assertThat(session.project.job().parameters()).isEqualTo(Map.of(INCLUDE, "eth0"));
    assertThat(session.problems.summary().getValue()).isEqualTo("No problems");
    session.project.undo();
    assertThat(line().get()).contains("btl_tcp_include");
  }

  @Test
  void aProbesFindingsAreLiveAndHoldOnlyForTheJobThatWasProbed() {
    var slow = new Measurement("node2", 900, 10, true);
    probed =
        new ProbeReport(
            List.of(Finding.error("unreachable", "node2 refuses", null)),
            List.of("node1", "node2"),
            List.of(new ProbedNetwork("lan", Map.of("node2", "eth0"), Map.of(), List.of(slow))));
    session.builder.startProbe();
    tasks.settle();

    assertThat(session.problems.problems().getValue()).singleElement().matches(Problem::isLive);
    assertThat(session.builder.preview.emphasis().getValue().badges().get("node2").text())
        .isEqualTo("slow");
    session.launch();
    tasks.settle();
    assertThat(dialogs.shown().detail()).contains("node2 refuses");

    session.form.tcpInterfaces.setText("eth0");
    tasks.settle();
    assertThat(session.problems.problems().getValue()).isEmpty();
    assertThat(session.builder.probe.outdated().getValue()).isTrue();
  }

  @Test
  void aCancelledProbeReportsNothing() {
    session.builder.startProbe();
    session.builder.probe.cancel();
    tasks.settle();

    assertThat(session.builder.probe.active().getValue()).isFalse();
    assertThat(session.builder.probe.result().getValue()).isNull();
  }

  @Test
  void aThousandLikeHostsAreOneCellOfTheMatrix() {
    line().set("mpirun -H n[1-1000] app.jar");
    tasks.settle();

    Matrix paths = session.builder.preview.paths().getValue();
    assertThat(paths.rows()).hasSize(1);
    assertThat(paths.rows().getFirst().getFirst().heading()).isEqualTo("Among n[1-1000]");
  }

  private StringProperty line() {
    return session.builder.line.text();
  }

  private ParametersViewModel parameters() {
    return session.builder.parameters;
  }
}

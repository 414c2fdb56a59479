package muster.engine.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorFolderTest {
  private static final String FRAME = "\n\tat Main.main(Main.java:7)";

  @Test
  void oneTraceFromAllRanksIsHeadedByThemAndKeepsTheirVariants() {
    List<String> hosts = IntStream.range(0, 8).mapToObj(r -> "node" + (r / 2 + 1)).toList();
    ErrorFolder folder = new ErrorFolder(hosts);
    for (int rank = 7; rank >= 0; rank--) add(folder, rank, "a.Bad: rank " + rank + FRAME);

    assertThat(folder.errors()).hasSize(1);
    FoldedError error = folder.errors().getFirst();
    assertThat(error.heading()).isEqualTo("ranks 0-7 on node[1-4]");
    assertThat(error.text()).isEqualTo("a.Bad: rank 7" + FRAME);
    assertThat(error.variants()).containsEntry(3, "a.Bad: rank 3" + FRAME);
    assertThat(error.varies()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | a.Bad: on alpha.                | a.Bad: on beta.lab.
          1 | a.Bad: residual -1.5e-3         | a.Bad: residual 22
          1 | a.Bad: Cell@1b6d35 at 0xdead    | a.Bad: Cell@ffa0 at 0x10
          1 | a.Bad: part-1.dat at 10.1.0.1   | a.Bad: part-22.dat at 10.1.0.200
          1 | a.Bad~at M$$Lambda/0x0a.run(M)  | a.Bad~at M$$Lambda/0x1f.run(M)
          1 | a.Bad: to fe80::a:1f            | a.Bad: to 2001:db8::c
          2 | java.lang.NoClassDefFoundError: a/V1 | java.lang.NoClassDefFoundError: a/V2
          2 | a.Bad: file not found           | a.Bad: permission denied
          2 | a.Bad: alphabet                 | a.Bad: beta.labbet
          2 | a.Phase1Error: x                | a.Phase2Error: x
          2 | a.Bad~at M.f(M.java:7)          | a.Bad~at M.f(M.java:8)
          2 | a.Bad~at M.step1(M.java:7)      | a.Bad~at M.step2(M.java:7)
          2 | a.Bad~Suppressed: a.Http404     | a.Bad~Suppressed: a.Http500
          """)
  void onlyNumbersAddressesAndHostsInMessagesMayDiffer(int shapes, String one, String other) {
    ErrorFolder folder = new ErrorFolder(List.of("alpha", "beta.lab"));
    add(folder, 0, one.replace("~", "\n\t") + FRAME);
    add(folder, 1, other.replace("~", "\n\t") + FRAME);
    assertThat(folder.errors()).hasSize(shapes);
  }

  @Test
  void repeatsByOneRankAreCounted() {
    ErrorFolder folder = new ErrorFolder(List.of("here"));
    for (int i = 0; i < 3; i++) folder.offerPrinted(0, "a.Bad" + FRAME);
    assertThat(folder.errors().getFirst().count()).isEqualTo(3);
    assertThat(folder.errors().getFirst().heading()).isEqualTo("rank 0 on here");
  }

  @Test
  void endlessDifferentTracesAreDeclinedButAFatalOneIsNot() {
    ErrorFolder folder = new ErrorFolder(List.of("here"));
    long taken =
        IntStream.range(0, 1000).filter(i -> folder.offerPrinted(0, "a.Bad" + i + FRAME)).count();
    add(folder, 0, "a.Fatal" + FRAME);
    assertThat(taken).isEqualTo(200);
    assertThat(folder.errors().getLast().text()).startsWith("a.Fatal");
  }

  @Test
  void theValuesThatDifferAreKeptForEachRank() {
    ErrorFolder folder = new ErrorFolder(List.of("alpha", "beta"));
    add(folder, 0, "a.Bad: cell 12 of 99 on alpha" + FRAME);
    add(folder, 1, "a.Bad: cell -3 of 99 on beta" + FRAME);
    assertThat(folder.errors().getFirst().differences())
        .map(each -> each.label() + each.valueOfRank())
        .containsExactly("cell …{0=12, 1=-3}", "on …{0=alpha, 1=beta}");
  }

  private static void add(ErrorFolder folder, int rank, String trace) {
    folder.add(FoldedError.EXCEPTION, rank, trace, "", false);
  }
}

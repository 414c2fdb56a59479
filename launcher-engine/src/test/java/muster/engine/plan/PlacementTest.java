package muster.engine.plan;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.engine.Drawings;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Login;
import muster.engine.text.Ranges;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
  private static final ThisComputer COMPUTER =
      new ThisComputer("desk.lab", 3, Map.of("SET", "yes"));
  private static final Cluster DRAWN = new Drawings().host("n1").host("n2").host("n3").cluster();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          app                                  | n1=0-1 n2=2-3 n3=4-5
          -np 3                                | n1=0-1 n2=2
          -np 4 --map-by node                  | n1=0,3 n2=1 n3=2
          -np 8 --oversubscribe                | n1=0-2 n2=3-5 n3=6-7
          -H n[2-3]                            | n2=0-1 n3=2-3
          -H n1,N2,n3 -np 3                    | n1=0 n2=1 n3=2
          -H n1:2,n2:2 -np 2                   | n1=0-1
          -H n1:3,n2:1 --map-by node           | n1=0,2-3 n2=1
          -H n1,n2,n1,n1                       | n1=0-2 n2=3-4
          -H a,b -np 4                         | a=0-1 b=2-3
          -H a,b,c,d -np 5                     | a=0-1 b=2 c=3 d=4
          -H a,b                               | a=0 b=1
          -H n1:1,a -np 4                      | n1=0 a=1-3
          -H localhost,a -np 4                 | localhost=0-1 a=2-3
          -H localhost,DESK,127.0.0.1:2        | localhost=0-3
          -H a:0,b:1 -np 2 --oversubscribe     | b=0-1
          """)
  void ranksLandWhereAUserExpects(String line, String expected) {
    assertThat(describe(plan(DRAWN, line))).isEqualTo(expected);
  }

  @Test
  void withNoHostsAnywhereThisComputerGivesItsCores() {
    assertThat(plan(Cluster.EMPTY, "").hosts())
        .containsExactly(new PlacedHost("desk.lab", Login.DEFAULT, true, 3, List.of(0, 1, 2)));
  }

  @ParameterizedTest
  @CsvSource({
    "localhost,true",
    "Desk,true",
    "desk.lab,true",
    "::1,true",
    "desk.other,false",
    "des,false",
    "me@localhost,false"
  })
  void onlyThisComputersOwnNamesNeedNoSsh(String name, boolean local) {
    assertThat(plan(Cluster.EMPTY, "-H " + name).hosts())
        .singleElement()
        .returns(local, PlacedHost::local);
  }

  @Test
  void moreRanksThanSlotsNeedsOversubscribe() {
    assertThatThrownBy(() -> plan(DRAWN, "-np 7"))
        .hasMessageContainingAll("too-few-slots", "6 slots on n[1-3]", "--oversubscribe");
  }

  @Test
  void oversubscribingStopsAtMaxSlots() throws IOException {
    Files.writeString(folder.resolve("nodes"), "a slots=1 max_slots=1\nb slots=1 max_slots=3");
    assertThat(describe(plan(DRAWN, "-f nodes -np 4 --oversubscribe"))).isEqualTo("a=0 b=1-3");
    assertThatThrownBy(() -> plan(DRAWN, "-f nodes -np 5 --oversubscribe"))
        .hasMessageContaining("max_slots allows 4");
  }

  @Test
  void aListPicksFromAHostfile() throws IOException {
    Files.writeString(folder.resolve("nodes"), "a:2\nme@b:3 port=2222\nc:4");
    Plan plan = plan(DRAWN, "-f nodes -H b,c:1");
    assertThat(describe(plan)).isEqualTo("b=0-2 c=3");
    assertThat(plan.hosts().getFirst().login()).isEqualTo(Login.DEFAULT.with("me", 2222));
    assertThatThrownBy(() -> plan(DRAWN, "-f nodes -H d"))
        .hasMessageContaining("d is not in nodes");
  }

  @Test
  void oneHostCannotHaveTwoUsers() {
    assertThatThrownBy(() -> plan(DRAWN, "-H me@a,you@a")).hasMessageContaining("two users");
  }

  @Test
  void theLimitsHoldForWhatIsImplied() {
    assertThatThrownBy(() -> plan(DRAWN, "-H a:1000000,b:1")).hasMessageContaining("1000001 ranks");
    assertThatThrownBy(() -> plan(DRAWN, "-H a[1-100000],b"))
        .hasMessageContaining("more than 100000 hosts");
  }

  @Test
  void forwardedVariablesTakeTheirValuesFromHere() {
    assertThat(plan(DRAWN, "-x SET -x UNSET -x A=b=c").environment())
        .isEqualTo(Map.of("SET", "yes", "A", "b=c"));
  }

  private Plan plan(Cluster cluster, String line) {
    return Planner.plan(cluster, job(line), folder, COMPUTER);
  }

  private static String describe(Plan plan) {
    return plan.hosts().stream()
        .map(host -> host.name() + "=" + Ranges.fold(host.ranks()))
        .collect(Collectors.joining(" "));
  }
}

package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceSieveTest {
  private static final String TRACE =
      """
      Exception in thread "pool-1" org.acme.Failure: first line
      second line
      \tat M.f(M.java:1)
      \tSuppressed: java.io.IOException
      \t\tat M.close(M.java:2)
      Caused by: java.lang.Error: deeper
      \t... 1 more
      """;

  private final List<String> traces = new ArrayList<>();
  private final StringBuilder others = new StringBuilder();
  private final TraceSieve sieve = new TraceSieve(traces::add, b -> others.append(Blocks.text(b)));

  @Test
  void wholeTracesAreTakenFromAmongOtherLines() {
    sieve.add(Blocks.of(0, "before\n" + TRACE + TRACE + "after\n"), 0);
    assertThat(traces).containsExactly(TRACE.strip(), TRACE.strip());
    assertThat(others).hasToString("before\nafter\n");
  }

  @Test
  void aTraceThatComesLineByLineEndsWithSilence() {
    TRACE.lines().forEach(line -> sieve.add(Blocks.of(0, line + "\n"), 10));
    sieve.flushIfSilentSince(9);
    assertThat(traces).isEmpty();
    sieve.flushIfSilentSince(10);
    assertThat(traces).containsExactly(TRACE.strip());
  }

  @Test
  void linesThatOnlyLookLikeTheStartOfATraceKeepTheirOrder() {
    String text = "one\nError: no such file\ntwo\njava.io.IOException: x\nthree\nunfinished";
    sieve.add(Blocks.of(0, text), 0);
    assertThat(traces).isEmpty();
    assertThat(others).hasToString(text);
  }

  @Test
  void aTraceThatIsDeclinedIsNotLost() {
    TraceSieve declining = new TraceSieve(_ -> false, block -> others.append(Blocks.text(block)));
    declining.add(Blocks.of(0, TRACE + "after\n"), 0);
    assertThat(others).hasToString(TRACE + "after\n");
  }
}

package muster.engine.launch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThrownTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.Bad: x~\tat java.base/A.f(A.java:1)~\tat mpi.Comm.send(Comm.java:2)~\tat M.g(M.java:3) | exception | M.java:3
          a.Bad~\tat M.g(M.java:3)~Caused by: a.Worse~\tat M.h(M.java:9)          | exception     | M.java:9
          a.Bad: saw java.lang.OutOfMemoryError                                   | exception     | message
          a.Bad~Caused by: java.lang.OutOfMemoryError: Java heap space            | out-of-memory | -Xmx
          java.lang.OutOfMemoryError                                              | out-of-memory | -Xmx
          java.lang.OutOfMemoryError: Cannot reserve 9 bytes of direct buffer memory | out-of-memory | MaxDirectMemorySize
          java.lang.OutOfMemoryError: unable to create native thread              | out-of-memory | ulimit -u
          java.lang.NoClassDefFoundError: a/B                                     | missing-class | -cp
          java.lang.NoClassDefFoundError: Could not initialize class a.B          | exception     | message
          """)
  void aTraceGivesItsKindAndWhatToTry(String trace, String id, String advice) {
    Thrown thrown = Thrown.of(trace.replace('~', '\n'));
    assertThat(thrown.id()).isEqualTo(id);
    assertThat(thrown.fix()).contains(advice);
  }
}

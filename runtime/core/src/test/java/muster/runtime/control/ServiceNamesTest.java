package muster.runtime.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import muster.runtime.control.Question.Verb;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServiceNamesTest {
  private static final String SERVICE = "../a *";

  @TempDir Path state;

  private static Reply ask(ServiceNames run, Verb verb, String port) {
    return run.answer(new Question(verb, SERVICE, port));
  }

  @Test
  void aRunFindsItsOwnPortFirstAndAnothersWhileThatLasts() {
    ServiceNames one = new ServiceNames(state);
    ServiceNames other = new ServiceNames(state);
    assertThat(ask(one, Verb.PUBLISH, "first")).isEqualTo(Reply.DONE);
    assertThat(ask(one, Verb.PUBLISH, "again").granted()).isFalse();
    assertThat(ask(other, Verb.LOOK_UP, "").text()).isEqualTo("first");
    assertThat(ask(other, Verb.UNPUBLISH, "first").granted()).isFalse();
    assertThat(ask(other, Verb.PUBLISH, "second")).isEqualTo(Reply.DONE);
    assertThat(ask(one, Verb.LOOK_UP, "").text()).isEqualTo("first");
    one.close();
    assertThat(ask(other, Verb.UNPUBLISH, "second")).isEqualTo(Reply.DONE);
    assertThat(ask(other, Verb.LOOK_UP, "").granted()).isFalse();
    assertThat(state.resolve("services")).isEmptyDirectory();
  }

  @Test
  void aNameIsPrivateAndOneThatNobodyHoldsIsClearedAway() throws IOException {
    ServiceNames run = new ServiceNames(state);
    ask(run, Verb.PUBLISH, "port");
    try (Stream<Path> files = Files.list(state.resolve("services"))) {
      Path file = files.findFirst().orElseThrow();
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
      Files.copy(file, Path.of(file + "0"));
    }
    run.close();
    assertThat(ask(run, Verb.LOOK_UP, "").granted()).isFalse();
    assertThat(state.resolve("services")).isEmptyDirectory();
  }
}

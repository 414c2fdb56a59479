package muster.runtime.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JitHintsTest {
  /** The JVM says nothing of a hint whose method has been renamed. */
  @Test
  void eachHintNamesAMethodThatExists() throws ClassNotFoundException {
    for (String hint : JitHints.BOUNDARIES) {
      String[] parts = hint.split("::", 2);
      assertThat(Class.forName(parts[0], false, getClass().getClassLoader()).getDeclaredMethods())
          .as(hint)
          .anyMatch(method -> method.getName().matches(parts[1].replace("*", ".*")));
    }
  }
}

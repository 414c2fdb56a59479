package muster.runtime.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainMethodTest {
  private static final List<String> CALLS = new ArrayList<>();

  static class Both {
    public static void main() {
      CALLS.add("without arguments");
    }

    void main(String[] args) {
      CALLS.add(getClass().getSimpleName() + " " + args[0]);
    }
  }

  static class Heir extends Both {}

  static class Bare {
    void main() {
      CALLS.add("bare");
    }
  }

  static class Unusable {
    private static void main(String[] args) {}

    static int main() {
      return 0;
    }
  }

  @Test
  void aMainWithArgumentsIsPreferredEvenIfInherited() throws Exception {
    assertThat(call(Both.class)).isEqualTo("Both x");
    assertThat(call(Heir.class)).isEqualTo("Heir x");
  }

  @Test
  void anInstanceMainWithoutArgumentsRuns() throws Exception {
    assertThat(call(Bare.class)).isEqualTo("bare");
  }

  @Test
  void privateAndValuedMethodsAreNotMains() {
    assertThat(MainMethod.find(Unusable.class)).isNull();
  }

  private static String call(Class<?> type) throws Exception {
    MainMethod.call(type, MainMethod.find(type), new String[] {"x"});
    return CALLS.removeLast();
  }
}

package muster.libc.verbs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LayoutsTest {
  @Test
  void theCompilerAgreesWithEveryOffsetSizeAndConstant() throws Exception {
    List<String> claims = new ArrayList<>();
    for (Field constant : Layouts.class.getDeclaredFields()) {
      claims.add(constant.getName() + " == " + constant.getInt(null));
    }
    for (Class<?> struct : Layouts.class.getDeclaredClasses()) {
      String type = "struct " + struct.getAnnotation(InHeader.class).value();
      for (Field member : struct.getDeclaredFields()) {
        InHeader path = member.getAnnotation(InHeader.class);
        String name = path == null ? member.getName().toLowerCase(Locale.ROOT) : path.value();
        String measure =
            name.equals("size") ? "sizeof(" + type + ")" : "offsetof(" + type + ", " + name + ")";
        claims.add(measure + " == " + member.getInt(null));
      }
    }
    Process compiler =
        new ProcessBuilder("cc", "-fsyntax-only", "-xc", "-").redirectErrorStream(true).start();
    try (OutputStream source = compiler.getOutputStream()) {
      source.write("#include <stddef.h>\n#include <infiniband/verbs.h>\n".getBytes(UTF_8));
      for (String claim : claims) {
        source.write("_Static_assert(%1$s, \"%1$s\");\n".formatted(claim).getBytes(UTF_8));
      }
    }
    assertThat(new String(compiler.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(compiler.waitFor()).isZero();
    assertThat(claims).hasSizeGreaterThan(100);
  }
}

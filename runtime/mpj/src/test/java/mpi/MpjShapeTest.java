package mpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.MethodType;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MpjShapeTest {
  @Test
  void whatWasCompiledAgainstMpjExpressLinks() throws Exception {
    List<String> theirs =
        Files.readAllLines(Path.of(getClass().getResource("mpj-express-api.tsv").toURI()));
    theirs = theirs.subList(1, theirs.size());
    List<String> ours = new ArrayList<>();
    for (String name : theirs.stream().map(row -> row.split("\t", 2)[0]).distinct().toList()) {
      Class<?> type = Class.forName("mpi." + name);
      for (var field : type.getFields()) {
        ours.add(row(name, field, field.getName(), field.getType().descriptorString()));
      }
      for (var method : type.getMethods()) {
        ours.add(
            row(
                name,
                method,
                method.getName(),
                descriptor(method.getReturnType(), method.getParameterTypes())));
      }
      for (var made : type.getConstructors()) {
        ours.add(row(name, made, "<init>", descriptor(void.class, made.getParameterTypes())));
      }
    }
    theirs = new ArrayList<>(theirs);
    assertThat(theirs).hasSizeGreaterThan(150);
    theirs.removeAll(ours);
    assertThat(theirs).isEmpty();
  }

  private static String descriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }

  private static String row(String type, Member member, String name, String descriptor) {
    return String.join(
        "\t", type, (Modifier.isStatic(member.getModifiers()) ? "static " : "") + name, descriptor);
  }
}

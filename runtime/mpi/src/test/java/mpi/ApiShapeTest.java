package mpi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Programs compile unchanged only if each member has Open MPI's very name, types and throws. */
class ApiShapeTest {
  private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;

  @Test
  void thePublicMembersAreOpenMpis() throws Exception {
    List<String> theirs =
        Files.readAllLines(Path.of(getClass().getResource("open-mpi-java-api.tsv").toURI()))
            .stream()
            .map(row -> row.replaceAll("\\w+:", ""))
            .toList();
    List<String> ours = new ArrayList<>();
    Path classes = Path.of(MPI.class.getResource("MPI.class").toURI()).getParent();
    try (Stream<Path> files = Files.list(classes)) {
      for (Path file : files.toList()) {
        Class<?> type = Class.forName("mpi." + file.getFileName().toString().replace(".class", ""));
        if (Modifier.isPublic(type.getModifiers())) ours.addAll(members(type));
      }
    }
    // Where Open MPI takes only a Buffer, a twin takes arrays and memory segments too.
    ours.removeIf(row -> theirs.contains(row.replace("Object", "Buffer")) && !theirs.contains(row));
    ours.remove("Count\tmethod\thashCode\t\tint\t");
    assertThat(ours).filteredOn(row -> !row.contains("\tprotected ")).isSubsetOf(theirs);
    assertThat(theirs.subList(1, theirs.size()))
        .filteredOn(row -> !row.split("\t", -1)[1].matches(".*class|interface"))
        .isSubsetOf(ours);
  }

  private static List<String> members(Class<?> type) {
    List<String> rows = new ArrayList<>();
    for (Field field : type.getFields()) {
      rows.add(
          String.join(
              "\t",
              field.getDeclaringClass().getSimpleName(),
              "constant",
              field.getName(),
              "",
              field.getType().getSimpleName(),
              ""));
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      rows.add(row(constructor, "constructor", "", ""));
    }
    for (Method method : type.getDeclaredMethods()) {
      int modifiers = method.getModifiers();
      if ((modifiers & VISIBLE) == 0 || isCovariantBridge(method)) continue;
      String kind =
          (Modifier.isProtected(modifiers) ? "protected " : "")
              + (Modifier.isStatic(modifiers) ? "static " : "")
              + (Modifier.isAbstract(modifiers) ? "abstract " : "");
      rows.add(row(method, kind + "method", method.getName(), nameOf(method.getReturnType())));
    }
    return rows;
  }

  /** Other bridges are how the methods of a hidden superclass become a public class's own. */
  private static boolean isCovariantBridge(Method method) {
    return method.isBridge()
        && Arrays.stream(method.getDeclaringClass().getDeclaredMethods())
            .anyMatch(other -> !other.isBridge() && other.getName().equals(method.getName()));
  }

  private static String nameOf(Class<?> type) {
    return (type.isMemberClass() ? type.getEnclosingClass().getSimpleName() + "." : "")
        + type.getSimpleName();
  }

  private static String row(Executable member, String kind, String name, String result) {
    boolean takesOuter =
        member instanceof Constructor && member.getDeclaringClass().isMemberClass();
    String parameters =
        Arrays.stream(member.getParameterTypes())
            .skip(takesOuter ? 1 : 0)
            .map(Class::getSimpleName)
            .collect(joining(" "));
    String throwing = member.getExceptionTypes().length > 0 ? "yes" : "";
    return String.join(
        "\t", nameOf(member.getDeclaringClass()), kind, name, parameters, result, throwing);
  }
}

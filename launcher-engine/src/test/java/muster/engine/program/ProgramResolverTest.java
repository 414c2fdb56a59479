package muster.engine.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import muster.engine.check.FindingException;
import muster.engine.job.Api;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramResolverTest {
  @TempDir Path base;
  @TempDir Path scratch;
  private Path runtime;
  private String classPathVariable;

  @BeforeEach
  void makeRuntimeJar() throws IOException {
    base = base.toRealPath();
    runtime = jar("runtime.jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-cp ", "-classpath ", "--class-path ", "--class-path="})
  void theRuntimeComesBeforeTheUsersClassPath(String option) throws IOException {
    Path b = jar("lib/b.jar");
    Path a = jar("lib/a.JAR");
    Program.Java java = java("java -Xmx1g " + option + "lib/*:gone:runtime.jar:. Main -cp @x");
    assertThat(java.classPath()).containsExactly(runtime, a, b, base);
    assertThat(java.options()).containsExactly("-Xmx1g");
    assertThat(java.mainClass()).isEqualTo("Main");
    assertThat(java.arguments()).containsExactly("-cp", "@x");
  }

  @Test
  void withNoOptionTheVariableOrTheBaseFolderIsTheClassPath() throws IOException {
    assertThat(java("java Main").classPath()).containsExactly(runtime, base);
    Path jar = jar("a.jar");
    classPathVariable = "a.jar";
    assertThat(java("java Main").classPath()).containsExactly(runtime, jar);
  }

  @Test
  void anOptionsValueIsNotTheMainClass() {
    Program.Java java = java("/opt/jdk/bin/java --add-opens java.base/java.nio=ALL-UNNAMED Main");
    assertThat(java.java()).isEqualTo("/opt/jdk/bin/java");
    assertThat(java.mainClass()).isEqualTo("Main");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dist/app.jar x", "java -cp . -jar dist/app.jar x"})
  void aJarBringsWhatItsManifestNames(String line) throws IOException {
    Path app =
        jar(
            "dist/app.jar",
            "Main-Class",
            "a.Main",
            "Class-Path",
            "l/a%20+.jar",
            "Add-Opens",
            "m/p");
    Path library = jar("dist/l/a +.jar", "Class-Path", "../app.jar");
    Program.Java java = java(line);
    assertThat(java.classPath()).containsExactly(runtime, app, library);
    assertThat(java.options()).containsExactly("--add-opens=m/p=ALL-UNNAMED");
    assertThat(java.mainClass()).isEqualTo("a.Main");
    assertThat(java.arguments()).containsExactly("x");
  }

  @Test
  void anArgumentFileSavedOnWindowsIsRead() throws IOException {
    write("args", "\uFEFF# options\r\n-Da=\"x y\\t\"\t-Db='1\\\r\n  2'\r\n\r\nMain first");
    Program.Java java = java("java @args second");
    assertThat(java.options()).containsExactly("-Da=x y\t", "-Db=12");
    assertThat(java.arguments()).containsExactly("first", "second");
  }

  @Test
  void aSourceFileIsCompiledWithTheFilesThatItUses() throws IOException {
    write(
        "src/p/any-name.java", "\uFEFFpackage p;\r\npublic class M { void main() { new q.H(); } }");
    write("src/q/H.java", "package q; public class H {}");
    assertThat(java("src/p/any-name.java").mainClass()).isEqualTo("p.M");
    assertThat(scratch.resolve("q/H.class")).exists();
  }

  @ParameterizedTest
  @CsvSource({"Hi.JAVA, Hi.JAVA", "Hi, java --source 25 Hi"})
  void aSourceFileMayHaveAnotherEnding(String file, String line) throws IOException {
    write(file, "void main() {}");
    assertThat(java(line).mainClass()).isEqualTo("Hi");
  }

  @Test
  void otherCommandsAreNative() {
    assertThat(resolve("hostname -f")).isEqualTo(new Program.Native("hostname", List.of("-f")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java -Xmx1g    | names no class
          java -cp       | needs a value
          java -m a/b.C  | as a module
          java @loop     | names no class
          gone.jar       | there is no file gone.jar
          runtime.jar    | has no Main-Class
          text.jar       | cannot be read as a jar
          Bad.java       | Bad.java:1: error
          """)
  void whatCannotRunIsExplained(String line, String explanation) throws IOException {
    write("text.jar", "no zip");
    write("loop", "-cp @loop");
    write("Bad.java", "class Bad { void main() { nothing(); } }");
    assertThatThrownBy(() -> resolve(line))
        .isInstanceOf(FindingException.class)
        .hasMessageContaining(explanation);
  }

  private Program resolve(String line) {
    return new ProgramResolver(_ -> List.of(runtime), base, classPathVariable, () -> scratch)
        .resolve(List.of(line.split(" ")), Api.AUTO);
  }

  private Program.Java java(String line) {
    return (Program.Java) resolve(line);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(base.resolve(name).getParent());
    return Files.writeString(base.resolve(name), text);
  }

  private Path jar(String name, String... attributes) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    for (int i = 0; i < attributes.length; i += 2) {
      manifest.getMainAttributes().putValue(attributes[i], attributes[i + 1]);
    }
    Path file = write(name, "");
    new JarOutputStream(Files.newOutputStream(file), manifest).close();
    return file;
  }
}

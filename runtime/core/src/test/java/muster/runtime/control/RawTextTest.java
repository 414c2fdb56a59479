package muster.runtime.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawTextTest {
  @Property(seed = "1")
  void anyBytesSurviveBeingText(@ForAll byte[] bytes) {
    assertThat(RawText.encode(RawText.decode(bytes))).isEqualTo(bytes);
  }

  @Test
  void theSecondHalfOfASurrogatePairIsNotTakenForAByte() {
    String text = "é" + Character.toString(0x1F4A9);
    assertThat(RawText.encode(text)).asHexString().isEqualTo("C3A9F09F92A9");
    assertThat(RawText.decode(RawText.encode(text))).isEqualTo(text);
  }

  @Test
  void aFileNameThatIsNotTextKeepsItsBytes(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(RawText.path(folder + "//a" + RawText.decode(new byte[] {-1})));
    assertThat(file.toUri().toString()).endsWith("/a%FF");
  }

  @Test
  void emptyWordsAreKept(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("cmdline"), "a\0\0b\0");
    assertThat(RawText.words(file)).containsExactly("a", "", "b");
  }
}

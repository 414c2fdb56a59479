package muster.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
  @Property(seed = "1", tries = 300)
  void splittingUndoesJoining(
      @ForAll @Size(max = 5)
          List<
                  @Chars({'a', ' ', '\'', '"', '\\', '\n', '$', '=', 'é'}) @StringLength(max = 6)
                  String>
              words) {
    assertThat(ShellWords.split(ShellWords.join(words))).isEqualTo(words);
  }

  @Test
  void aRealShellExpandsNothing() throws Exception {
    List<String> words =
        List.of("", "$HOME", "`id`", "*", "~", "it's", "a\nb", "{a,b}", "#", "a;b", "\\");
    Process shell =
        new ProcessBuilder("bash", "-c", "printf '%s|' " + ShellWords.join(words)).start();
    assertThat(shell.getInputStream()).hasContent(String.join("|", words) + "|");
    assertThat(shell.waitFor()).isZero();
  }

  @Test
  void quotesAndContinuedLinesSplitAsInAShell() {
    assertThat(ShellWords.split("a\\ b \\\r\n \"c \\\" \\d\" ''"))
        .containsExactly("a b", "c \" \\d", "");
    assertThatThrownBy(() -> ShellWords.split("a 'b")).hasMessageContaining("column 3");
  }
}

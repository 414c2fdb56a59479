package muster.system.mpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MpjTest {
  private static final String CLASSES =
      System.getProperty("muster.checkout") + "/runtime/mpj/target/test-classes";

  @RegisterExtension final Lab lab = new Lab();

  private static Result muster(String line) {
    return new Command(Command.musterWith(line.split(" "))).finish();
  }

  @Test
  void everyCallGivesTheRightAnswerAcrossHostsWithNoWordOnTheApi() {
    Result result =
        muster("run -H node1:3,node2:2 java -cp " + CLASSES + " muster.mpj.EveryMpjCall a b");
    assertThat(result.succeeded().out()).isEqualTo("checked 2 a,b\n".repeat(5));
  }

  @Test
  void aSourceThatReadsTheFourthArgumentIsToldOfTheOptionAndRunsWithIt(@TempDir Path folder)
      throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Fourth.java"),
            """
            import mpi.*;
            public class Fourth {
              public static void main(String[] args) {
                String[] own = MPI.Init(args);
                String word = args[3];
                if (MPI.COMM_WORLD.Rank() == 1) System.out.println(args[0] + args[1] + word + own.length);
                MPI.Finalize();
              }
            }
            """);
    String run = "run --oversubscribe -np 2 ";
    assertThat(muster(run + source + " x").err()).contains("args[3]", "add --mpj-args");
    assertThat(muster(run + "--mpj-args " + source + " x").succeeded().out()).isEqualTo("12x1\n");
    assertThat(muster(run + "--api openmpi " + source).err())
        .contains("does not compile", "Rank()");
    assertThat(muster("classpath --api mpj").out())
        .contains("muster-mpj.jar")
        .doesNotContain("muster-mpi.jar");
  }
}

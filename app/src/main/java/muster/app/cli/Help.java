package muster.app.cli;

import muster.engine.job.Option;

/** {@code muster --help}. */
final class Help {
  private static final int OPTION_COLUMN = 26;

  private Help() {}

  static String text() {
    StringBuilder text =
        new StringBuilder(
            """
            Muster runs MPI jobs on this computer or over SSH.

              muster [FILE]                        Open the window, on a project file if given
              muster run [OPTIONS] PROGRAM [ARGS]  Check a job, then launch it
              muster check [OPTIONS] [PROGRAM]     Check a job, using no network
              muster probe [OPTIONS]               Check a job against its live hosts
              muster runs                          List past runs; RUN is a number or id from it
              muster runs show|where|activity|report|rerun|delete [RUN]
              muster runs output [RUN] [--rank 0-3] [--host HOSTS] [--stream stderr]
                                 [--grep TEXT] [--labels]
              muster runs compare RUN RUN
              muster runs limit [--runs N] [--size 4G]
              muster discover HOSTS                Print a project file that draws live hosts
              muster import FILE...                Print one from hostfiles, Slurm's files, and the
                                                   output of ibnetdiscover or iblinkinfo
              muster hostfile FILE                 Print a project's hosts for mpirun
              muster info [WORD...]                List the parameters, or those that hold a word
              muster classpath [--api mpj]         Print what to compile programs against
              muster --version

            PROGRAM is app.jar, Main.java or java [JVM options] -cp PATH Main.
            For example: muster run -np 8 -H 'node[1-4]' app.jar

            discover and import take --cluster FILE to merge into, and --output FILE to save to.

            OPTIONS are mpirun's, with one dash or two. OMPI_MCA_ variables set parameters too.
            """);
    for (Option option : Option.documented()) {
      String usage =
          ("  " + String.join(", ", option.spellings()) + " " + option.operands()).stripTrailing();
      int gap = OPTION_COLUMN - usage.length();
      text.append(usage).append(gap < 2 ? "\n" + " ".repeat(OPTION_COLUMN) : " ".repeat(gap));
      text.append(option.help()).append('\n');
    }
    return text.toString();
  }
}

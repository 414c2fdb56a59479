package muster.app;

import java.util.List;
import muster.app.cli.CommandLine;
import muster.runtime.control.RawText;

/** Where Muster starts. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    System.exit(CommandLine.run(List.of(RawText.arguments(args))));
  }
}

package muster.runtime.control;

/** The answer to a {@link Question}: what was asked for, or why it is refused. */
public record Reply(boolean granted, String text) {
  public static final Reply DONE = new Reply(true, "");

  public static Reply refused(String why) {
    return new Reply(false, why);
  }

  public Frame toFrame(int rank, int questionNumber) {
    byte[] body = new FieldWriter().number(questionNumber).flag(granted).text(text).toBytes();
    return new Frame(Frame.Kind.REPLY, rank, body);
  }
}

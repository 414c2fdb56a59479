package muster.app.window.dialog;

import java.util.List;
import muster.app.window.ui.Tone;

/**
 * What a dialog says and asks.
 *
 * @param detail text to be read exactly or copied, such as a fingerprint; empty for none
 * @param choices the buttons from left to right; the first is also what Escape does
 */
public record Prompt(
    Tone tone,
    String title,
    String message,
    String detail,
    List<Field> fields,
    List<Choice> choices) {

  /** Something to type. */
  public record Field(String label, String initial, boolean secret) {}

  /** A button. Enter presses the one that is {@link Role#USUAL}, if there is one. */
  public record Choice(String text, Role role) {
    public static final Choice CANCEL = new Choice("Cancel", Role.PLAIN);
  }

  /** What kind of answer a button gives. */
  public enum Role {
    PLAIN,
    USUAL,
    DESTRUCTIVE
  }

  /** The button pressed, and what each field held. */
  public record Answer(Choice choice, List<String> values) {}

  public static Prompt of(Tone tone, String title, String message, Choice... choices) {
    return new Prompt(tone, title, message, "", List.of(), List.of(choices));
  }

  /** Tells, and asks nothing. */
  public static Prompt notice(Tone tone, String title, String message) {
    return of(tone, title, message, new Choice("Close", Role.USUAL));
  }

  public Prompt withDetail(String text) {
    return new Prompt(tone, title, message, text, fields, choices);
  }

  public Prompt withFields(List<Field> inputs) {
    return new Prompt(tone, title, message, detail, inputs, choices);
  }
}

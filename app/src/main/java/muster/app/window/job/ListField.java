package muster.app.window.job;

import muster.app.window.job.Listing.Sense;
import muster.engine.check.Finding;
import muster.engine.job.Job;

/** An include or exclude list, and the one or two parameters that hold it. */
public final class ListField {
  private static final String NOT = "^";

  private final String include;
  private final String exclude;
  final FormField<Listing> field;

  /** With one name for both, a leading ^ tells the senses apart. */
  private ListField(String label, String include, String exclude) {
    this.include = include;
    this.exclude = exclude;
    field = new FormField<>(label, this::read, this::write);
  }

  static ListField transports() {
    return new ListField("Transports", "btl", "btl");
  }

  static ListField interfacesOf(String transport, String label) {
    return new ListField(
        label, "btl_" + transport + "_if_include", "btl_" + transport + "_if_exclude");
  }

  public Listing listing() {
    return field.value().getValue();
  }

  public void setSense(Sense sense) {
    field.value().setValue(new Listing(sense, listing().text()));
  }

  public void setText(String text) {
    boolean negated = sharesParameter() && text.startsWith(NOT);
    field
        .value()
        .setValue(
            negated
                ? new Listing(Sense.EXCLUDE, text.substring(1))
                : new Listing(listing().sense(), text));
  }

  public void toggle(String name) {
    field.value().setValue(listing().toggling(name));
  }

  String parameter(Sense sense) {
    return sense == Sense.INCLUDE ? include : exclude;
  }

  boolean concerns(Finding finding) {
    return include.equals(finding.parameter()) || exclude.equals(finding.parameter());
  }

  Listing read(Job job) {
    String included = job.parameters().getOrDefault(include, "");
    if (sharesParameter() && included.startsWith(NOT)) {
      return new Listing(Sense.EXCLUDE, included.substring(1));
    }
    String excluded = job.parameters().getOrDefault(exclude, "");
    return included.isEmpty() && !excluded.isEmpty()
        ? new Listing(Sense.EXCLUDE, excluded)
        : new Listing(Sense.INCLUDE, included);
  }

  private Job write(Job job, Listing listing) {
    String before = parameter(read(job).sense());
    String name = parameter(listing.sense());
    String text = listing.text().strip();
    if (text.isEmpty()) return job.withoutParameter(before);
    boolean negated = sharesParameter() && listing.sense() == Sense.EXCLUDE;
    return (before.equals(name) ? job : job.withoutParameter(before))
        .withParameter(name, negated ? NOT + text : text);
  }

  private boolean sharesParameter() {
    return include.equals(exclude);
  }
}

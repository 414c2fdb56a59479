package muster.app.window.runs.output;

import java.util.Locale;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Phrases;
import muster.engine.run.Channel;
import muster.engine.run.OutputFilter;
import muster.engine.run.OutputLine;
import muster.engine.run.RankChoice;

/** What the user has typed and chosen above the output, and the filter that it comes to. */
public final class OutputChoices {
  private final RunsViewModel runs;
  private final ObjectProperty<Set<Channel>> streams = new SimpleObjectProperty<>(Set.of());
  private final StringProperty sought = new SimpleStringProperty("");
  private final BooleanProperty onlyMatches = new SimpleBooleanProperty();
  private final StringProperty complaint = new SimpleStringProperty("");
  private final ObjectProperty<OutputFilter> filter = new SimpleObjectProperty<>(OutputFilter.ALL);

  OutputChoices(RunsViewModel runs) {
    this.runs = runs;
    runs.whose().addListener((_, _, _) -> update());
    streams.addListener((_, _, _) -> update());
    sought.addListener((_, _, _) -> update());
    onlyMatches.addListener((_, _, _) -> update());
    // A filter left over from another run could hide why this one failed.
    runs.shown().addListener((_, _, _) -> showAll());
  }

  /** Empty for both. */
  public ObjectProperty<Set<Channel>> streams() {
    return streams;
  }

  public StringProperty sought() {
    return sought;
  }

  /** Whether lines without the sought text are hidden. */
  public BooleanProperty onlyMatches() {
    return onlyMatches;
  }

  /** Why the typed ranks and hosts cannot be used; empty when they can. */
  public ObservableValue<String> complaint() {
    return complaint;
  }

  ObservableValue<OutputFilter> filter() {
    return filter;
  }

  void showAll() {
    runs.whose().set("");
    streams.set(Set.of());
    onlyMatches.set(false);
  }

  /** For an unfinished line, which is not in the record that the engine searches. */
  static boolean passes(OutputFilter filter, OutputLine line) {
    return (filter.ranks().isEmpty() || filter.ranks().contains(line.rank()))
        && (filter.channels().isEmpty() || filter.channels().contains(line.channel()))
        && line.text().toLowerCase(Locale.ROOT).contains(filter.text().toLowerCase(Locale.ROOT));
  }

  private void update() {
    OutputFilter wanted =
        new OutputFilter(ranks(), Set.of(), streams.get(), onlyMatches.get() ? sought.get() : "");
    if (!wanted.equals(filter.get())) filter.set(wanted);
  }

  private Set<Integer> ranks() {
    RunViewModel run = runs.shown().getValue();
    try {
      Set<Integer> ranks =
          run == null ? Set.of() : RankChoice.parse(runs.whose().get(), run.run().plan());
      complaint.set("");
      return ranks;
    } catch (IllegalArgumentException e) {
      complaint.set(
          Phrases.sentence(e.getMessage() + ". Write ranks or hosts, as in 0-3,7 or node[1-2]."));
      return filter.get().ranks();
    }
  }
}

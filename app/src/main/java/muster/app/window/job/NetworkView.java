package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.spacer;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import muster.app.window.job.JobForm.Suggestion;
import muster.app.window.job.Listing.Sense;
import muster.app.window.job.NetworkViewModel.Advice;
import muster.app.window.ui.Choices;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.plan.FilterMatches;
import muster.engine.plan.Preset;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** The page of the job's form that chooses transports, interfaces and verbs ports. */
final class NetworkView {
  private static final int MOST_MATCHES = 12;

  private final NetworkViewModel model;
  private final VBox root;

  NetworkView(JobForm form, NetworkViewModel model) {
    this.model = model;
    Node ports = section(form.verbsPorts, "verbs-ports", "Any that is up");
    root =
        new VBox(
            presets(),
            section(form.transports, "transports", "The fastest that works"),
            section(form.tcpInterfaces, "tcp-network", "Any that works"),
            ports);
    styled(root, "form");
  }

  Node node() {
    return root;
  }

  private Node presets() {
    MenuButton menu =
        Inputs.menu("presets", "Presets", () -> model.presets().stream().map(this::item).toList());
    Label advice = label("Tick what the drawing offers, or start from a preset.", "muted");
    return styled(new VBox(row(advice, spacer(), menu)), "form-section", "slim");
  }

  private MenuItem item(Preset preset) {
    MenuItem item = Inputs.item("", () -> model.apply(preset));
    item.setGraphic(new VBox(label(preset.name()), label(preset.description(), "item-detail")));
    return item;
  }

  private Node section(ListField list, String id, String prompt) {
    var sense = new SimpleObjectProperty<>(Sense.INCLUDE);
    TextField input = named(growing(styled(new TextField(), "code")), id, list.field.label());
    input.setPromptText(prompt);
    var chips = styled(new FlowPane(), "chips");
    chips.setId(id + "-offers");
    var matches = styled(new VBox(), "matches");
    matches.setId(id + "-matches");

    list.field
        .value()
        .subscribe(listing -> {
          // Later, since a typed ^ changes the text from within its own listener.
          if (!listing.text().equals(input.getText())) {
            Platform.runLater(() -> input.setText(list.listing().text()));
          }
          sense.set(listing.sense());
          tick(chips, listing);
        });
    input.setText(list.listing().text());
    sense.addListener((_, _, chosen) -> list.setSense(chosen));
    input.textProperty().addListener((_, _, text) -> list.setText(text));
    ObservableValue<Advice> advice = model.adviceOn(list);
    advice
        .map(Advice::offers)
        .subscribe(offers -> {
          chips.getChildren().setAll(offers.stream().map(each -> chip(list, each)).toList());
          tick(chips, list.listing());
        });
    advice.map(Advice::matches).subscribe(groups -> show(matches, groups));

    ObservableValue<Finding> finding = model.findingOn(list);
    FindingMarks.validate(input, finding);
    Label title = rigid(label(list.field.label(), "strong", "list-title"));
    return Inputs.section(
        row(title, Choices.segments(id, sense), input),
        unlessEmpty(chips),
        unlessEmpty(matches),
        Inputs.complaint(finding));
  }

  private static Node unlessEmpty(Pane pane) {
    return shownWhen(pane, Bindings.isNotEmpty(pane.getChildren()));
  }

  private static Node chip(ListField list, Suggestion offer) {
    var chip = new CheckBox(offer.value());
    chip.setMnemonicParsing(false);
    chip.setUserData(offer.value());
    chip.setOnAction(_ -> list.toggle(offer.value()));
    if (offer.ink() != null) {
      chip.setGraphic(row(Palette.swatch(offer.ink()), label(offer.label(), "item-detail")));
      chip.setContentDisplay(ContentDisplay.RIGHT);
    }
    return styled(chip, "code", "offer");
  }

  private static void tick(FlowPane chips, Listing listing) {
    for (Node chip : chips.getChildren()) {
      ((CheckBox) chip).setSelected(listing.names().contains((String) chip.getUserData()));
    }
  }

  private void show(VBox matches, List<FilterMatches.Group> groups) {
    matches.getChildren().setAll(groups.stream().limit(MOST_MATCHES).map(this::match).toList());
    if (groups.size() > MOST_MATCHES) {
      String more = Words.count(groups.size() - MOST_MATCHES, "more group");
      matches.getChildren().add(label("and " + more + " of hosts", "muted"));
    }
  }

  private Node match(FilterMatches.Group group) {
    boolean none = group.matched().isEmpty();
    String names = none ? "nothing" : String.join(", ", group.matched());
    var line =
        new Button(
            "Matches " + names + " on " + Ranges.foldHosts(group.hosts()),
            (none ? Tone.WARNING : Tone.GOOD).icon());
    line.setMnemonicParsing(false);
    line.setOnAction(_ -> model.pick(group));
    return styled(line, Styles.FLAT, "match");
  }
}

package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The page with the table of all parameters, over the editor of one. */
final class ParametersView {
  private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

  private final ParametersViewModel model;
  private final ObservableValue<Map<String, Finding>> findings;
  private final ObservableValue<ParameterRow> edited;
  private final TableView<ParameterRow> table =
      named(new TableView<>(), "parameters", "Parameters");
  private final TextField value = named(new TextField(), "parameter-value", "Parameter's value");
  private final VBox root;

  ParametersView(ParametersViewModel model) {
    this.model = model;
    findings = model.findings();
    edited = model.edited();
    root = new VBox(tools(), growing(table()), editor());
  }

  Node node() {
    return root;
  }

  private Node tools() {
    var search = named(new CustomTextField(), "parameter-search", "Search the parameters");
    search.setLeft(new FontIcon(Feather.SEARCH));
    search.setPromptText("Search names and help");
    search.textProperty().bindBidirectional(model.search);
    MenuButton file =
        Inputs.menu(
            "parameter-file",
            "mca-params.conf",
            () ->
                List.of(
                    Inputs.item("Read into This Job…", model::readFile),
                    Inputs.item("Write from This Job…", model::writeFile)));
    return styled(row(growing(search), file), "parameter-tools");
  }

  private Node table() {
    addColumn("Name", 180, ParameterRow::name).setCellFactory(_ -> nameCell());
    addColumn("Value", 98, ParameterRow::effectiveValue).getStyleClass().add("code");
    addColumn("From", 74, ParameterRow::origin);
    addColumn("Type", 78, ParameterRow::type);
    addColumn("Level", 46, ParameterRow::level);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(label("No parameter of this target matches.", "muted"));
    table.setMinHeight(0);
    table.setRowFactory(_ -> {
      var row = new TableRow<ParameterRow>();
      row.itemProperty()
          .subscribe(item -> row.pseudoClassStateChanged(SET, item != null && item.isSet()));
      row.tooltipProperty()
          .bind(row.itemProperty().map(item -> new Tooltip(item.name() + "\n" + describe(item))));
      row.setOnMouseClicked(_ -> edit(row.getItem(), true));
      return row;
    });
    table.setOnKeyReleased(event -> {
      boolean enter = event.getCode() == KeyCode.ENTER;
      if (enter || event.getCode().isNavigationKey()) {
        edit(table.getSelectionModel().getSelectedItem(), enter);
      }
    });
    model.rows().subscribe(this::show);
    edited.subscribe(_ -> selectEdited());
    findings.addListener((_, _, _) -> table.refresh());
    return styled(table, "parameters", Tweaks.EDGE_TO_EDGE);
  }

  private void edit(@Nullable ParameterRow row, boolean atOnce) {
    if (row == null) return;
    table.requestFocus();
    model.name.set(row.name());
    if (atOnce) value.requestFocus();
  }

  private void show(List<ParameterRow> rows) {
    Widgets.update(table.getItems(), rows);
    selectEdited();
  }

  private void selectEdited() {
    int index = table.getItems().indexOf(edited.getValue());
    table.getSelectionModel().clearSelection();
    if (index >= 0) table.getSelectionModel().select(index);
  }

  private TableColumn<ParameterRow, String> addColumn(
      String title, double width, Function<ParameterRow, String> text) {
    var column = new TableColumn<ParameterRow, String>(title);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    table.getColumns().add(column);
    return column;
  }

  private TableCell<ParameterRow, String> nameCell() {
    TableCell<ParameterRow, String> cell =
        new TableCell<>() {
          @Override
          protected void updateItem(String name, boolean empty) {
            super.updateItem(name, empty);
            Finding finding = empty ? null : findings.getValue().get(name);
            setText(empty ? null : name);
            setGraphic(finding == null ? null : Findings.toneOf(finding).icon());
          }
        };
    return styled(cell, "code", "name");
  }

  private Node editor() {
    TextField name = named(new TextField(), "parameter-name", "Parameter's name");
    name.setPromptText("Pick a row, or type a name");
    name.textProperty().bindBidirectional(model.name);
    value.textProperty().bindBidirectional(model.value);
    value.promptTextProperty().bind(edited.map(ParameterRow::defaultValue).orElse("Value"));
    value.editableProperty().bind(model.name.isNotEmpty());
    Inputs.complete(name, model::completeName);
    Inputs.complete(value, model::completeValue);
    FindingMarks.validate(name, model.nameFinding());
    FindingMarks.validate(value, model.valueFinding());
    Button unset =
        iconButton(Feather.ROTATE_CCW, "parameter-unset", "Use the default", model::unset);
    unset.disableProperty().bind(edited.map(row -> !row.isSet()).orElse(true));

    Label help = wrapping(label(edited.map(ParametersView::describe).orElse(""), "item-detail"));
    help.setId("parameter-help");
    Label complaint =
        Inputs.complaint(
            model
                .valueFinding()
                .map(Optional::of)
                .orElse(Optional.empty())
                .flatMap(found -> found.isEmpty() ? model.nameFinding() : model.valueFinding()));
    complaint.setId("parameter-complaint");
    var box =
        new VBox(
            row(growing(styled(name, "code")), growing(styled(value, "code")), unset),
            shownWhen(help, help.textProperty().isNotEmpty()),
            complaint);
    box.setMinHeight(VBox.USE_PREF_SIZE);
    return styled(box, "parameter-editor");
  }

  private static String describe(ParameterRow row) {
    if (row.declared() == null) return "";
    String byDefault = row.defaultValue().isEmpty() ? "none" : row.defaultValue();
    String source = row.isSet() ? " From: " + row.origin() + "." : "";
    return row.help() + " Default: " + byDefault + "." + source;
  }
}

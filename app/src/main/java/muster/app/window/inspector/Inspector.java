package muster.app.window.inspector;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.Selection;
import muster.app.window.inspector.Sheet.Command;
import muster.app.window.inspector.Sheet.Fact;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panel that shows and edits the selection. */
public final class Inspector {
  private final InspectorViewModel model;
  private final Label refusal = wrapping(label("", "inspector-refusal"));
  private final MenuButton add = new MenuButton("Add", new FontIcon(Feather.PLUS));
  private final VBox content = styled(new VBox(), "inspector-rows");
  private final ScrollPane scroller = Widgets.scrolling(content);
  private final VBox root;

  /** Rows outlive a sheet, so that the one being typed in keeps the focus. */
  private final Map<String, FieldRow> fieldRows = new HashMap<>();

  private final Map<String, Heading> headings = new HashMap<>();
  private final Map<String, Boolean> openedByTitle = new HashMap<>();
  private String shownKind = "";
  private Set<Subject> shownSelection = Set.of();

  public Inspector(ProjectModel project, Selection selection) {
    model = new InspectorViewModel(project, selection);
    named(styled(add, Styles.FLAT), "inspector-add", "Add a port, a bond or a card");
    var sheet = model.sheet();
    var titles =
        new VBox(
            label(sheet.map(Sheet::title), "headline"),
            label(sheet.map(Sheet::kind), "item-detail"));
    titles.setMinWidth(0);
    Label hint = wrapping(label("Select hosts, a switch or a cable to edit them here.", "hint"));
    root =
        new VBox(
            styled(new HBox(growing(titles), Widgets.rigid(add)), "sheet-header"),
            shownWhen(refusal, refusal.textProperty().isNotEmpty()),
            growing(scroller),
            shownWhen(hint, model.selected().map(Set::isEmpty)));
    named(styled(root, "inspector"), "inspector", "Inspector");
    sheet.subscribe(this::show);
  }

  public Node node() {
    return root;
  }

  private void show(Sheet sheet) {
    boolean afresh = !model.selected().getValue().equals(shownSelection);
    shownSelection = model.selected().getValue();
    refusal.setText("");
    add.getItems().setAll(sheet.additions().stream().map(this::menuItem).toList());
    add.setVisible(!sheet.additions().isEmpty());
    Section picked = afresh ? model.sectionOfSelectedPort().orElse(null) : null;
    if (picked != null) openedByTitle.put(picked.title(), true);
    List<Node> nodes = new ArrayList<>();
    for (Section section : sheet.sections()) {
      boolean open = openedByTitle.getOrDefault(section.title(), section.startsOpen());
      if (!section.title().isEmpty()) nodes.add(heading(section, open));
      if (open) section.rows().forEach(row -> nodes.add(row(row, afresh)));
    }
    arrange(nodes);
    if (picked != null) {
      scrollTo(headings.get(picked.id()));
    } else if (!sheet.kind().equals(shownKind)) {
      scrollTo(null);
    }
    shownKind = sheet.kind();
  }

  /** With null, to the top. After a layout, in which the pane would move to keep its old offset. */
  private void scrollTo(@Nullable Heading heading) {
    root.applyCss();
    root.layout();
    double hidden = content.getHeight() - scroller.getViewportBounds().getHeight();
    scroller.setVvalue(
        heading == null || hidden <= 0 ? 0 : Math.min(1, heading.node().getLayoutY() / hidden));
  }

  /** Leaves alone the rows that stay. */
  private void arrange(List<Node> wanted) {
    List<Node> shown = content.getChildren();
    shown.retainAll(new HashSet<>(wanted));
    for (int at = 0; at < wanted.size(); at++) {
      if (at < shown.size() && shown.get(at).equals(wanted.get(at))) continue;
      shown.remove(wanted.get(at));
      shown.add(at, wanted.get(at));
    }
  }

  private Node row(Sheet.Row row, boolean afresh) {
    return switch (row) {
      case Fact fact ->
          styled(new HBox(label(fact.label(), "fact-name"), wrapping(label(fact.value()))), "fact");
      case Field field -> {
        String key = field.id() + field.kind();
        boolean isHidden =
            !fieldRows.containsKey(key) || fieldRows.get(key).node().getParent() == null;
        FieldRow shown = fieldRows.computeIfAbsent(key, _ -> new FieldRow(model, field));
        shown.show(field, afresh || isHidden);
        yield shown.node();
      }
    };
  }

  private Node heading(Section section, boolean open) {
    Heading heading = headings.computeIfAbsent(section.id(), Heading::new);
    heading.show(
        section,
        open,
        () -> {
          openedByTitle.put(section.title(), !open);
          show(model.sheet().getValue());
        },
        this::run);
    return heading.node();
  }

  private MenuItem menuItem(Command command) {
    var item = new MenuItem(command.name().replaceFirst("^Add ", ""));
    item.setId(command.id());
    item.setOnAction(_ -> run(command));
    return item;
  }

  private void run(Command command) {
    refusal.setText(model.run(command).orElse(""));
  }
}

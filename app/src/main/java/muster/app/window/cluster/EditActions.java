package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import muster.app.window.ui.Action;
import muster.app.window.ui.MenuGroups;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.edit.Cabling;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The editor's commands, for the menu bar and for context menus. They work in its workspace only.
 */
final class EditActions {
  /** What a command needs of the view, which is built after the menus. */
  interface Surface {
    void startRenaming();

    void chooseSwitch();

    void startSearch();

    void fit();
  }

  private final ClusterViewModel model;
  private final Editor editor;
  private final ObservableValue<Boolean> inSight;
  private final Map<Tool, Action> adders = new EnumMap<>(Tool.class);
  private final List<Action> clipboard;
  private final List<Action> finding;
  private final List<Action> wiring;
  private final List<Action> arranging;
  private @Nullable Surface surface;

  EditActions(ClusterViewModel model, Editor editor, ObservableValue<Boolean> inSight) {
    this.model = model;
    this.editor = editor;
    this.inSight = inSight;
    for (Tool tool : Tool.values()) {
      var add = new Action(tool.id(), "Add " + tool.title(), tool.icon(), () -> editor.add(tool));
      if (tool == Tool.HOST) add.shortcut("Shortcut+Shift+H");
      adders.put(tool, tool.isPart() ? on(add, EditActions::isOfHost) : always(add));
    }
    Action paste = action("Paste", Feather.CLIPBOARD, "Shortcut+V", editor::paste);
    clipboard =
        List.of(
            on(action("Cut", Feather.SCISSORS, "Shortcut+X", editor::cut), Subject::isDevice),
            on(action("Copy", Feather.COPY, "Shortcut+C", editor::copy), Subject::isDevice),
            unless(paste, editor.hasNothingToPaste()),
            on(
                action("Duplicate", Feather.PLUS_SQUARE, "Shortcut+D", editor::duplicate),
                Subject::isDevice),
            on(
                action("Rename", Feather.EDIT_2, "Shortcut+R", view(Surface::startRenaming)),
                EditActions::hasSockets),
            on(
                action("Delete", Feather.TRASH_2, "Delete", editor::delete),
                each -> each.kind() != Subject.Kind.NETWORK));
    finding =
        List.of(
            always(action("Select All", Feather.GRID, "Shortcut+A", editor::selectAll)),
            always(action("Find", Feather.SEARCH, "Shortcut+F", view(Surface::startSearch))));
    wiring =
        List.of(
            on(
                action("Cable To…", Feather.LINK, "Shortcut+L", this::cable),
                EditActions::hasSockets),
            on(
                action("Uncable", Feather.SLASH, "Shortcut+Shift+L", editor::uncable),
                EditActions::hasSockets),
            on(
                action("Bond Ports", Feather.GIT_MERGE, "Shortcut+B", editor::bond),
                EditActions::isOfHost),
            on(
                action("Unbond Ports", Feather.GIT_BRANCH, "Shortcut+Shift+B", editor::unbond),
                EditActions::isOfHost));
    arranging =
        List.of(
            always(
                action(
                    "Collapse Like Hosts",
                    Feather.MINIMIZE_2,
                    "Shortcut+G",
                    () -> model.collapse(true))),
            always(
                action(
                    "Expand Like Hosts",
                    Feather.MAXIMIZE_2,
                    "Shortcut+Shift+G",
                    () -> model.collapse(false))),
            always(action("Tidy", Feather.LAYOUT, "Shortcut+Shift+T", this::tidy)));
  }

  void showOn(Surface view) {
    surface = view;
  }

  void addTo(MenuGroups menus) {
    menus.in(MenuGroups.Place.EDIT).addAll(List.of(clipboard, finding, wiring));
    menus.in(MenuGroups.Place.CLUSTER).addAll(List.of(adders(false), adders(true), arranging));
  }

  /** What can be done with the selection, or with none, to the drawing. */
  List<MenuItem> contextItems() {
    List<List<Action>> groups =
        editor.selected().isEmpty()
            ? List.of(adders(false), clipboard, finding, arranging)
            : List.of(wiring, clipboard, arranging);
    List<MenuItem> items = new ArrayList<>();
    for (List<Action> group : groups) {
      if (!items.isEmpty() && !enabled(group).isEmpty()) items.add(new SeparatorMenuItem());
      items.addAll(enabled(group));
    }
    List<MenuItem> parts = enabled(adders(true));
    if (!parts.isEmpty()) {
      items.addFirst(new Menu("Add", new FontIcon(Feather.PLUS), parts.toArray(MenuItem[]::new)));
    }
    return items;
  }

  /** Each place to which the selection could be cabled, the likeliest first. */
  List<MenuItem> cableItems() {
    List<Action> choices = new ArrayList<>();
    Set<Subject> selected = editor.selected();
    for (Switch each : Cabling.switchesFor(editor.project(), selected)) {
      String text = each.name() + " (" + each.kind().label() + ")";
      choices.add(
          new Action("to", text, Feather.SHUFFLE, () -> editor.cableTo(selected, each.name())));
    }
    if (editor.canJoinPorts()) {
      choices.add(new Action("join", "Each Other", Feather.LINK, editor::joinPorts));
    }
    for (LinkKind kind : LinkKind.values()) {
      String text = "New " + Tool.switchOf(kind).title();
      choices.add(new Action("new", text, Feather.PLUS, () -> editor.cableToNewSwitch(kind)));
    }
    List<MenuItem> items = enabled(choices);
    items.forEach(item -> item.setMnemonicParsing(false));
    return items;
  }

  private static List<MenuItem> enabled(List<Action> actions) {
    return actions.stream().filter(Action::isEnabled).map(Action::menuItem).toList();
  }

  private List<Action> adders(boolean parts) {
    return adders.entrySet().stream()
        .filter(each -> each.getKey().isPart() == parts)
        .map(Map.Entry::getValue)
        .toList();
  }

  private void cable() {
    if (!editor.cableWithinSelection()) view(Surface::chooseSwitch).run();
  }

  private void tidy() {
    editor.tidy();
    fit();
  }

  void fit() {
    view(Surface::fit).run();
  }

  private Runnable view(Consumer<Surface> work) {
    return () -> {
      if (surface != null) work.accept(surface);
    };
  }

  private static Action action(String text, Feather icon, String keys, Runnable work) {
    String id = "edit-" + text.toLowerCase(Locale.ROOT).replace(' ', '-').replace("…", "");
    return new Action(id, text, icon, work).shortcut(keys);
  }

  private Action always(Action action) {
    return action.disabledWhen(inSight.map(shown -> !shown));
  }

  private Action on(Action action, Predicate<Subject> needed) {
    return unless(action, model.selection().subjects().map(all -> all.stream().noneMatch(needed)));
  }

  private Action unless(Action action, ObservableValue<Boolean> idle) {
    return action.disabledWhen(inSight.flatMap(shown -> idle.map(none -> none || !shown)));
  }

  private static boolean isOfHost(Subject subject) {
    return subject.kind() == Subject.Kind.HOST || subject.kind() == Subject.Kind.PORT;
  }

  private static boolean hasSockets(Subject subject) {
    return subject.isDevice() || subject.kind() == Subject.Kind.PORT;
  }
}

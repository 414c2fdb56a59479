package muster.app.window.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import muster.app.window.drawing.DrawingView;
import muster.app.window.job.JobActions;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Action;
import muster.app.window.ui.MenuGroups;
import muster.app.window.ui.MenuGroups.Place;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Theme;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu bar, which also carries every shortcut. */
final class Menus {
  private Menus() {}

  static MenuBar bar(Session session, FrameActions actions, Supplier<DrawingView> drawing) {
    var bar =
        new MenuBar(
            file(session, actions),
            edit(session.project, session.menus),
            extended(view(session, drawing), session.menus.in(Place.VIEW), 0),
            extended(menu("_Cluster"), session.menus.in(Place.CLUSTER), 0),
            extended(job(actions), session.menus.in(Place.JOB), 0),
            menu("_Help", actions.about().menuItem()));
    bar.setUseSystemMenuBar(true);
    // A disabled menu's shortcuts are off too, as they must be behind a dialog.
    bar.getMenus().forEach(menu -> menu.disableProperty().bind(bar.disabledProperty()));
    return bar;
  }

  static MenuItem[] examples(Session session) {
    return session.files.examples().stream()
        .map(example -> item(session, example.title(), example.file()))
        .toArray(MenuItem[]::new);
  }

  private static MenuItem item(Session session, String title, Path file) {
    var item = new MenuItem(title);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> session.files.open(file));
    return item;
  }

  private static Menu file(Session session, FrameActions actions) {
    Menu file =
        menu(
            "_File",
            new Action("new", "New Project", Feather.FILE, session.files::startEmpty)
                .shortcut("Shortcut+N")
                .menuItem(),
            actions.open().menuItem(),
            recent(session),
            new Menu("Open Example", new FontIcon(Feather.BOOK_OPEN), examples(session)),
            new SeparatorMenuItem(),
            new Action("save", "Save", Feather.SAVE, session.files::save)
                .shortcut("Shortcut+S")
                .menuItem(),
            new Action("save-as", "Save As…", Feather.FILE_PLUS, session.files::saveAs)
                .shortcut("Shortcut+Shift+S")
                .menuItem(),
            new SeparatorMenuItem(),
            actions.quit().menuItem());
    return extended(file, session.menus.in(Place.FILE), 2);
  }

  private static Menu recent(Session session) {
    var menu = new Menu("Open Recent", new FontIcon(Feather.CLOCK));
    var clear = new MenuItem("Clear the List");
    clear.setOnAction(_ -> session.files.recent().clear());
    session
        .files
        .recent()
        .files()
        .subscribe(files -> {
          menu.getItems()
              .setAll(
                  files.stream()
                      .map(file ->
                          item(session, file.getFileName() + "  —  " + file.getParent(), file))
                      .toList());
          menu.getItems().addAll(new SeparatorMenuItem(), clear);
          menu.setDisable(files.isEmpty());
        });
    return menu;
  }

  private static Menu edit(ProjectModel project, MenuGroups groups) {
    var undo = new Action("undo", "Undo", Feather.CORNER_UP_LEFT, project::undo);
    var redo = new Action("redo", "Redo", Feather.CORNER_UP_RIGHT, project::redo);
    Menu edit =
        menu(
            "_Edit",
            step(undo.shortcut("Shortcut+Z"), project.nextUndo()),
            step(redo.shortcut("Shortcut+Shift+Z"), project.nextRedo()));
    return extended(edit, groups.in(Place.EDIT), 0);
  }

  private static MenuItem step(Action action, ObservableValue<String> name) {
    MenuItem item = action.disabledWhen(name.map(String::isEmpty)).menuItem();
    String verb = item.getText();
    item.setMnemonicParsing(false);
    item.textProperty().bind(name.map(step -> (verb + " " + step).strip()));
    return item;
  }

  /** Puts in the groups, present and to come, ahead of the menu's last few items. */
  private static Menu extended(Menu menu, ObservableList<List<Action>> groups, int keptLast) {
    Consumer<List<Action>> insert =
        group -> {
          List<MenuItem> items = menu.getItems();
          if (!items.isEmpty()) items.add(items.size() - keptLast, new SeparatorMenuItem());
          items.addAll(items.size() - keptLast, group.stream().map(Action::menuItem).toList());
        };
    groups.forEach(insert);
    groups.addListener(
        (ListChangeListener<List<Action>>)
            change -> {
              while (change.next()) change.getAddedSubList().forEach(insert);
            });
    return menu;
  }

  private static Menu view(Session session, Supplier<DrawingView> drawing) {
    Menu view = menu("_View");
    var workspaces = new ToggleGroup();
    for (Workspace workspace : Workspace.values()) {
      MenuItem item = choice(workspace.title(), workspace, session.workspace, workspaces);
      item.setGraphic(new FontIcon(workspace.icon()));
      item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (view.getItems().size() + 1)));
      view.getItems().add(item);
    }
    var theme = new Menu("Theme", new FontIcon(Feather.MOON));
    var themes = new ToggleGroup();
    for (Theme each : Theme.values()) {
      String title = Phrases.sentence(Words.of(each));
      theme.getItems().add(choice(title, each, session.theme, themes));
    }
    var problems = session.problems.expanded();
    view.getItems()
        .addAll(
            new SeparatorMenuItem(),
            new Action("zoom-in", "Zoom In", Feather.ZOOM_IN, () -> drawing.get().zoomIn())
                .shortcut("Shortcut+Equals")
                .menuItem(),
            new Action("zoom-out", "Zoom Out", Feather.ZOOM_OUT, () -> drawing.get().zoomOut())
                .shortcut("Shortcut+Minus")
                .menuItem(),
            new Action("fit", "Fit the Drawing", Feather.MAXIMIZE, () -> drawing.get().fit())
                .shortcut("Shortcut+0")
                .menuItem(),
            new SeparatorMenuItem(),
            new Action(
                    "problems",
                    "Problems",
                    Feather.ALERT_TRIANGLE,
                    () -> problems.set(!problems.get()))
                .shortcut("Shortcut+Shift+M")
                .menuItem(),
            theme);
    return view;
  }

  private static Menu job(FrameActions actions) {
    JobActions jobs = actions.jobs();
    return menu(
        "_Job",
        actions.probe().menuItem(),
        actions.launch().menuItem(),
        actions.stop().menuItem(),
        new SeparatorMenuItem(),
        jobs.add().menuItem(),
        jobs.duplicate().menuItem(),
        jobs.rename().menuItem(),
        jobs.delete().menuItem(),
        new SeparatorMenuItem(),
        jobs.copyLine().menuItem());
  }

  private static <T> MenuItem choice(String title, T value, Property<T> chosen, ToggleGroup group) {
    var item = new RadioMenuItem(title);
    Widgets.choose(item, group, value, chosen);
    return item;
  }

  private static Menu menu(String title, MenuItem... items) {
    return new Menu(title, null, items);
  }
}

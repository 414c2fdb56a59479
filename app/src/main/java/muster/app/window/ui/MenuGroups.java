package muster.app.window.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Where features put their actions, at any time, to have them in the menu bar with shortcuts. */
public final class MenuGroups {
  /** The menus that take additions. */
  public enum Place {
    FILE,
    EDIT,
    VIEW,
    CLUSTER,
    JOB
  }

  private final Map<Place, ObservableList<List<Action>>> groups = new EnumMap<>(Place.class);

  /** Adds the actions under a separator of their own. */
  public void add(Place place, Action... group) {
    in(place).add(List.of(group));
  }

  public ObservableList<List<Action>> in(Place place) {
    return groups.computeIfAbsent(place, _ -> FXCollections.observableArrayList());
  }
}

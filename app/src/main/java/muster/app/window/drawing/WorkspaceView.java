package muster.app.window.drawing;

import javafx.scene.Node;

/** One of the window's workspaces. Each has a drawing, on which the zoom commands act. */
public interface WorkspaceView {
  Node node();

  DrawingView drawing();
}

package toybench.ui.theme;

import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;

/** Line icons on a grid of 20. The stylesheet gives them their colour. */
public enum Icon {
  BACK("M17 10H3M9 4L3 10L9 16"),
  CLOSE("M4 4L16 16M16 4L4 16"),
  DICE("M3 3H17V17H3Z M7 7H7.1M13 13H13.1M13 7H13.1M7 13H7.1"),
  EXTERNAL("M5 15L15 5M7 5H15V13"),
  FILM("M2 5H13V15H2Z M13 9L18 6V14L13 11"),
  HOME("M2 10L10 3L18 10M5 9V17H15V9"),
  HEART("M10 17L3.5 10.5A3.9 3.9 0 0 1 10 5.5A3.9 3.9 0 0 1 16.5 10.5Z"),
  LINK("M8 12L12 8M9 5L11 3A4 4 0 0 1 17 9L15 11M11 15L9 17A4 4 0 0 1 3 11L5 9"),
  MUTED("M2 8V12H5L10 16V4L5 8Z M14 8L18 12M18 8L14 12"),
  NEXT("M3 10H17M11 4L17 10L11 16"),
  PAUSE("M6 4V16M7 4V16M13 4V16M14 4V16"),
  PICTURE("M3 3H17V17H3Z M3 15L8 9L14 17M13 7H13.1"),
  PLAY("M6 4L16 10L6 16Z"),
  RESET("M3 3V8H8M3.5 8A7 7 0 1 1 4 13.5"),
  SETTINGS("M3 5H17M3 10H17M3 15H17M7 3V7M14 8V12M8 13V17"),
  SOUND("M2 8V12H5L10 16V4L5 8Z M13.5 8A3 3 0 0 1 13.5 12M16 5A7 7 0 0 1 16 15");

  private static final double GRID = 20;

  private final String path;

  Icon(String path) {
    this.path = path;
  }

  public Node node() {
    SVGPath shape = new SVGPath();
    shape.setContent(path);
    shape.getStyleClass().add("icon");
    Pane box = new Pane(shape);
    box.setMinSize(GRID, GRID);
    box.setPrefSize(GRID, GRID);
    box.setMaxSize(GRID, GRID);
    return box;
  }
}

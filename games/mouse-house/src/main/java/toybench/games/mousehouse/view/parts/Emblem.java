package toybench.games.mousehouse.view.parts;

import static toybench.ui.theme.Drawing.disc;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.ui.widget.Widgets;

/** Small outlined pictures on a grid of 40. The stylesheet gives them their size and colours. */
public enum Emblem {
  CHEESE(
      Ink.YELLOW.on("M3 19L27 7Q36 10 37 19V33H3Z"),
      Ink.CREAM.on("M3 19L27 7Q36 10 37 19Z"),
      Ink.HOLE.on(disc(11, 26, 2.8) + disc(21, 28, 2) + disc(29, 25, 3.2))),
  GOLDEN_CHEESE(
      Ink.YELLOW.on("M3 23L27 11Q36 14 37 23V36H3Z"),
      Ink.CREAM.on("M3 23L27 11Q36 14 37 23Z"),
      Ink.HOLE.on(disc(11, 30, 2.6) + disc(21, 31, 1.8) + disc(29, 29, 3)),
      Ink.WHITE.on("M10 1L12.5 7.5L19 10L12.5 12.5L10 19L7.5 12.5L1 10L7.5 7.5Z")),
  MOUSE(
      Ink.FUR.on(disc(9.5, 11, 8.5) + disc(30.5, 11, 8.5)),
      Ink.PINK.on(disc(9.5, 11, 4.8) + disc(30.5, 11, 4.8)),
      Ink.RACER.on("M8 30H32L35 38H5Z"),
      Ink.FUR.on("M7 23C7 8 33 8 33 23C33 31 25 35 20 35C15 35 7 31 7 23Z"),
      Ink.DARK.on(disc(15, 22, 2.1) + disc(25, 22, 2.1)),
      Ink.NOSE.on(disc(20, 28.5, 2.6))),
  GHOST(
      Ink.RACER.on(disc(9.5, 11, 8.5) + disc(30.5, 11, 8.5)),
      Ink.RACER.on("M7 24C7 7 33 7 33 24V38L26.5 33.5L20 38L13.5 33.5L7 38Z"),
      Ink.GLINT.on(disc(14.5, 22, 4) + disc(25.5, 22, 4)),
      Ink.DARK.on(disc(15.5, 22, 2) + disc(26.5, 22, 2) + disc(20, 29, 1.8))),
  TOASTER(
      Ink.CREAM.on("M12 17V9C8 2 32 2 28 9V17Z"),
      Ink.RED.on("M4 35V22Q4 15 11 15H29Q36 15 36 22V35Z"),
      Ink.WHITE.on(disc(27, 26, 3.5) + "M10 22V29")),
  TRAP(
      Ink.WOOD.on("M2 27H38V34H2Z"),
      Ink.LINE.on("M19 26L8 9H15L22 25"),
      Ink.YELLOW.on("M25 27V22L35 17V27Z"),
      Ink.RED.on(disc(19, 26, 3.5))),
  ROLLING_PIN(Ink.RED.on("M2 33L33 2L38 7L7 38Z"), Ink.WOOD.on("M6 24L24 6L34 16L16 34Z")),
  BUTTER(
      Ink.WHITE.on("M1 27H39L34 34H6Z"),
      Ink.CREAM.on("M7 27V17L13 11H34V21L28 27Z"),
      Ink.LINE.on("M7 17H28V27M28 17L34 11")),
  CHECKPOINT(
      Ink.RED.on("M11 4L35 13L11 22Z"), Ink.LINE.on("M11 3V36"), Ink.WOOD.on("M4 37Q11 28 18 37Z")),
  FRIDGE(
      Ink.RED.on("M8 38V7Q8 2 13 2H27Q32 2 32 7V38Z"),
      Ink.LINE.on("M8 16H32M13 7V11M13 21V28"),
      Ink.YELLOW.on(disc(24, 25, 3))),
  SOFA(
      Ink.RED.on("M7 26V14Q7 9 12 9H28Q33 9 33 14V26Z"),
      Ink.YELLOW.on("M13 14H23V24H13Z"),
      Ink.RED.on("M2 33V21Q5.5 15 9 21V24H31V21Q34.5 15 38 21V33Z"),
      Ink.LINE.on("M7 33V36M33 33V36")),
  BLOCKS(
      Ink.RED.on("M3 21H19V37H3Z"),
      Ink.CYAN.on("M21 21H37V37H21Z"),
      Ink.YELLOW.on("M9 21L20 3L31 21Z"),
      Ink.GLINT.on(disc(11, 29, 3.5) + "M26 26H32V32H26Z"));

  private static final double GRID = 40;

  // The lists are immutable.
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<Ink.Mark> marks;

  Emblem(Ink.Mark... marks) {
    this.marks = List.of(marks);
  }

  public static Emblem of(CourseSpec.Decor decor) {
    return switch (decor) {
      case KITCHEN -> FRIDGE;
      case LOUNGE -> SOFA;
      case PLAYROOM -> BLOCKS;
    };
  }

  public Region node() {
    Group drawing = new Group(marks.stream().<Node>map(Ink.Mark::node).toList());
    Scale scale = new Scale();
    drawing.getTransforms().add(scale);
    drawing.setManaged(false);
    Pane box = Widgets.styled(new Pane(drawing), "emblem");
    box.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    box.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    scale.xProperty().bind(box.widthProperty().divide(GRID));
    scale.yProperty().bind(scale.xProperty());
    return box;
  }
}

package toybench.editors.circuit.view;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import toybench.editors.circuit.edit.Tool;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.view.board.Symbols;
import toybench.ui.widget.Widgets;

/** The palette's pictures. */
public final class ToolPictures {
  private ToolPictures() {}

  /** What a tool places, in a square of so many pixels. */
  public static Node of(Tool tool, double pixels) {
    if (tool.part().isPresent()) {
      return Symbols.icon(Part.of(tool.part().orElseThrow(), new Spot(0, 0)), pixels);
    }
    List<List<Vec2>> strokes =
        tool.fault().map(ToolPictures::signOf).orElseGet(() -> obstacle(tool == Tool.MOVER));
    Group picture = new Group(new Rectangle(-pixels / 2, -pixels / 2, pixels, pixels));
    picture.getChildren().getFirst().setOpacity(0);
    for (List<Vec2> stroke : strokes) {
      Polyline line =
          new Polyline(
              stroke.stream()
                  .flatMapToDouble(point -> DoubleStream.of(point.x() * pixels, point.y() * pixels))
                  .toArray());
      picture.getChildren().add(Widgets.styled(line, "tool-stroke"));
    }
    if (tool.fault().isPresent()) {
      picture.getChildren().add(Widgets.styled(new Circle(0.42 * pixels), "tool-stroke"));
      picture.getStyleClass().add("fault-picture");
    }
    return picture;
  }

  /** A gap, a way to the ground, or a cross; in nodes, round the fault's own. */
  static List<List<Vec2>> signOf(LevelSpec.FaultKind kind) {
    return switch (kind) {
      case BREAK ->
          List.of(through(-0.3, 0, -0.12, 0, -0.04, -0.18), through(0.3, 0, 0.12, 0, 0.04, 0.18));
      case SHORT ->
          List.of(
              through(0, -0.26, 0, 0),
              through(-0.24, 0, 0.24, 0),
              through(-0.12, 0.17, 0.12, 0.17));
      case DEAD -> List.of(through(-0.18, -0.18, 0.18, 0.18), through(-0.18, 0.18, 0.18, -0.18));
    };
  }

  private static List<List<Vec2>> obstacle(boolean moving) {
    if (moving) {
      return List.of(
          through(-0.4, -0.18, -0.04, -0.18, -0.04, 0.18, -0.4, 0.18, -0.4, -0.18),
          through(0.08, 0, 0.42, 0),
          through(0.28, -0.14, 0.42, 0, 0.28, 0.14));
    }
    return List.of(
        through(-0.3, -0.3, 0.3, -0.3, 0.3, 0.3, -0.3, 0.3, -0.3, -0.3),
        through(-0.3, 0, 0, -0.3),
        through(-0.3, 0.3, 0.3, -0.3),
        through(0, 0.3, 0.3, 0));
  }

  private static List<Vec2> through(double... numbers) {
    return IntStream.range(0, numbers.length / 2)
        .mapToObj(index -> new Vec2(numbers[2 * index], numbers[2 * index + 1]))
        .toList();
  }
}
